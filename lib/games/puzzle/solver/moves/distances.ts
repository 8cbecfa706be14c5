/** The moves that the tank needs to each cell of its reach. Only a search for a score asks. */
import {
  BOARD_SIDE,
  type Cell,
  CELL_COUNT,
  type Heading,
  HEADINGS,
  nextCell,
  OFF_BOARD,
} from "../../rules/board.ts";
import { NOWHERE, type Reach } from "./reach.ts";
import { emptyRows, has, LAST_ROW } from "./rows.ts";

/** The flag takes one cell, so no drive is this long. */
export const UNREACHED = 255;

export class Distances {
  readonly moves = new Uint8Array(CELL_COUNT);
  /** The same bytes, for copying four at a time. */
  readonly words = new Int32Array(this.moves.buffer);
  readonly #reach: Reach;
  /** The plain cells that have yet to be met. */
  readonly #unmet = emptyRows();
  /** The first `#count` are the cells met, nearest first. */
  readonly #queue = new Uint8Array(CELL_COUNT);
  #count = 0;
  readonly #cameFrom = new Uint8Array(CELL_COUNT);

  constructor(reach: Reach) {
    this.#reach = reach;
  }

  /** A breadth-first search from the tank, after a survey. */
  measure(): void {
    const { plain, shores, board } = this.#reach;
    const unmet = this.#unmet;
    for (let y = 0; y < BOARD_SIDE; y++) unmet[y] = plain[y]!;
    this.words.fill(-1);
    this.#count = 0;
    this.#meet(board.position.tank, board.position.tank, 0);
    for (let index = 0; index < this.#count; index++) {
      const cell = this.#queue[index]!;
      const moves = this.moves[cell]! + 1;
      const y = cell >> 4;
      const bit = 1 << (cell & 15);
      if (y > 0 && (unmet[y - 1]! & bit) !== 0) this.#meet(cell - BOARD_SIDE, cell, moves);
      if ((unmet[y]! & (bit << 1)) !== 0) this.#meet(cell + 1, cell, moves);
      if (y < LAST_ROW && (unmet[y + 1]! & bit) !== 0) this.#meet(cell + BOARD_SIDE, cell, moves);
      if ((unmet[y]! & (bit >> 1)) !== 0) this.#meet(cell - 1, cell, moves);
      if ((shores[y]! & bit) !== 0) this.#ride(cell, moves);
    }
  }

  /** The headings of the drives that lead to a cell that was reached. */
  pathTo(cell: Cell): Heading[] {
    const path: Heading[] = [];
    for (let at = cell; this.moves[at]! > 0; at = this.#cameFrom[at]!) {
      path.push(HEADINGS.find((heading) => this.#endOf(this.#cameFrom[at]!, heading) === at)!);
    }
    return path.reverse();
  }

  #meet(cell: Cell, from: Cell, moves: number): void {
    this.#unmet[cell >> 4]! &= ~(1 << (cell & 15));
    this.moves[cell] = moves;
    this.#cameFrom[cell] = from;
    this.#queue[this.#count++] = cell;
  }

  #ride(from: Cell, moves: number): void {
    for (let heading = 0 as Heading; heading < 4; heading++) {
      const end = this.#endOf(from, heading);
      if (end !== NOWHERE && this.moves[end] === UNREACHED) this.#meet(end, from, moves);
    }
  }

  #endOf(from: Cell, heading: Heading): Cell {
    const reach = this.#reach;
    const next = nextCell(from, heading);
    if (next === OFF_BOARD) return NOWHERE;
    if (has(reach.lively, next)) return reach.rideEnd(from, heading);
    return has(reach.plain, next) ? next : NOWHERE;
  }
}
