/** Changes to the whole board. Pieces that face somewhere turn with it. */
import type { Point } from "../../../../core/grid.ts";
import { BOARD_SIDE, type Cell, CELL_COUNT, cellAt, pointOf, UP } from "../../rules/board.ts";
import { KEY_LETTERS, keyOfLetter } from "../../rules/keys.ts";
import { startCell } from "../../rules/level.ts";
import * as pieces from "../../rules/pieces.ts";
import type { Piece } from "../../rules/pieces.ts";

interface Transform {
  place(point: Point): Point;
  /** Where each heading goes: up, right, down, left. */
  readonly headings?: readonly number[];
  /** Where each mirror face goes: up-left, up-right, down-right, down-left. */
  readonly faces?: readonly number[];
}

const LAST = BOARD_SIDE - 1;
const CLOCKWISE = [1, 2, 3, 0];
const ANTICLOCKWISE = [3, 0, 1, 2];

const TRANSFORMS = {
  "shift-up": shift(0, LAST),
  "shift-right": shift(1, 0),
  "shift-down": shift(0, 1),
  "shift-left": shift(LAST, 0),
  "mirror-across": {
    place: ({ x, y }) => ({ x: LAST - x, y }),
    headings: [0, 3, 2, 1],
    faces: [1, 0, 3, 2],
  },
  "mirror-down": {
    place: ({ x, y }) => ({ x, y: LAST - y }),
    headings: [2, 1, 0, 3],
    faces: [3, 2, 1, 0],
  },
  "rotate-right": {
    place: ({ x, y }) => ({ x: LAST - y, y: x }),
    headings: CLOCKWISE,
    faces: CLOCKWISE,
  },
  "rotate-left": {
    place: ({ x, y }) => ({ x: y, y: LAST - x }),
    headings: ANTICLOCKWISE,
    faces: ANTICLOCKWISE,
  },
} satisfies Record<string, Transform>;

export type TransformName = keyof typeof TRANSFORMS;

export function transformed(cells: Uint8Array, name: TransformName): Uint8Array {
  const result = new Uint8Array(CELL_COUNT);
  cells.forEach((piece, cell) => result[movedCell(cell, name)] = refaced(piece, TRANSFORMS[name]));
  return result;
}

export function movedCell(cell: Cell, name: TransformName): Cell {
  const { x, y } = TRANSFORMS[name].place(pointOf(cell));
  return cellAt(x, y);
}

/** The same route on the transformed board, where the tank still starts facing up. */
export function transformedKeys(keys: string, name: TransformName): string {
  const { headings = [] }: Transform = TRANSFORMS[name];
  const turn = (letter: string) => KEY_LETTERS[headings[keyOfLetter(letter)] ?? -1] ?? letter;
  const up = KEY_LETTERS[UP]!;
  // With a turn spelled out for the first facing, whichever way that is.
  const spelled = Array.from(/^[RDL]/.test(keys) ? keys : up + keys, turn).join("");
  return spelled.startsWith(up) ? spelled.slice(1) : spelled;
}

/** Bare ground, with the tank where it starts in a level that has none. */
export function emptyBoard(): Uint8Array {
  const cells = new Uint8Array(CELL_COUNT);
  cells[startCell(cells)] = pieces.TANK_START;
  return cells;
}

/** What leaves by one edge comes back by the other, so nothing is lost. */
function shift(right: number, down: number): Transform {
  return { place: ({ x, y }) => ({ x: (x + right) % BOARD_SIDE, y: (y + down) % BOARD_SIDE }) };
}

function refaced(piece: Piece, { headings, faces }: Transform): Piece {
  if (headings && (pieces.isAntiTank(piece) || pieces.isConveyor(piece))) {
    return piece - pieces.headingOf(piece) + headings[pieces.headingOf(piece)]!;
  }
  if (faces && (pieces.isMirror(piece) || pieces.isRotaryMirror(piece))) {
    return piece - pieces.faceOf(piece) + faces[pieces.faceOf(piece)]!;
  }
  return piece;
}
