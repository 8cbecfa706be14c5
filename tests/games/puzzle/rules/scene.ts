/** Small boards for tests, drawn in the top left corner of a board that is otherwise solid. */
import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import {
  type Cell,
  CELL_COUNT,
  cellAt,
  cellNamed,
} from "../../../../lib/games/puzzle/rules/board.ts";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { letterRows } from "../../../../lib/games/puzzle/rules/level.ts";
import { pieceOfLetter, SOLID, TANK_START } from "../../../../lib/games/puzzle/rules/pieces.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";

/** `picture` is rows of letters with white space between them. */
export function cellsOf(picture: string): Uint8Array {
  const cells = new Uint8Array(CELL_COUNT).fill(SOLID);
  rowsOf(picture).forEach((row, y) => {
    [...row].forEach((letter, x) => cells[cellAt(x, y)] = pieceOfLetter(letter)!);
  });
  return cells;
}

/** The position after `keys`. The tank starts facing up. */
export function play(picture: string, keys = ""): Position {
  const position = Position.of({ cells: cellsOf(picture) });
  playKeys(position, keys);
  return position;
}

/** Compares the corner that `picture` covers. `T` is the tank, over whatever is in its cell. */
export function assertShows(position: Position, picture: string): void {
  const expected = rowsOf(picture);
  const rows = letterRows((cell) => cell === position.tank ? TANK_START : position.pieceAt(cell));
  assertEquals(expected.map((row, y) => rows[y]!.slice(0, row.length)), expected);
}

export function at(name: string): Cell {
  return cellNamed(name)!;
}

/** Boards on which much happens: half ground and ice, and the rest any piece. */
export const anyBoard: fc.Arbitrary<Uint8Array> = fc
  .array(fc.constantFrom(..."..............========--F~#BBB%^>v<qeczwdsa*QECZ0011T"), {
    minLength: CELL_COUNT,
    maxLength: CELL_COUNT,
  })
  .map((letters) => Uint8Array.from(letters, (letter) => pieceOfLetter(letter)!));

export const anyKeys: fc.Arbitrary<string> = fc
  .array(fc.constantFrom(..."UDLRF"), { maxLength: 60, size: "max" })
  .map((letters) => letters.join(""));

function rowsOf(picture: string): string[] {
  return picture.trim().split(/\s+/);
}
