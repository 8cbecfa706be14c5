/** What an action does to a board: predicted for a simple shot, and else read from the engine's. */
import { type Cell, CELL_COUNT, type Heading, OFF_BOARD, UP } from "../../rules/board.ts";
import {
  BLOCK,
  BRICKS,
  faceOf,
  GROUND,
  ICE,
  isObject,
  isRotaryMirror,
  NOTHING,
  type Piece,
  ROTARY_MIRROR,
  SOLID,
  WATER,
} from "../../rules/pieces.ts";
import { Position } from "../../rules/position.ts";
import { type Action, facingOf, layoutHash } from "./actions.ts";
import { type Bitboard, KIND_COUNT, kindOf, listDifferences, wordsOf } from "./bitboard.ts";

export const FACT_COUNT = CELL_COUNT * KIND_COUNT;

/** A number below `FACT_COUNT` for "this cell shows this kind of piece". */
export function factOf(cell: Cell, piece: Piece): number {
  return cell * KIND_COUNT + kindOf(piece);
}

/** What each object, and water, adds to the two halves of a position's hash, by fact. */
const HASHES = tabulateHashes();

export class Changes {
  action: Action = 0;
  /** The way that the tank goes, or the laser as it hits. */
  heading: Heading = UP;
  /** The last mirror that turns the laser, or `OFF_BOARD`. */
  mirror: Cell = OFF_BOARD;
  /** The first `count` are the cells that look different, and what each shows afterwards. */
  readonly cells = new Uint8Array(CELL_COUNT);
  readonly pieces = new Uint8Array(CELL_COUNT);
  count = 0;
  /** Where the object concerned stood, and where it ends. They are the same if it did not move. */
  from: Cell = 0;
  to: Cell = 0;
  /** The halves of the `layoutHash` afterwards. */
  low = 0;
  high = 0;

  /** Play an action here, then call `read`. */
  readonly outcome = new Position();
  readonly #outcomeWords = wordsOf(this.outcome);
  readonly #board: Bitboard;

  constructor(board: Bitboard) {
    this.#board = board;
  }

  aim(action: Action, heading = facingOf(action), mirror = OFF_BOARD): void {
    this.action = action;
    this.heading = heading;
    this.mirror = mirror;
  }

  /** Of a shot that moves the object in `from` to `to`, or else breaks, turns or wrecks it. */
  predict(from: Cell, to: Cell): void {
    const { position, pieces } = this.#board;
    const object = pieces[from]!;
    this.from = from;
    this.to = to;
    this.count = 0;
    this.low = layoutHash(position, 0);
    this.high = layoutHash(position, 1);
    this.#hash(from, object);
    if (from === to) return this.#put(from, afterHit(object));
    this.#note(from, position.terrainAt(from));
    if (pieces[to] !== WATER) return this.#put(to, object);
    if (object !== BLOCK) return;
    this.#hash(to, WATER);
    this.#note(to, GROUND);
  }

  read(): void {
    const { cells, outcome } = this;
    const { pieces, words } = this.#board;
    const differences = listDifferences(words, this.#outcomeWords, cells);
    this.from = this.to = differences > 0 ? cells[0]! : outcome.tank;
    this.count = 0;
    this.low = layoutHash(outcome, 0);
    this.high = layoutHash(outcome, 1);
    for (let index = 0; index < differences; index++) {
      const cell = cells[index]!;
      const piece = outcome.pieceAt(cell);
      if (piece === pieces[cell]) continue;
      this.#note(cell, piece);
      if (isObject(pieces[cell]!)) this.from = cell;
      if (isObject(piece) || pieces[cell] === WATER) this.to = cell;
    }
  }

  #put(cell: Cell, object: Piece): void {
    this.#hash(cell, object);
    this.#note(cell, object);
  }

  #note(cell: Cell, piece: Piece): void {
    this.cells[this.count] = cell;
    this.pieces[this.count++] = piece;
  }

  #hash(cell: Cell, piece: Piece): void {
    const index = 2 * factOf(cell, piece);
    this.low ^= HASHES[index]!;
    this.high ^= HASHES[index + 1]!;
  }
}

function afterHit(object: Piece): Piece {
  if (object === BRICKS) return NOTHING;
  return isRotaryMirror(object) ? ROTARY_MIRROR + (faceOf(object) + 1) % 4 : SOLID;
}

/** Asks a position, so that the two cannot disagree. */
function tabulateHashes(): Int32Array {
  const hashes = new Int32Array(2 * FACT_COUNT);
  const position = new Position();
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    for (let piece = WATER; piece < ICE; piece++) {
      if (piece === WATER) position.setTerrain(cell, WATER);
      else position.setObject(cell, piece);
      hashes[2 * factOf(cell, piece)] = position.boardHash(0);
      hashes[2 * factOf(cell, piece) + 1] = position.boardHash(1);
      position.setTerrain(cell, GROUND);
      position.setObject(cell, NOTHING);
    }
  }
  return hashes;
}
