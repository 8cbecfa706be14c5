/** The cells that the tank's laser can enter as the board stands, by way of mirrors too. */
import { BOARD_SIDE, type Cell, type Heading, nextCell, OFF_BOARD } from "../../rules/board.ts";
import { BLOCK, isObject, SOLID } from "../../rules/pieces.ts";
import type { Bitboard } from "../moves/bitboard.ts";
import type { Reach } from "../moves/reach.ts";
import { emptyRows, lowestBit, shine } from "../moves/rows.ts";
import { leavingOf, STOPPED } from "../moves/trajectory.ts";

export class Lasers {
  /** The rows of each heading in turn. */
  readonly lit = new Int32Array(4 * BOARD_SIDE);
  readonly #direct = emptyRows();

  trace({ board, rows }: Reach): void {
    const { lit } = this;
    const direct = this.#direct;
    const solid = board.rowsOf(SOLID);
    for (let heading = 0 as Heading; heading < 4; heading++) {
      shine(rows, heading, board.objects, direct);
      for (let y = 0; y < BOARD_SIDE; y++) lit[heading * BOARD_SIDE + y] = direct[y]!;
    }
    const blocks = board.rowsOf(BLOCK);
    for (let row = 0; row < lit.length; row++) {
      const y = row & 15;
      const met = lit[row]! & board.objects[y]! & ~(solid[y]! | blocks[y]!);
      for (let rest = met; rest !== 0; rest &= rest - 1) {
        this.#follow(board, y * BOARD_SIDE + lowestBit(rest), (row >> 4) as Heading);
      }
    }
  }

  enters(cell: Cell, heading: Heading): boolean {
    return ((this.lit[heading * BOARD_SIDE + (cell >> 4)]! >> (cell & 15)) & 1) !== 0;
  }

  /** A bit for each heading in which one does. */
  into(cell: Cell): number {
    const { lit } = this;
    const y = cell >> 4;
    const x = cell & 15;
    return ((lit[y]! >> x) & 1) | (((lit[BOARD_SIDE + y]! >> x) & 1) << 1) |
      (((lit[2 * BOARD_SIDE + y]! >> x) & 1) << 2) | (((lit[3 * BOARD_SIDE + y]! >> x) & 1) << 3);
  }

  #follow({ pieces }: Bitboard, first: Cell, entering: Heading): void {
    let heading = leavingOf(pieces[first]!, entering);
    for (let cell = first; heading !== STOPPED;) {
      cell = nextCell(cell, heading);
      if (cell === OFF_BOARD || this.enters(cell, heading)) return;
      this.lit[heading * BOARD_SIDE + (cell >> 4)]! |= 1 << (cell & 15);
      if (isObject(pieces[cell]!)) heading = leavingOf(pieces[cell]!, heading);
    }
  }
}
