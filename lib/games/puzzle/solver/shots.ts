/** Which shots are worth handing to the engine. Leaving out the others loses no best solution. */
import {
  type Cell,
  CELL_COUNT,
  type Heading,
  nextCell,
  OFF_BOARD,
  opposite,
} from "../rules/board.ts";
import { FIRE } from "../rules/keys.ts";
import {
  ANTI_TANK,
  BRICKS,
  CRYSTAL,
  GROUND,
  isAntiTank,
  isRotaryMirror,
  isTunnel,
  reflection,
  SOLID,
} from "../rules/pieces.ts";
import type { Position } from "../rules/position.ts";
import { makeAction } from "./actions.ts";
import type { Driving } from "./driving.ts";

/** It changes nothing. */
const IDLE = 0;
/** It has the same effect from the neighbours on its line, and leaves the way to them open. */
const SHARED = 1;
/** It must be tried from every cell. */
const PARTICULAR = 2;
type Kind = typeof IDLE | typeof SHARED | typeof PARTICULAR;

/** Where a beam ends, and which way it is going: `4 * cell + heading`. */
export type Impact = number;
/** The shot may do more than change the cell that it hits and the one beyond. */
export const FAR_REACHING: Impact = -1;

export class Shots {
  /** The first `count` are the shots found, and where each one lands. */
  readonly actions = new Uint16Array(4 * CELL_COUNT);
  readonly impacts = new Int16Array(4 * CELL_COUNT);
  count = 0;
  readonly #position: Position;
  readonly #driving: Driving;
  /** By cell and facing. */
  readonly #kinds = new Uint8Array(4 * CELL_COUNT);

  /** Whenever `find` is called, `driving` has surveyed what is then in `position`. */
  constructor(position: Position, driving: Driving) {
    this.#position = position;
    this.#driving = driving;
  }

  /**
   * A cell's twin is its neighbour on a line of fire that is one move nearer, if both are ground.
   * A shared shot is left out where there is a twin: the tank can fire there and then drive on.
   */
  find(): void {
    const { cells, distance, pieces, count } = this.#driving;
    const kinds = this.#kinds;
    this.count = 0;
    for (let index = 0; index < count; index++) {
      const cell = cells[index]!;
      const nearer = index > 0 && pieces[cell] === GROUND ? distance[cell]! - 1 : CELL_COUNT;
      for (let axis = 0 as Heading; axis < 2; axis++) {
        let twin = nextCell(cell, axis);
        let hasTwin = distance[twin] === nearer && pieces[twin] === GROUND;
        if (!hasTwin) {
          twin = nextCell(cell, opposite(axis));
          hasTwin = distance[twin] === nearer && pieces[twin] === GROUND;
        }
        for (let facing = axis; facing < 4; facing += 2) {
          const known = hasTwin ? kinds[4 * twin + facing]! : PARTICULAR;
          kinds[4 * cell + facing] = known === PARTICULAR ? this.#trace(cell, facing) : known;
        }
      }
    }
  }

  /** Follows a beam through mirrors and crystals, and lists the shot unless it is idle. */
  #trace(cell: Cell, facing: Heading): Kind {
    const position = this.#position;
    const { pieces } = this.#driving;
    const first = position.obstacleFrom(cell, facing);
    let target = first;
    let heading = facing;
    let reflected = false;
    let comesBack = false;
    for (let piece = pieces[target]!; piece !== SOLID; piece = pieces[target]!) {
      const leaving = piece === CRYSTAL ? heading : reflection(piece, heading);
      if (leaving === undefined) {
        return this.#land(cell, facing, target, heading, reflected, comesBack);
      }
      const from = target;
      target = position.obstacleFrom(from, leaving);
      reflected ||= leaving !== heading;
      heading = leaving;
      // Back on its first leg, so the beam has passed through the tank.
      if (target === first && heading === facing) return IDLE;
      comesBack ||= reflected && crossesLine(from, target, cell, facing);
    }
    return IDLE;
  }

  #land(
    cell: Cell,
    facing: Heading,
    target: Cell,
    heading: Heading,
    reflected: boolean,
    comesBack: boolean,
  ): Kind {
    const position = this.#position;
    const { pieces, watched } = this.#driving;
    const piece = pieces[target]!;
    let placeMatters = comesBack;
    let slides = false;
    let shiftsSights = watched[target] !== 0;
    if (piece !== BRICKS && !isRotaryMirror(piece) && piece !== ANTI_TANK + opposite(heading)) {
      let landing = nextCell(target, heading);
      if (!position.isOpen(landing)) return IDLE;
      for (; position.isIcy(landing); landing = nextCell(landing, heading)) slides = true;
      placeMatters ||= isTunnel(pieces[landing]!) || isTunnel(position.terrainAt(target)) ||
        (reflected &&
          (crossesLine(target, landing, cell, facing) || isOnLine(landing, cell, facing)));
      shiftsSights ||= isAntiTank(piece);
    }
    const isSimple = !placeMatters && !slides && pieces[cell] === GROUND;
    this.impacts[this.count] = isSimple ? 4 * target + heading : FAR_REACHING;
    this.actions[this.count++] = makeAction(cell, facing, FIRE);
    // What a straight shot lets an anti-tank see, it sees along the whole line or nowhere on it.
    return placeMatters || (reflected && shiftsSights) ? PARTICULAR : SHARED;
  }
}

/** How far a cell is to one side of the row or column of a shot. Only the sign is of use. */
function offsetFromLine(other: Cell, cell: Cell, facing: Heading): number {
  const digit = facing % 2 === 0 ? 0x0f : 0xf0;
  return (other & digit) - (cell & digit);
}

function isOnLine(other: Cell, cell: Cell, facing: Heading): boolean {
  return offsetFromLine(other, cell, facing) === 0;
}

/** Whether a cell between `from` and `to` may be on the row or column of a shot. */
function crossesLine(from: Cell, to: Cell, cell: Cell, facing: Heading): boolean {
  const before = offsetFromLine(from, cell, facing);
  const after = offsetFromLine(to, cell, facing);
  return to === OFF_BOARD || before * after < 0 || (before === 0 && after === 0);
}
