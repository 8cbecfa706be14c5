/** The order that finds a solution: what is new, and what clears the route to a flag. */
import type { Random } from "../../../core/random.ts";
import { type Cell, CELL_COUNT, type Heading, nextCell, opposite } from "../rules/board.ts";
import { ANTI_TANK, WATER } from "../rules/pieces.ts";
import type { Position } from "../rules/position.ts";
import { type Cost, MOVE } from "./actions.ts";
import { Heap } from "./heap.ts";
import { Novelty } from "./novelty.ts";
import { Route } from "./route.ts";
import { type Expansion, NO_NODE, type Strategy } from "./search.ts";
import type { Node } from "./tree.ts";

/** What an exploration weighs against novelty. */
export interface Style {
  /** For each unit of work that is left on the route. */
  readonly greed: number;
  /** For each move so far. */
  readonly thrift: number;
  readonly costsMatter: boolean;
}

/** Finds some solution soonest. */
export const HASTY: Style = { greed: 1, thrift: 0.02, costsMatter: false };
/** Takes longer, and finds shorter ones. */
export const THRIFTY: Style = { greed: 1, thrift: 1, costsMatter: true };

// In the units of the route's work. All the solver's weights were chosen by measurement.
const ANTI_TANK_WORK = 4;
const RELEVANCE_BONUS = 21;
const OBSTACLES_IN_VIEW = 8;
const TIE_BREAK = 0.01;

export class Exploration implements Strategy {
  readonly costsMatter: boolean;
  readonly #style: Style;
  readonly #random: Random;
  readonly #queue = new Heap();
  readonly #route: Route;
  readonly #novelty: Novelty;
  /** 1 where a change may clear the route of the node being expanded. */
  readonly #relevant = new Uint8Array(CELL_COUNT + 1);
  #parentKey = 0;

  constructor(start: Position, style: Style, random: Random) {
    this.costsMatter = style.costsMatter;
    this.#style = style;
    this.#random = random;
    this.#route = new Route(start);
    this.#novelty = new Novelty(start);
  }

  next(): Node {
    return this.#queue.size > 0 ? this.#queue.pop() : NO_NODE;
  }

  /** A route is too dear to find for every child, so children are judged by their parent's. */
  enter(expansion: Expansion): void {
    const { pieces, antiTanks, waterCells } = expansion.driving;
    const work = this.#route.find(expansion.driving);
    // Whatever looks like progress makes every fact new again.
    const progress = (work << 18) | (antiTanks << 9) | waterCells;
    this.#parentKey = this.#style.greed * (work + ANTI_TANK_WORK * antiTanks) +
      this.#novelty.enter(pieces, progress);
    this.#markRoute(expansion);
  }

  add({ changes }: Expansion, child: Node, cost: Cost): void {
    let relevant = 0;
    for (let index = 0; index < changes.count; index++) {
      relevant |= this.#relevant[changes.cells[index]!]!;
    }
    const key = this.#parentKey + this.#novelty.add(changes) - relevant * RELEVANCE_BONUS +
      this.#style.thrift * cost / MOVE + TIE_BREAK * this.#random.fraction();
    this.#queue.push(child, key);
  }

  #markRoute(expansion: Expansion): void {
    const { pieces, watched } = expansion.driving;
    const { cells, length } = this.#route;
    this.#relevant.fill(0);
    for (let index = 0, obstacles = 0; index < length && obstacles < OBSTACLES_IN_VIEW; index++) {
      const cell = cells[index]!;
      this.#relevant[cell] = 1;
      if (watched[cell] !== 0) this.#markWatchers(expansion, cell);
      if (watched[cell] !== 0 || pieces[cell] === WATER) obstacles++;
    }
  }

  /** The anti-tanks that look at a cell, and the places where a shield could stand. */
  #markWatchers({ position, driving: { pieces } }: Expansion, cell: Cell): void {
    for (let heading = 0 as Heading; heading < 4; heading++) {
      const end = position.obstacleFrom(cell, heading);
      if (pieces[end] !== ANTI_TANK + opposite(heading)) continue;
      for (let at = cell; at !== end;) {
        at = nextCell(at, heading);
        if (pieces[at] !== WATER) this.#relevant[at] = 1;
      }
    }
  }
}
