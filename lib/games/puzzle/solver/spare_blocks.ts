/** Counting the blocks that could still become bridges. A good guess, and no proof. */
import {
  type Cell,
  CELL_COUNT,
  DOWN,
  HEADINGS,
  LEFT,
  nextCell,
  RIGHT,
  UP,
} from "../rules/board.ts";
import { BLOCK, isTunnel, SOLID, WATER } from "../rules/pieces.ts";
import type { Position } from "../rules/position.ts";
import { isFixture } from "./lower_bound.ts";

const MAX_DEPTH = 4;

export class SpareBlocks {
  /** The cells from which a block could be pushed to water, if no other were in its way. */
  readonly #useful: Cell[];
  readonly #assumedStuck = new Uint8Array(CELL_COUNT + 1);
  #depth = 0;

  constructor(start: Position) {
    const useful = new Set<Cell>();
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (start.pieceAt(cell) === WATER || isTunnel(start.terrainAt(cell))) useful.add(cell);
    }
    for (const cell of useful) {
      for (const heading of HEADINGS) {
        const from = nextCell(cell, heading);
        if (isFixture(start.objectAt(from))) continue;
        if (start.objectAt(nextCell(from, heading)) !== SOLID) useful.add(from);
      }
    }
    this.#useful = [...useful];
  }

  /** Stops counting at `enough`. `pieces` is what each cell shows. */
  count(pieces: Uint8Array, enough: number): number {
    const useful = this.#useful;
    let count = 0;
    for (let index = 0; index < useful.length && count < enough; index++) {
      const cell = useful[index]!;
      if (pieces[cell] === BLOCK && !this.#isStuck(pieces, cell)) count++;
    }
    return count;
  }

  #isStuck(pieces: Uint8Array, cell: Cell): boolean {
    this.#assumedStuck[cell] = 1;
    const stuck =
      (this.#holds(pieces, nextCell(cell, UP)) || this.#holds(pieces, nextCell(cell, DOWN))) &&
      (this.#holds(pieces, nextCell(cell, LEFT)) || this.#holds(pieces, nextCell(cell, RIGHT)));
    this.#assumedStuck[cell] = 0;
    return stuck;
  }

  #holds(pieces: Uint8Array, cell: Cell): boolean {
    if (pieces[cell] !== BLOCK) return pieces[cell] === SOLID;
    // A block that is being looked at counts as a wall, and in a crowd this only goes so deep.
    if (this.#assumedStuck[cell] === 1) return true;
    if (this.#depth >= MAX_DEPTH) return false;
    this.#depth++;
    const stuck = this.#isStuck(pieces, cell);
    this.#depth--;
    return stuck;
  }
}
