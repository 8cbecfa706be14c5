/** A guess at the work that is left: the easiest route to a flag, paying for what is in the way. */
import { type Cell, CELL_COUNT, type Heading, nextCell, opposite } from "../../rules/board.ts";
import {
  BRICKS,
  FLAG,
  headingOf,
  isConveyor,
  isObject,
  isTunnel,
  type Piece,
  WATER,
} from "../../rules/pieces.ts";
import type { Position } from "../../rules/position.ts";
import type { Reach } from "../moves/reach.ts";
import { has } from "../moves/rows.ts";
import { isFixture } from "../search/lower_bound.ts";

// The work of entering a cell, where an empty one is 1.
const BRICKS_TOLL = 2;
const OBJECT_TOLL = 5;
const WATER_TOLL = 9;
const FEW_BLOCKS_TOLL = 24;
const NO_BLOCKS_TOLL = 120;
// On top of that: for each anti-tank that looks at the cell, for an object that cannot be pushed
// straight on, and for leaving a conveyor in any direction but its own.
const WATCHED_TOLL = 5;
const JAMMED_TOLL = 7;
const CROSS_CURRENT_TOLL = 8;

const NO_ROUTE = 1023;
const NONE = -1;
const PIECE_CODES = 128;
/** A cell is queued at most once from each side, and once from a tunnel. */
const MAX_ENTRIES = 6 * CELL_COUNT;
const TOLLS = Int16Array.from({ length: PIECE_CODES }, (_, piece) => tollOf(piece));

export class Route {
  /** The first `length` are the cells that the tank has yet to reach, in order. */
  readonly cells = new Uint8Array(CELL_COUNT);
  length = 0;

  readonly #flags: Cell[] = [];
  /** Links the tunnels of each colour in a ring. */
  readonly #nextTunnel = new Int16Array(CELL_COUNT).fill(NONE);
  readonly #tolls = TOLLS.slice();
  readonly #work = new Int16Array(CELL_COUNT + 1);
  readonly #onward = new Int16Array(CELL_COUNT);
  /** The queue: a linked list of cells for each amount of work. */
  readonly #firstEntry = new Int16Array(NO_ROUTE);
  readonly #nextEntry = new Int16Array(MAX_ENTRIES);
  readonly #entryCell = new Uint8Array(MAX_ENTRIES);
  #entries = 0;
  #mostWork = NO_ROUTE;

  constructor(start: Position) {
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const terrain = start.terrainAt(cell);
      if (terrain === FLAG) this.#flags.push(cell);
      if (!isTunnel(terrain)) continue;
      let other = (cell + 1) % CELL_COUNT;
      while (start.terrainAt(other) !== terrain) other = (other + 1) % CELL_COUNT;
      this.#nextTunnel[cell] = other;
    }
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
    const works = this.#work.fill(NO_ROUTE);
    const firstEntry = this.#firstEntry.fill(NONE, 0, this.#mostWork + 1);
    this.#tolls[WATER] = waterToll;
    this.#entries = this.length = this.#mostWork = 0;
    for (const flag of this.#flags) this.#relax(flag, NONE, 0);
    for (let work = 0; work <= this.#mostWork; work++) {
      for (let entry = firstEntry[work]!; entry !== NONE; entry = this.#nextEntry[entry]!) {
        const cell = this.#entryCell[entry]!;
        if (works[cell] !== work) continue;
        if (!has(reach.rows, cell)) {
          this.#stepBack(reach, cell, work);
          continue;
        }
        for (let at = this.#onward[cell]!; at !== NONE; at = this.#onward[at]!) {
          this.cells[this.length++] = at;
        }
        return work;
      }
    }
    return NO_ROUTE;
  }

  #stepBack({ board, watched, rows }: Reach, cell: Cell, workThere: number): void {
    const { pieces } = board;
    const tolls = this.#tolls;
    const works = this.#work;
    const piece = pieces[cell]!;
    const watchers = has(watched, cell) ? board.watcherCount(cell) : 0;
    const work = workThere + tolls[piece]! + watchers * WATCHED_TOLL;
    const isPushed = piece !== BRICKS && isObject(piece);
    if (this.#nextTunnel[cell] !== NONE) this.#relax(this.#nextTunnel[cell]!, cell, work);
    for (let side = 0 as Heading; side < 4; side++) {
      const from = nextCell(cell, side);
      if (works[from]! <= work) continue;
      const under = pieces[from]!;
      if (tolls[under] === NO_ROUTE) continue;
      let extra = 0;
      if (
        isConveyor(under) && headingOf(under) !== opposite(side) && !has(rows, from)
      ) {
        extra = CROSS_CURRENT_TOLL;
      }
      if (isPushed && isObject(pieces[nextCell(cell, opposite(side))]!)) extra += JAMMED_TOLL;
      this.#relax(from, cell, work + extra);
    }
  }

  #relax(cell: Cell, onward: Cell, work: number): void {
    if (work >= this.#work[cell]!) return;
    this.#work[cell] = work;
    this.#onward[cell] = onward;
    const entry = this.#entries++;
    this.#entryCell[entry] = cell;
    this.#nextEntry[entry] = this.#firstEntry[work]!;
    this.#firstEntry[work] = entry;
    if (work > this.#mostWork) this.#mostWork = work;
  }
}

function tollOf(piece: Piece): number {
  if (isFixture(piece)) return NO_ROUTE;
  if (piece === BRICKS) return BRICKS_TOLL;
  return isObject(piece) ? OBJECT_TOLL : 1;
}
