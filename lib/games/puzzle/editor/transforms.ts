/** Changes to the whole board. Pieces that face somewhere turn with it. */
import type { Point } from "../../../core/grid.ts";
import { BOARD_SIDE, CELL_COUNT, cellAt, pointOf } from "../rules/board.ts";
import { startCell } from "../rules/level.ts";
import * as pieces from "../rules/pieces.ts";
import type { Piece } from "../rules/pieces.ts";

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
  const transform: Transform = TRANSFORMS[name];
  const result = new Uint8Array(CELL_COUNT);
  cells.forEach((piece, cell) => {
    const { x, y } = transform.place(pointOf(cell));
    result[cellAt(x, y)] = refaced(piece, transform);
  });
  return result;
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
