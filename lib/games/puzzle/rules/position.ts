/** The whole state of a game in one small typed array. The rules that change it are elsewhere. */
import { type Cell, CELL_COUNT, edgeCell, type Heading, OFF_BOARD, stepOf, UP } from "./board.ts";
import type { TickEvent } from "./events.ts";
import { type Level, startCell } from "./level.ts";
import * as pieces from "./pieces.ts";
import type { Piece } from "./pieces.ts";
import { LAYOUT, Registers } from "./registers.ts";

export type { Outcome } from "./registers.ts";

const { boardHash: BOARD_HASH, notes: NOTES, board: TERRAIN } = LAYOUT;
const OBJECTS = TERRAIN + CELL_COUNT;

/** Marks ground that is a bridge and a solid block that is a wreck. Only screens care. */
const SCAR = 0x80;
const WITHOUT_SCARS = 0x7f7f_7f7f;
const WAITING = 0x40;
/** A wreck that is on its way to a cell has its heading above its byte. */
const HEADING_SHIFT = 8;

export class Position extends Registers {
  /** While this is set, the rules add to it what happens. It is no part of the position. */
  events: TickEvent[] | undefined = undefined;

  /** Which way each wreck faces, if `noteWrecks` has asked. Clones share it, so it is never changed. */
  #wreckHeadings: ReadonlyMap<Cell, Heading> | undefined = undefined;

  /** An empty board. */
  constructor() {
    super();
    this.bytes[OBJECTS + OFF_BOARD] = pieces.SOLID; // Spares `isOpen` a test for the edge.
  }

  /** The start of a level. */
  static of({ cells }: Pick<Level, "cells">): Position {
    const position = new Position();
    cells.forEach((code, cell) => {
      if (pieces.isObject(code)) position.setObject(cell, code);
      else if (code !== pieces.TANK_START) position.setTerrain(cell, pieces.usualCode(code));
    });
    position.tank = startCell(cells);
    position.boardChanged = false;
    return position;
  }

  static fromBytes(bytes: Uint8Array): Position {
    const position = new Position();
    position.bytes.set(bytes);
    return position;
  }

  clone(): Position {
    const copy = Position.fromBytes(this.bytes);
    copy.#wreckHeadings = this.#wreckHeadings;
    return copy;
  }

  /** From now on it and its clones note the headings of wrecks, which only pictures need. */
  noteWrecks(): this {
    this.#wreckHeadings ??= new Map();
    return this;
  }

  copyFrom(other: Position): void {
    this.words.set(other.words);
  }

  /** Whether the same keys lead to the same ends. The score, bridges and wrecks do not count. */
  equals(other: Position): boolean {
    const ours = this.words;
    const theirs = other.words;
    for (let word = 0; word < NOTES / 4; word++) {
      if (ours[word] !== theirs[word]) return false;
    }
    for (let word = TERRAIN / 4; word < ours.length; word++) {
      if (((ours[word]! ^ theirs[word]!) & WITHOUT_SCARS) !== 0) return false;
    }
    return true;
  }

  /** One 32-bit half of a hash that equal positions share. It takes constant time. */
  hash(half: 0 | 1): number {
    const words = this.words;
    return mix(mix(mix(this.boardHash(half) ^ words[0]!) ^ words[1]!) ^ words[2]!);
  }

  /** Like `hash`, of the terrain and the objects alone. */
  boardHash(half: 0 | 1): number {
    return this.words[BOARD_HASH / 4 + half]!;
  }

  terrainAt(cell: Cell): Piece {
    return this.bytes[TERRAIN + cell]! & ~SCAR;
  }

  /** `NOTHING` in an open cell. */
  objectAt(cell: Cell): Piece {
    return this.bytes[OBJECTS + cell]! & ~(SCAR | WAITING);
  }

  /** What is seen from above, the tank aside: the object, else the terrain. */
  pieceAt(cell: Cell): Piece {
    return this.isOpen(cell) ? this.terrainAt(cell) : this.objectAt(cell);
  }

  /** On the board and without an object. Water is open, and so is the tank's cell. */
  isOpen(cell: Cell): boolean {
    return this.bytes[OBJECTS + cell] === 0;
  }

  /** The first cell beyond `cell` that is not open: one with an object, or `OFF_BOARD`. */
  obstacleFrom(cell: Cell, heading: Heading): Cell {
    // Every key makes four of these scans, and adding a step is quicker than `nextCell`.
    const last = edgeCell(cell, heading);
    const step = stepOf(heading);
    for (let next = cell; next !== last;) {
      next += step;
      if (!this.isOpen(next)) return next;
    }
    return OFF_BOARD;
  }

  isIcy(cell: Cell): boolean {
    return this.isOpen(cell) && pieces.isIce(this.terrainAt(cell));
  }

  isBridge(cell: Cell): boolean {
    return (this.bytes[TERRAIN + cell]! & SCAR) !== 0;
  }

  isWreck(cell: Cell): boolean {
    return (this.bytes[OBJECTS + cell]! & SCAR) !== 0;
  }

  wreckHeading(cell: Cell): Heading {
    return this.#wreckHeadings?.get(cell) ?? UP;
  }

  /** Whether the object in the cell waits on a tunnel for an exit. */
  isWaiting(cell: Cell): boolean {
    return (this.bytes[OBJECTS + cell]! & WAITING) !== 0;
  }

  setTerrain(cell: Cell, terrain: Piece): void {
    this.#write(TERRAIN + cell, terrain);
  }

  setObject(cell: Cell, object: Piece): void {
    this.#write(OBJECTS + cell, object & 0xff);
    if (this.#wreckHeadings === undefined || (object & SCAR) === 0) return;
    this.#wreckHeadings = new Map(this.#wreckHeadings).set(
      cell,
      object >> HEADING_SHIFT as Heading,
    );
  }

  /** Clears the cell. Gives its object for `setObject`: not waiting, but a wreck if it was one. */
  liftObject(cell: Cell): Piece {
    const object = this.bytes[OBJECTS + cell]! & ~WAITING;
    this.setObject(cell, pieces.NOTHING);
    return (object & SCAR) === 0 ? object : object | this.wreckHeading(cell) << HEADING_SHIFT;
  }

  markWaiting(cell: Cell): void {
    this.#write(OBJECTS + cell, this.bytes[OBJECTS + cell]! | WAITING);
  }

  makeBridge(cell: Cell): void {
    this.setTerrain(cell, pieces.GROUND | SCAR);
  }

  /** A wreck goes on waiting if the anti-tank did. */
  makeWreck(cell: Cell): void {
    const heading = pieces.headingOf(this.objectAt(cell)) << HEADING_SHIFT;
    this.setObject(cell, pieces.SOLID | SCAR | heading | (this.bytes[OBJECTS + cell]! & WAITING));
  }

  #write(offset: number, value: number): void {
    const before = (offset << 8) | (this.bytes[offset]! & ~SCAR);
    const after = (offset << 8) | (value & ~SCAR);
    this.bytes[offset] = value;
    this.boardChanged = true;
    this.words[BOARD_HASH / 4]! ^= mix(before) ^ mix(after);
    this.words[BOARD_HASH / 4 + 1]! ^= mix(~before) ^ mix(~after);
  }
}

/** Spreads every bit of a word over the whole result. */
function mix(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x21f0_aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
  return bits ^ (bits >>> 15);
}
