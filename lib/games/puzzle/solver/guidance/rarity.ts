/** How seldom a search has had the rarest cell of a set, to the nearest power of two. */
import { BOARD_SIDE } from "../../rules/board.ts";
import type { Rows } from "../moves/rows.ts";

const PLANES = 20;

export class Rarity {
  /** For each row, a count for every cell: first the lowest bit of each, and so on. */
  readonly #counts = new Int32Array(BOARD_SIDE * PLANES);
  /** In the same order, the cells that have been counted at least 1, 2, 4... times. */
  readonly #passed = new Int32Array(BOARD_SIDE * PLANES);

  /** Counts the cells. Gives the bits in the least count that any had before, so 0 if one is new. */
  add(rows: Rows): number {
    const counts = this.#counts;
    const passed = this.#passed;
    let rarest = PLANES;
    for (let y = 0, first = 0; y < rows.length; y++, first += PLANES) {
      const row = rows[y]!;
      while (rarest > 0 && (row & ~passed[first + rarest - 1]!) !== 0) rarest--;
      for (let at = first, carry = row; carry !== 0 && at < first + PLANES; at++) {
        passed[at]! |= carry;
        carry &= ~(counts[at]! ^= carry);
      }
    }
    return rarest;
  }
}
