/** The moves that the tank needs to each cell of its reach. Only a search for a score asks. */
import { type Cell, CELL_COUNT, type Heading, nextCell, OFF_BOARD } from "../../rules/board.ts";
import { cellOf, keyOf, makeAction } from "./actions.ts";
import { NOWHERE, type Reach } from "./reach.ts";
import { has } from "./rows.ts";

/** The flag takes one cell, so no drive is this long. */
export const UNREACHED = 255;

export class Distances {
  readonly moves = new Uint8Array(CELL_COUNT);
  /** The same bytes, for copying four at a time. */
  readonly words = new Int32Array(this.moves.buffer);
  readonly #reach: Reach;
  readonly #queue = new Uint8Array(CELL_COUNT);
  readonly #arrivedBy = new Uint16Array(CELL_COUNT);

  constructor(reach: Reach) {
    this.#reach = reach;
  }

  /** A breadth-first search from the tank, after a survey. */
  measure(): void {
    const { moves } = this;
    const reach = this.#reach;
    const { plain, lively } = reach;
    const queue = this.#queue;
    this.words.fill(-1);
    moves[queue[0] = reach.board.position.tank] = 0;
    for (let index = 0, count = 1; index < count; index++) {
      const cell = queue[index]!;
      for (let heading = 0 as Heading; heading < 4; heading++) {
        let end = nextCell(cell, heading);
        if (end === OFF_BOARD) continue;
        if (!has(plain, end)) end = has(lively, end) ? reach.rideEnd(cell, heading) : NOWHERE;
        if (end === NOWHERE || moves[end] !== UNREACHED) continue;
        moves[end] = moves[cell]! + 1;
        this.#arrivedBy[end] = makeAction(cell, heading, heading);
        queue[count++] = end;
      }
    }
  }

  /** The headings of the drives that lead to a cell that was reached. */
  pathTo(cell: Cell): Heading[] {
    const path: Heading[] = [];
    for (let at = cell; this.moves[at]! > 0; at = cellOf(this.#arrivedBy[at]!)) {
      path.push(keyOf(this.#arrivedBy[at]!) as Heading);
    }
    return path.reverse();
  }
}
