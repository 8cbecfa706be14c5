/** A guess at the work that is left: the easiest route to a flag, paying for what is in the way. */
import {
  type Cell,
  CELL_COUNT,
  DOWN,
  type Heading,
  LEFT,
  nextCell,
  OFF_BOARD,
  opposite,
  RIGHT,
  UP,
} from "../../rules/board.ts";
import {
  BRICKS,
  FLAG,
  headingOf,
  ICE,
  isConveyor,
  isIce,
  isObject,
  isTunnel,
  type Piece,
  THIN_ICE,
  WATER,
} from "../../rules/pieces.ts";
import type { Position } from "../../rules/position.ts";
import type { Reach } from "../moves/reach.ts";
import { clear, emptyRows, has, include, type Rows } from "../moves/rows.ts";
import { isFixture } from "../search/lower_bound.ts";
import { CostQueue, NONE } from "./cost_queue.ts";

/** By cell, what a route pays for it besides. */
export type ExtraTolls = Uint8ClampedArray;

// The work of entering a cell, where an empty one is 1.
const BRICKS_TOLL = 2;
const OBJECT_TOLL = 5;
const WATER_TOLL = 9;
const FEW_BLOCKS_TOLL = 24;
const NO_BLOCKS_TOLL = 120;
// On top of that: for each anti-tank that looks at the cell, or at ice that the tank slides over.
const WATCHED_TOLL = 5;
const GLIMPSED_TOLL = 2;
/** For an object that cannot be pushed straight on. */
const JAMMED_TOLL = 7;
/** For an object that must be brought to stop a ride or a slide, or to cover a tunnel's exit. */
const COVER_TOLL = 7;
/** For stopping on thin ice, which must first be broken and then bridged. */
const MELTING_TOLL = 4;

const NO_ROUTE = 1023;
const PIECE_CODES = 128;
const TOLLS = Int16Array.from({ length: PIECE_CODES }, (_, piece) => tollOf(piece));

/** A cell that the tank is in. Or that much more, for a tunnel that it is driving into. */
type Place = number;
const ENTERING = CELL_COUNT;

export class Route {
  /** The first `length` are the cells that the tank has yet to reach, in order. */
  readonly cells = new Uint8Array(4 * CELL_COUNT);
  length = 0;
  /** The first `gapCount` are its gaps, in order: water, and the cells that must be covered. */
  readonly gaps = new Uint8Array(CELL_COUNT);
  gapCount = 0;
  readonly gapRows = emptyRows();

  readonly #flags: Cell[] = [];
  /** For a tunnel, all of its colour in the order in which they serve as exits. */
  readonly #tunnels: (Cell[] | undefined)[] = new Array(CELL_COUNT).fill(undefined);
  readonly #tolls = TOLLS.slice();
  readonly #extraTolls: ExtraTolls;
  readonly #queue = new CostQueue(ENTERING + CELL_COUNT, NO_ROUTE);
  readonly #onward = new Int16Array(ENTERING + CELL_COUNT);

  constructor(start: Position, extraTolls: ExtraTolls) {
    const byColour: Cell[][] = [];
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const terrain = start.terrainAt(cell);
      if (terrain === FLAG) this.#flags.push(cell);
      if (isTunnel(terrain)) (this.#tunnels[cell] = byColour[terrain] ??= []).push(cell);
    }
    this.#extraTolls = extraTolls;
  }

