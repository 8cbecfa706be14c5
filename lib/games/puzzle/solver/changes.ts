/** The cells in which two boards differ, and facts: what is seen in one cell. */
import { type Cell, CELL_COUNT } from "../rules/board.ts";
import { type Piece, THIN_ICE } from "../rules/pieces.ts";
import type { Position } from "../rules/position.ts";
import { LAYOUT } from "../rules/registers.ts";

const KINDS = 32;
const ANY_TUNNEL = THIN_ICE + 1;
export const FACT_COUNT = CELL_COUNT * KINDS;

const TERRAIN_WORD = LAYOUT.board / 4;
const LAYER_WORDS = CELL_COUNT / 4;

/** A number below `FACT_COUNT` for "this cell shows this kind of piece". */
export function factOf(cell: Cell, piece: Piece): number {
  return cell * KINDS + (piece < ANY_TUNNEL ? piece : ANY_TUNNEL);
}

export function factAt(position: Position, cell: Cell): number {
  return factOf(cell, position.pieceAt(cell));
}

export function wordsOf(position: Position): Int32Array {
  return new Int32Array(position.bytes.buffer);
}

/** Compares the same two positions again and again, four cells at a time. */
export class Changes {
  /** The first `count` are the cells that look different. */
  readonly cells = new Uint8Array(CELL_COUNT);
  /** What each of them shows afterwards. */
  readonly pieces = new Uint8Array(CELL_COUNT);
  count = 0;
  readonly #before: Position;
  readonly #after: Position;
  readonly #beforeWords: Int32Array;
  readonly #afterWords: Int32Array;

  constructor(before: Position, after: Position) {
    this.#before = before;
    this.#after = after;
    this.#beforeWords = wordsOf(before);
    this.#afterWords = wordsOf(after);
  }

  find(): void {
    const before = this.#beforeWords;
    const after = this.#afterWords;
    this.count = 0;
    for (let word = TERRAIN_WORD; word < TERRAIN_WORD + LAYER_WORDS; word++) {
      const objects = word + LAYER_WORDS;
      if (before[word] === after[word] && before[objects] === after[objects]) continue;
      const first = (word - TERRAIN_WORD) * 4;
      for (let cell = first; cell < first + 4; cell++) this.#compare(cell);
    }
  }

  /** For when no other cell can differ. */
  findAmong(one: Cell, other: Cell): void {
    this.count = 0;
    this.#compare(one);
    this.#compare(other);
  }

  #compare(cell: Cell): void {
    const piece = this.#after.pieceAt(cell);
    if (piece === this.#before.pieceAt(cell)) return;
    this.pieces[this.count] = piece;
    this.cells[this.count++] = cell;
  }
}
