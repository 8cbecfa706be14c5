/** The cells around an action, as the policy sees them. */
import { BOARD_SIDE, type Cell, CELL_COUNT, type Heading, RIGHT, UP } from "../../rules/board.ts";
import {
  BLOCK,
  BRICKS,
  CRYSTAL,
  FLAG,
  GROUND,
  isAntiTank,
  isConveyor,
  isMirror,
  isRotaryMirror,
  type Piece,
  SOLID,
  WATER,
} from "../../rules/pieces.ts";
import type { Situation } from "../guidance/situation.ts";
import { KIND_COUNT, kindOf } from "../moves/bitboard.ts";
import { along, type Frame, FRAMES, headingSeenAs, pieceIn } from "./frames.ts";

// A cell's look is its kind of piece, with these marks.
const REACHED = 1;
const WATCHED = 2;
const ON_ROUTE = 4;
const CHANGED = 8;
const MARKS = 16;

/** As (right, ahead): around where the object stands, and around where it ends. */
const NEAR_SOURCE = [[0, 0], [-1, 0], [1, 0], [0, -1], [-1, -1], [1, -1], [-2, 0], [2, 0]] as const;
const NEAR_LANDING = [
  [0, 0],
  [-1, 0],
  [1, 0],
  [0, 1],
  [-1, 1],
  [1, 1],
  [-2, 0],
  [2, 0],
  [0, 2],
] as const;
export const NEARBY_CELLS: number = NEAR_SOURCE.length + NEAR_LANDING.length;

/** The board lies in a margin of walls, so that no look needs a test for the edge. */
const MARGIN = 3;
/** Four of pieces and two of marks. */
const ROW_WORDS = 6;
const WIDTH = BOARD_SIDE + 2 * MARGIN;

/** For each frame, the steps to the nearby cells. */
const STEPS = Int16Array.from({ length: FRAMES * NEARBY_CELLS }, (_, index) => {
  const frame = Math.floor(index / NEARBY_CELLS);
  const [right, ahead] = [...NEAR_SOURCE, ...NEAR_LANDING][index % NEARBY_CELLS]!;
  return right * stepOf(headingSeenAs(frame, RIGHT)) + ahead * stepOf(headingSeenAs(frame, UP));
});

/** For each frame and look, a number. Looks that differ in nothing that matters share one. */
const NUMBERS = new Uint8Array(FRAMES * KIND_COUNT * MARKS);
export const LOOKS: number = numberLooks();

export class Surroundings {
  readonly #looks = new Uint16Array(WIDTH * WIDTH).fill(SOLID * MARKS);
  /** What each row of looks was made from. Most rows are the same from one node to the next. */
  readonly #shown = new Int32Array(BOARD_SIDE * ROW_WORDS).fill(-1);
  /** The board's pieces, four at a time. */
  #words: Int32Array | undefined;

  enter({ board, reach, hints }: Situation): void {
    const { pieces, changed } = board;
    const looks = this.#looks;
    const shown = this.#shown;
    const words = this.#words ??= new Int32Array(pieces.buffer, 0, CELL_COUNT / 4);
    for (let y = 0, at = 0; y < BOARD_SIDE; y++, at += ROW_WORDS) {
      const low = reach.rows[y]! | (reach.watched[y]! << BOARD_SIDE);
      const high = hints.cells[y]! | (changed[y]! << BOARD_SIDE);
      let difference = (shown[at + 4]! ^ low) | (shown[at + 5]! ^ high);
      for (let word = 0; word < 4; word++) {
        difference |= shown[at + word]! ^ (shown[at + word] = words[4 * y + word]!);
      }
      if (difference === 0) continue;
      shown[at + 4] = low;
      shown[at + 5] = high;
      for (let x = 0, cell = y * BOARD_SIDE, place = placeOf(cell); x < BOARD_SIDE; x++) {
        const marks = ((low >> x) & 0x1_0001) | (((high >> x) & 0x1_0001) << 2);
        looks[place++] = kindOf(pieces[cell++]!) * MARKS + ((marks | (marks >> 15)) & (MARKS - 1));
      }
    }
  }

  /** Writes a feature for each nearby cell. They begin with `first`, and each has `LOOKS`. */
  describe(frame: Frame, from: Cell, to: Cell, first: number, out: Uint16Array, at: number): void {
    const looks = this.#looks;
    const numbers = frame * KIND_COUNT * MARKS;
    const steps = frame * NEARBY_CELLS;
    const source = placeOf(from);
    // What does not move is seen as if it were pushed.
    const landing = from === to ? source + stepOf((frame & 3) as Heading) : placeOf(to);
    for (let index = 0; index < NEARBY_CELLS; index++) {
      const place = (index < NEAR_SOURCE.length ? source : landing) + STEPS[steps + index]!;
      out[at + index] = first + index * LOOKS + NUMBERS[numbers + looks[place]!]!;
    }
  }
}

function placeOf(cell: Cell): number {
  return ((cell >> 4) + MARGIN) * WIDTH + (cell & 15) + MARGIN;
}

function stepOf(heading: Heading): number {
  return along(heading, 1, 0) + along(heading, 0, 1) * WIDTH;
}

function numberLooks(): number {
  const numbers = new Map<number, number>();
  const kinds = kindOf(Infinity) + 1;
  for (let frame = 0; frame < FRAMES; frame++) {
    for (let kind = 0; kind < kinds; kind++) {
      const [seen, relevant] = [pieceIn(frame, kind), marksOf(kind)];
      for (let marks = 0; marks < MARKS; marks++) {
        const look = seen * MARKS + (marks & relevant);
        if (!numbers.has(look)) numbers.set(look, numbers.size);
        NUMBERS[(frame * KIND_COUNT + kind) * MARKS + marks] = numbers.get(look)!;
      }
    }
  }
  return numbers.size;
}

function marksOf(kind: Piece): number {
  if (kind === GROUND) return REACHED | WATCHED | ON_ROUTE | CHANGED;
  if (kind === BLOCK) return WATCHED | ON_ROUTE | CHANGED;
  if (kind === WATER || kind === BRICKS) return WATCHED | ON_ROUTE;
  if (isAntiTank(kind) || isMirror(kind) || isRotaryMirror(kind)) return CHANGED;
  if (isConveyor(kind)) return ON_ROUTE;
  return [SOLID, CRYSTAL, FLAG].includes(kind) || kind < FLAG ? 0 : REACHED | ON_ROUTE;
}
