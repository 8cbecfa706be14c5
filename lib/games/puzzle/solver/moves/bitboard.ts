/** A position's board as masks of bits. From one position to the next, it redoes what differs. */
import {
  BOARD_SIDE,
  type Cell,
  CELL_COUNT,
  DOWN,
  type Heading,
  OFF_BOARD,
  opposite,
  RIGHT,
  UP,
} from "../../rules/board.ts";
import {
  ANTI_TANK,
  isAntiTank,
  isObject,
  type Piece,
  SOLID,
  THIN_ICE,
  WATER,
} from "../../rules/pieces.ts";
import { Position } from "../../rules/position.ts";
import { LAYOUT } from "../../rules/registers.ts";
import { emptyRows, FULL_ROW, highestBit, lowestBit, type Rows, toggle } from "./rows.ts";

/** Pieces are their own kinds, but all tunnels are one. */
export const KIND_COUNT = 32;
const ANY_TUNNEL = THIN_ICE + 1;

const TERRAIN_WORD = LAYOUT.board / 4;
const LAYER_WORDS = CELL_COUNT / 4;

export function kindOf(piece: Piece): number {
  return piece < ANY_TUNNEL ? piece : ANY_TUNNEL;
}

export function wordsOf(position: Position): Int32Array {
  return new Int32Array(position.bytes.buffer);
}

/** Lists the cells whose bytes may differ, four at a time, and gives how many. */
export function listDifferences(one: Int32Array, other: Int32Array, cells: Uint8Array): number {
  let count = 0;
  for (let word = TERRAIN_WORD; word < TERRAIN_WORD + LAYER_WORDS; word++) {
    const objects = word + LAYER_WORDS;
    const bits = (one[word]! ^ other[word]!) | (one[objects]! ^ other[objects]!);
    if (bits === 0) continue;
    for (let byte = 0; byte < 4; byte++) {
      if (((bits >> (8 * byte)) & 0xff) !== 0) cells[count++] = (word - TERRAIN_WORD) * 4 + byte;
    }
  }
  return count;
}

export class Bitboard {
  /** Change it as you please, then call `update`. */
  readonly position = new Position();
  readonly words: Int32Array = wordsOf(this.position);
  /** What is seen in each cell. `OFF_BOARD` is solid. */
  readonly pieces = new Uint8Array(CELL_COUNT + 1);
  readonly objects = emptyRows();
  /** The cells that do not show what they did at the start. */
  readonly changed = emptyRows();
  antiTanks = 0;
  waterCells = 0;

  readonly #rowsByKind = Array.from({ length: ANY_TUNNEL + 1 }, emptyRows);
  /** The objects again, a mask for each column. */
  readonly #columns = emptyRows();
  readonly #startPieces = new Uint8Array(CELL_COUNT);
  readonly #shownWords = this.words.slice();
  readonly #differences = new Uint8Array(CELL_COUNT);

  constructor(start: Position) {
    this.pieces[OFF_BOARD] = SOLID;
    this.#rowsByKind[0]!.fill(FULL_ROW);
    this.position.copyFrom(start);
    this.update();
    this.#startPieces.set(this.pieces.subarray(0, CELL_COUNT));
    this.changed.fill(0);
  }

  /** The cells that show a piece. They stay up to date. */
  rowsOf(piece: Piece): Rows {
    return this.#rowsByKind[kindOf(piece)]!;
  }

  update(): void {
    const cells = this.#differences;
    const count = listDifferences(this.words, this.#shownWords, cells);
    for (let index = 0; index < count; index++) {
      this.show(cells[index]!, this.position.pieceAt(cells[index]!));
    }
    this.#shownWords.set(this.words);
  }

  /** Leaves `position` alone, so whoever tries a change in this way must take it back. */
  show(cell: Cell, piece: Piece): void {
    const old = this.pieces[cell]!;
    this.pieces[cell] = piece;
    toggle(this.rowsOf(old), cell);
    toggle(this.rowsOf(piece), cell);
    if (isObject(old) !== isObject(piece)) {
      toggle(this.objects, cell);
      this.#columns[cell & 15]! ^= 1 << (cell >> 4);
    }
    const first = this.#startPieces[cell];
    if ((old === first) !== (piece === first)) toggle(this.changed, cell);
    this.antiTanks += Number(isAntiTank(piece)) - Number(isAntiTank(old));
    this.waterCells += Number(piece === WATER) - Number(old === WATER);
  }

  /** The first object beyond `cell`, or `OFF_BOARD`. */
  obstacleFrom(cell: Cell, heading: Heading): Cell {
    const isVertical = heading === UP || heading === DOWN;
    const line = isVertical ? this.#columns[cell & 15]! : this.objects[cell >> 4]!;
    const place = isVertical ? cell >> 4 : cell & 15;
    const isOnward = heading === DOWN || heading === RIGHT;
    const beyond = line & (isOnward ? -2 << place : (1 << place) - 1);
    if (beyond === 0) return OFF_BOARD;
    const distance = (isOnward ? lowestBit(beyond) : highestBit(beyond)) - place;
    return cell + (isVertical ? distance * BOARD_SIDE : distance);
  }

  /** The anti-tank that looks at `cell` from one side, or `OFF_BOARD`. */
  watcherOf(cell: Cell, side: Heading): Cell {
    const obstacle = this.obstacleFrom(cell, side);
    return this.pieces[obstacle] === ANTI_TANK + opposite(side) ? obstacle : OFF_BOARD;
  }

  watcherCount(cell: Cell): number {
    let count = 0;
    for (let side = 0 as Heading; side < 4; side++) {
      if (this.watcherOf(cell, side) !== OFF_BOARD) count++;
    }
    return count;
  }
}

/** In steps along rows and columns. */
export function cellsApart(one: Cell, other: Cell): number {
  return Math.abs((one & 15) - (other & 15)) + Math.abs((one >> 4) - (other >> 4));
}
