/** Counting the blocks that could still become bridges. A good guess, and no proof. */
import { BOARD_SIDE, type Cell, CELL_COUNT } from "../../rules/board.ts";
import { BLOCK, GROUND, isTunnel, SOLID, WATER } from "../../rules/pieces.ts";
import type { Position } from "../../rules/position.ts";
import { Bitboard } from "../moves/bitboard.ts";
import { bitCount, emptyRows, FULL_ROW, has, include, LAST_ROW } from "../moves/rows.ts";
import { ANY_BEAM, isMovable, liveCells, possibleBeams } from "./pushes.ts";

/** The edges beside a row hold a block as walls do. */
const LEFT_EDGE = 1;
const RIGHT_EDGE = 1 << LAST_ROW;

export class SpareBlocks {
  /** The cells from which a block could be pushed to water, if no other were in its way. */
  readonly #live = emptyRows();
  readonly #frozen = emptyRows();

  constructor(start: Position) {
    const { pieces } = new Bitboard(start);
    const sinks: Cell[] = [];
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (pieces[cell] === WATER || isTunnel(start.terrainAt(cell))) sinks.push(cell);
    }
    const tank = emptyRows();
    include(tank, start.tank);
    // A mirror or an anti-tank that can be moved may bring a laser to anywhere.
    const beams = pieces.some((piece) => piece !== BLOCK && isMovable(piece))
      ? ANY_BEAM
      : possibleBeams(pieces.map((piece) => piece === WATER ? GROUND : piece), tank);
    for (const cell of liveCells(pieces, beams, sinks)) include(this.#live, cell);
  }

  isLive(cell: Cell): boolean {
    return has(this.#live, cell);
  }

  count(board: Bitboard): number {
    this.#freeze(board);
    const blocks = board.rowsOf(BLOCK);
    let count = 0;
    for (let y = 0; y < BOARD_SIDE; y++) {
      count += bitCount(blocks[y]! & this.#live[y]! & ~this.#frozen[y]!);
    }
    return count;
  }

  /** Takes all blocks for frozen, then thaws each that neither a wall nor a frozen one holds. */
  #freeze(board: Bitboard): void {
    const blocks = board.rowsOf(BLOCK);
    const solid = board.rowsOf(SOLID);
    const frozen = this.#frozen;
    for (let y = 0; y < BOARD_SIDE; y++) frozen[y] = blocks[y]!;
    for (let hasThawed = true; hasThawed;) {
      hasThawed = false;
      for (let y = 0; y < BOARD_SIDE; y++) {
        if (frozen[y] === 0) continue;
        const walls = solid[y]! | frozen[y]!;
        const beside = (walls << 1) | (walls >> 1) | LEFT_EDGE | RIGHT_EDGE;
        const aboveOrBelow = y === 0 || y === LAST_ROW
          ? FULL_ROW
          : solid[y - 1]! | frozen[y - 1]! | solid[y + 1]! | frozen[y + 1]!;
        const held = frozen[y]! & beside & aboveOrBelow;
        hasThawed ||= held !== frozen[y];
        frozen[y] = held;
      }
    }
  }
}
