/** The flight of the tank's laser from the first object that it meets, and what it then does. */
import { type Cell, type Heading, nextCell, OFF_BOARD, opposite } from "../../rules/board.ts";
import {
  ANTI_TANK,
  BRICKS,
  CRYSTAL,
  ICE,
  isAntiTank,
  isIce,
  isObject,
  isRotaryMirror,
  isTunnel,
  type Piece,
  reflection,
  SOLID,
  THIN_ICE,
} from "../../rules/pieces.ts";
import type { Bitboard } from "./bitboard.ts";
import type { Reach } from "./reach.ts";
import { has } from "./rows.ts";

export const STOPPED = -1;
/** By object and heading, how a laser goes on. A table is much quicker than asking the rules. */
const LEAVING = Int8Array.from({ length: 4 * ICE }, (_, index) => {
  const [object, heading] = [index >> 2, (index & 3) as Heading];
  return object === CRYSTAL ? heading : reflection(object, heading) ?? STOPPED;
});

export function leavingOf(object: Piece, heading: Heading): Heading | typeof STOPPED {
  return LEAVING[4 * object + heading] as Heading | typeof STOPPED;
}

/** Where a cell lies along a row or column that is fired along in `facing`: a bit of a mask. */
export function placeOnLine(cell: Cell, facing: Heading): number {
  return 1 << (facing % 2 === 0 ? cell >> 4 : cell & 15);
}

export class Trajectory {
  /** The object that is hit, and where it comes to rest if nothing else takes part. */
  target: Cell = 0;
  landing: Cell = 0;
  /** The way that the laser goes as it hits, and the last mirror that turned it, or `OFF_BOARD`. */
  heading: Heading = 0;
  mirror: Cell = OFF_BOARD;
  /** The places on the line of fire that the laser comes back through. */
  crossings = 0;
  /** Whether an anti-tank may see further afterwards. */
  shiftsSights = false;
  /** Whether no more happens than `Changes.predict` knows, to a tank that stands still. */
  isSimple = false;
  /** Whether the outcome may differ from one cell of the line to the next. */
  placeMatters = false;

  readonly #board: Bitboard;
  readonly #reach: Reach;
  #first: Cell = 0;
  #facing: Heading = 0;

  constructor(reach: Reach) {
    this.#reach = reach;
    this.#board = reach.board;
  }

  get #isReflected(): boolean {
    return this.mirror !== OFF_BOARD;
  }

  /** Follows a laser that meets `first` going `facing`. False if the shot is idle or fatal. */
  trace(first: Cell, facing: Heading): boolean {
    const board = this.#board;
    let cell = this.#first = first;
    let heading = this.#facing = facing;
    this.crossings = 0;
    this.mirror = OFF_BOARD;
    for (let piece = board.pieces[cell]!; piece !== SOLID; piece = board.pieces[cell]!) {
      const leaving = leavingOf(piece, heading);
      if (leaving === STOPPED) return this.#hit(cell, heading);
      if (leaving !== heading) this.mirror = cell;
      const from = cell;
      cell = board.obstacleFrom(from, heading = leaving);
      if (cell === OFF_BOARD) return false;
      // Back on its first leg, so the laser has passed through the tank.
      if (cell === first && heading === facing) return false;
      if (this.#isReflected && Math.imul(this.#side(from), this.#side(cell)) <= 0) {
        this.crossings |= placeOnLine(from, facing);
      }
    }
    return false;
  }

  #hit(target: Cell, heading: Heading): boolean {
    const { pieces, position } = this.#board;
    const piece = pieces[target]!;
    this.target = this.landing = target;
    this.heading = heading;
    this.shiftsSights = has(this.#reach.watched, target);
    this.placeMatters = isTunnel(position.terrainAt(target));
    this.isSimple = !position.exitBlocked && !position.tankWaiting;
    if (piece !== BRICKS && !isRotaryMirror(piece) && piece !== ANTI_TANK + opposite(heading)) {
      if (isObject(pieces[nextCell(target, heading)]!)) return false;
      this.shiftsSights ||= isAntiTank(piece);
      this.#push(heading);
    }
    this.isSimple &&= !this.placeMatters;
    // What a straight shot lets an anti-tank see, it sees along the whole line or nowhere on it.
    this.placeMatters ||= !this.isSimple && this.#isReflected && this.shiftsSights;
    return true;
  }

  #push(heading: Heading): void {
    const { pieces } = this.#board;
    let cell = this.target;
    let floor: number;
    do {
      cell = nextCell(cell, heading);
      floor = pieces[cell]!;
      // The anti-tanks look at each step of a slide.
      if (floor === THIN_ICE || (floor === ICE && this.shiftsSights)) this.isSimple = false;
      if (isTunnel(floor) || (this.#isReflected && this.#isOnLineOfFire(cell))) {
        this.placeMatters = true;
      }
    } while (isIce(floor) && !isObject(pieces[nextCell(cell, heading)]!));
    this.landing = cell;
  }

  #isOnLineOfFire(cell: Cell): boolean {
    return this.#side(cell) === 0 && this.#board.obstacleFrom(cell, this.#facing) === this.#first;
  }

  /** How far a cell is to one side of the row or column of the shot. Only the sign is of use. */
  #side(cell: Cell): number {
    const digit = this.#facing % 2 === 0 ? 0x0f : 0xf0;
    return (cell & digit) - (this.#first & digit);
  }
}
