/** The order that finds a solution: what is new, and what clears the route to a flag. */
import type { Random } from "../../../core/random.ts";
import type { Position } from "../rules/position.ts";
import { type Cost, MOVE } from "./actions.ts";
import { Frontier } from "./frontier.ts";
import { Novelty } from "./novelty.ts";
import { Relevance } from "./relevance.ts";
import { Route } from "./route.ts";
import type { Expansion, Strategy } from "./search.ts";
import type { Style } from "./style.ts";
import type { Node } from "./tree.ts";

const TIE_BREAK = 0.01;

export class Exploration implements Strategy {
  readonly costsMatter: boolean;
  readonly #style: Style;
  readonly #random: Random;
  readonly #frontier: Frontier;
  readonly #route: Route;
  readonly #novelty: Novelty;
  readonly #relevance = new Relevance();
  #parentKey = 0;

  constructor(start: Position, style: Style, random: Random) {
    this.costsMatter = style.costsMatter;
    this.#style = style;
    this.#random = random;
    this.#frontier = new Frontier(style.wandering, random);
    this.#route = new Route(start);
    this.#novelty = new Novelty(start, style);
  }

  next(): Node {
    return this.#frontier.pop();
  }

  /** A route is too dear to find for every child, so children are judged by their parent's. */
  enter(expansion: Expansion): void {
    const { pieces, antiTanks, waterCells } = expansion.driving;
    const { greed, fear } = this.#style;
    const work = this.#route.find(expansion.driving);
    // Whatever looks like progress makes every fact new again.
    const progress = (work << 18) | (antiTanks << 9) | waterCells;
    this.#parentKey = greed * work + fear * antiTanks + this.#novelty.enter(pieces, progress);
    this.#frontier.enter(progress);
    this.#relevance.enter(expansion, this.#route);
  }

  add({ changes }: Expansion, child: Node, cost: Cost): void {
    const { thrift, clearing, bridging } = this.#style;
    let key = this.#parentKey + this.#novelty.add(changes) + thrift * cost / MOVE;
    if (this.#relevance.clearsRoute(changes)) key -= clearing;
    if (this.#relevance.bringsBlockNearer(changes)) key -= bridging;
    this.#frontier.push(child, key + TIE_BREAK * this.#random.fraction());
  }
}
