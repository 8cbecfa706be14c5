import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import {
  type Direction,
  rotate2D,
  rotate2DInts,
  Tile,
  Twos,
} from "../../../lib/games/twos/model.ts";
import { boardOf, valuesOf } from "../../../lib/games/twos/rules/moves.ts";
import { anyDirection, anyValues, SEEDED, sum } from "./boards.ts";

function modelOf(values: number[][]): Twos {
  const model = new Twos(values.length);
  model.board = boardOf(values);
  return model;
}

function afterCollapse(values: number[][], direction: Direction): number[][] {
  const model = modelOf(values);
  model.collapse(direction);
  return valuesOf(model.board);
}

Deno.test("Tile starts at the origin and equals by value alone", () => {
  const moved = Object.assign(new Tile(8), { lastRow: 2, lastCol: 3 });
  assertEquals({ ...new Tile(8) }, { val: 8, lastRow: 0, lastCol: 0 });
  assert(moved.equals(new Tile(8)));
  assert(!moved.equals(new Tile(4)));
});

Deno.test("Twos starts blank, four by four unless told otherwise", () => {
  assertEquals(valuesOf(new Twos().board), Array(4).fill([0, 0, 0, 0]));
  assertEquals(valuesOf(new Twos(3).board), Array(3).fill([0, 0, 0]));
});

Deno.test("rotate2D turns a quarter clockwise and leaves its input alone", () => {
  const input = [["a", "b"], ["c", "d"]];
  assertEquals(rotate2D(input), [["c", "a"], ["d", "b"]]);
  assertEquals(input, [["a", "b"], ["c", "d"]]);
  assertEquals(rotate2D([]), []);
  assertEquals(rotate2DInts([[1, 2, 3], [4, 5, 6], [7, 8, 9]]), [[7, 4, 1], [8, 5, 2], [9, 6, 3]]);
});

Deno.test("shiftLeft drops blanks and joins in one pass from the left", () => {
  const model = modelOf([[2, 2, 2, 2], [0, 2, 2, 2], [8, 8, 16, 0], [4, 0, 0, 4]]);
  model.shiftLeft();
  assertEquals(valuesOf(model.board), [[4, 4, 0, 0], [4, 2, 0, 0], [16, 16, 0, 0], [8, 0, 0, 0]]);
});

Deno.test("shiftLeft copes with a board that holds the same Tile many times", () => {
  const model = new Twos(3);
  model.board = Array(3).fill(Array(3).fill(new Tile(2)));
  model.shiftLeft();
  assertEquals(valuesOf(model.board), Array(3).fill([4, 2, 0]));
});

Deno.test("collapse joins from the side it moves toward", () => {
  const values = [[2, 2, 2], [2, 0, 0], [2, 0, 4]];
  assertEquals(afterCollapse(values, "left"), [[4, 2, 0], [2, 0, 0], [2, 4, 0]]);
  assertEquals(afterCollapse(values, "right"), [[0, 2, 4], [0, 0, 2], [0, 2, 4]]);
  assertEquals(afterCollapse(values, "up"), [[4, 2, 2], [2, 0, 4], [0, 0, 0]]);
  assertEquals(afterCollapse(values, "down"), [[0, 0, 0], [2, 0, 2], [4, 2, 4]]);
});

Deno.test("collapse gives a joined tile the origin of the one that travelled farther", () => {
  const model = modelOf([[0, 2, 0], [0, 2, 8], [0, 0, 0]]);
  model.collapse("down");
  assertEquals({ ...model.board[2]![1] }, { val: 4, lastRow: 0, lastCol: 1 });
  assertEquals({ ...model.board[2]![2] }, { val: 8, lastRow: 1, lastCol: 2 });
});

Deno.test("four rotations are the identity", async () => {
  await fc.assert(
    fc.property(anyValues, (values) => {
      const model = modelOf(values);
      for (let turn = 0; turn < 4; turn++) model.rightRotate();
      assertEquals(valuesOf(model.board), values);
    }),
    SEEDED,
  );
});

Deno.test("collapse keeps the sum of the tiles", async () => {
  await fc.assert(
    fc.property(anyValues, anyDirection, (values, direction) => {
      assertEquals(sum(afterCollapse(values, direction)), sum(values));
    }),
    SEEDED,
  );
});

Deno.test("collapse joins no tile twice", async () => {
  await fc.assert(
    fc.property(anyValues, anyDirection, (values, direction) => {
      const model = modelOf(values);
      model.collapse(direction);
      for (const { val, lastRow, lastCol } of model.board.flat().filter((tile) => tile.val > 0)) {
        assert([1, 2].includes(val / values[lastRow]![lastCol]!));
      }
    }),
    SEEDED,
  );
});