  /** Finds the route, and gives its work. Water costs much more once the blocks run out. */
  find(reach: Reach, spareBlocks: number): number {
    if (spareBlocks === 0) return this.#search(reach, NO_BLOCKS_TOLL);
    const work = this.#search(reach, WATER_TOLL);
    if (spareBlocks >= this.#waterCells(reach)) return work;
    const driest = this.#search(reach, FEW_BLOCKS_TOLL);
    return driest - Math.min(spareBlocks, this.#waterCells(reach)) * (FEW_BLOCKS_TOLL - WATER_TOLL);
  }

  #waterCells({ board: { pieces } }: Reach): number {
    let count = 0;
    for (let index = 0; index < this.length; index++) {
      if (pieces[this.cells[index]!] === WATER) count++;
    }
    return count;
  }

  /** Dijkstra's algorithm, back from the flags to any cell that the tank can reach. */
  #search(reach: Reach, waterToll: number): number {
    const queue = this.#queue;
    queue.clear();
    clear(this.gapRows);
    this.length = this.gapCount = 0;
    this.#tolls[WATER] = waterToll;
    for (const flag of this.#flags) this.#offer(flag, NONE, 0);
    for (let place = queue.take(); place !== NONE; place = queue.take()) {
      const work = queue.costs[place]!;
      if (place < ENTERING && has(reach.rows, place)) {
        this.#trace(reach, place);
        return work;
      }
      const before = work + this.#tollAt(reach, place);
      if (place < ENTERING && this.#tunnels[place]) this.#tunnelBack(reach, place, before);
      else this.#stepBack(reach, place, before);
    }
    return NO_ROUTE;
  }

  /** An exit serves once those before it are covered. The entrance itself does once all are. */
  #tunnelBack({ board: { pieces } }: Reach, exit: Cell, work: number): void {
    const tunnels = this.#tunnels[exit]!;
    if (tunnels.length === 1) return;
    let before = 0;
    let after = 0;
    for (const other of tunnels) {
      if (other < exit) before += this.#coverToll(pieces[other]!);
      else if (other > exit) after += this.#coverToll(pieces[other]!);
    }
    for (const entrance of tunnels) {
      const covers = entrance < exit
        ? before - this.#coverToll(pieces[entrance]!)
        : before + (entrance === exit ? after : 0);
      this.#offer(ENTERING + entrance, exit, work + covers);
    }
  }

  /** To each neighbour, and on over ice, where the tank cannot turn. */
  #stepBack(
    { board: { pieces, position }, watched, rows }: Reach,
    place: Place,
    work: number,
  ): void {
    const cell = place % ENTERING;
    const tolls = this.#tolls;
    const { costs } = this.#queue;
    const isPushed = pieces[cell] !== BRICKS && isObject(pieces[cell]!);
    const floor = position.terrainAt(cell);
    for (let side = 0 as Heading; side < 4; side++) {
      const beyond = pieces[nextCell(cell, opposite(side))]!;
      let total = work + (isPushed && isObject(beyond) ? JAMMED_TOLL : 0);
      if (floor === ICE) total += this.#coverToll(beyond);
      else if (floor === THIN_ICE) total += tolls[WATER]! + MELTING_TOLL;
      for (let from = nextCell(cell, side); tolls[pieces[from]!] !== NO_ROUTE;) {
        const under = position.terrainAt(from);
        if (costs[from]! > total) {
          const stopper = stopperOf(from, under, opposite(side), rows);
          this.#offer(from, place, total + this.#coverToll(pieces[stopper]!));
        }
        if (!isIce(under)) break;
        total += tolls[pieces[from]!]! + this.#extraTolls[from]! +
          (has(watched, from) ? GLIMPSED_TOLL : 0);
        from = nextCell(from, side);
      }
    }
  }

  #tollAt({ board, watched }: Reach, place: Place): number {
    const cell = place % ENTERING;
    const watchers = place === cell && has(watched, cell) ? board.watcherCount(cell) : 0;
    return this.#tolls[board.pieces[cell]!]! + watchers * WATCHED_TOLL + this.#extraTolls[cell]!;
  }

  /** For having an object where this piece is. */
  #coverToll(piece: Piece): number {
    return isObject(piece) ? 0 : COVER_TOLL + (piece === WATER ? this.#tolls[WATER]! : 0);
  }

  #offer(place: Place, onward: Place, work: number): void {
    if (this.#queue.offer(place, work)) this.#onward[place] = onward;
  }

  /** Lists the cells and the gaps. */
  #trace({ board: { pieces, position }, rows }: Reach, first: Cell): void {
    for (let at = first; this.#onward[at] !== NONE; at = this.#onward[at]!) {
      const cell = this.#onward[at]! % ENTERING;
      if (at >= ENTERING) {
        const entrance = at - ENTERING;
        for (const other of this.#tunnels[cell]!) {
          if (other !== entrance && (other < cell || entrance === cell)) {
            this.#addGap(pieces, other);
          }
        }
        this.cells[this.length++] = cell;
        continue;
      }
      const heading = headingTo(at, cell);
      this.#addGap(pieces, stopperOf(at, position.terrainAt(at), heading, rows));
      for (let on = at; on !== cell;) this.cells[this.length++] = on = nextCell(on, heading);
      if (pieces[cell] === WATER) this.#addGap(pieces, cell);
      else if (position.terrainAt(cell) === ICE) this.#addGap(pieces, nextCell(cell, heading));
    }
  }

  #addGap(pieces: Uint8Array, cell: Cell): void {
    if (isObject(pieces[cell]!) || has(this.gapRows, cell)) return;
    include(this.gapRows, this.gaps[this.gapCount++] = cell);
  }
}

/** The cell to cover for the tank to turn off a conveyor. If none, `OFF_BOARD`, which is solid. */
function stopperOf(cell: Cell, floor: Piece, leaving: Heading, reached: Rows): Cell {
  const isCarried = isConveyor(floor) && headingOf(floor) !== leaving && !has(reached, cell);
  return isCarried ? nextCell(cell, headingOf(floor)) : OFF_BOARD;
}

/** The two share a row or a column. */
function headingTo(from: Cell, to: Cell): Heading {
  if (from >> 4 === to >> 4) return to > from ? RIGHT : LEFT;
  return to > from ? DOWN : UP;
}

function tollOf(piece: Piece): number {
  if (isFixture(piece)) return NO_ROUTE;
  if (piece === BRICKS) return BRICKS_TOLL;
  return isObject(piece) ? OBJECT_TOLL : 1;
}
