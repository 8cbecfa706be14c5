/** The board's geometry. Cells and headings are small numbers, so that a key allocates nothing. */
import type { Point } from "../../../core/grid.ts";

export const BOARD_SIDE = 16;
export const CELL_COUNT = BOARD_SIDE * BOARD_SIDE;

/** `16 * y + x`, so that counting up is reading order. */
export type Cell = number;

/** What lies beyond every edge. It is never open. */
export const OFF_BOARD: Cell = CELL_COUNT;

/** Clockwise from up: an index into the core's `DIRECTIONS`. */
export type Heading = 0 | 1 | 2 | 3;
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const HEADINGS: readonly Heading[] = [UP, RIGHT, DOWN, LEFT];

const COLUMN_LETTERS = "ABCDEFGHIJKLMNOP";
const NEXT_CELLS = tabulateNextCells();

export function cellAt(x: number, y: number): Cell {
  const onBoard = x >= 0 && x < BOARD_SIDE && y >= 0 && y < BOARD_SIDE;
  return onBoard ? y * BOARD_SIDE + x : OFF_BOARD;
}

export function pointOf(cell: Cell): Point {
  return { x: cell % BOARD_SIDE, y: Math.floor(cell / BOARD_SIDE) };
}

/** The neighbour of a cell on the board, or `OFF_BOARD`. */
export function nextCell(cell: Cell, heading: Heading): Cell {
  return NEXT_CELLS[cell * 4 + heading]!;
}

/** What to add to a cell to go one further, short of the edge. */
export function stepOf(heading: Heading): number {
  if (heading === UP) return -BOARD_SIDE;
  if (heading === DOWN) return BOARD_SIDE;
  return heading === RIGHT ? 1 : -1;
}

/** The last cell on the board, going from `cell`. A cell's hex digits are its y and its x. */
export function edgeCell(cell: Cell, heading: Heading): Cell {
  if (heading === UP) return cell & 0x0f;
  if (heading === DOWN) return cell | 0xf0;
  return heading === RIGHT ? cell | 0x0f : cell & 0xf0;
}

export function opposite(heading: Heading): Heading {
  return (heading ^ 2) as Heading;
}

/** Swaps x and y, which turns reading order into column order and back. */
export function transposed(cell: Cell): Cell {
  return (cell % BOARD_SIDE) * BOARD_SIDE + Math.floor(cell / BOARD_SIDE);
}

/** As players name it: `A1` to `P16`. */
export function cellName(cell: Cell): string {
  const { x, y } = pointOf(cell);
  return `${COLUMN_LETTERS[x]}${y + 1}`;
}

export function cellNamed(name: string): Cell | undefined {
  const match = /^([A-P])(1[0-6]|[1-9])$/.exec(name.toUpperCase());
  return match ? cellAt(COLUMN_LETTERS.indexOf(match[1]!), Number(match[2]) - 1) : undefined;
}

function tabulateNextCells(): Uint16Array {
  const table = new Uint16Array(CELL_COUNT * 4);
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const { x, y } = pointOf(cell);
    table[cell * 4 + UP] = cellAt(x, y - 1);
    table[cell * 4 + RIGHT] = cellAt(x + 1, y);
    table[cell * 4 + DOWN] = cellAt(x, y + 1);
    table[cell * 4 + LEFT] = cellAt(x - 1, y);
  }
  return table;
}
