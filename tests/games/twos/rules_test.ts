import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import {
  isOver,
  makeMove,
  slidesOf,
  startPosition,
  valuesOf,
} from "../../../lib/games/twos/rules/moves.ts";
import { anyDirection, anyValues, positionOf, SEEDED, sum } from "./boards.ts";

Deno.test("startPosition has two tiles: a 2 nine times in ten, anywhere alike", () => {
  const hits = Array<number>(16).fill(0);
  let fours = 0;
  for (let seed = 0; seed < 4000; seed++) {
    const cells = valuesOf(startPosition(4, seed).board).flat();
    assertEquals(cells.filter((value) => value === 2 || value === 4).length, 2);
    cells.forEach((value, index) => hits[index]! += Math.sign(value));
    fours += cells.filter((value) => value === 4).length;
  }
  assert(fours > 700 && fours < 900, `${fours} of 8,000 tiles are fours`);
  assert(hits.every((count) => count > 420 && count < 580), `uneven places: ${hits}`);
});

Deno.test("makeMove scores the value of each joined tile", () => {
  const before = positionOf([[2, 2, 4, 4], [8, 0, 0, 8], [2, 4, 0, 0], [0, 0, 0, 0]], 100);
  assertEquals(makeMove(before, "left")?.after.score, 100 + 4 + 8 + 16);
});

Deno.test("makeMove adds no tile when nothing moved", () => {
  const before = positionOf([[2, 4, 0], [0, 0, 0], [0, 0, 0]]);
  assertEquals(makeMove(before, "left"), undefined);
  assertEquals(makeMove(before, "up"), undefined);
});

Deno.test("makeMove adds one tile exactly when a tile has room or a partner ahead", async () => {
  const ahead = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] } as const;
  await fc.assert(
    fc.property(anyValues, anyDirection, fc.boolean(), (cells, direction, settle) => {
      // Random boards can nearly always move, so half of them are given no blanks and no pairs.
      const values = cells.map((row, y) => row.map((value, x) => settle ? 2 << (x + y) : value));
      const [down, right] = ahead[direction];
      const canMove = values.some((row, y) =>
        row.some((value, x) =>
          value > 0 && [0, value].includes(values[y + down]?.[x + right] ?? -1)
        )
      );
      const before = positionOf(values);
      const move = makeMove(before, direction);
      assertEquals(valuesOf(before.board), values);
      assertEquals(move !== undefined, canMove);
      if (move === undefined) return;
      const after = valuesOf(move.after.board);
      assertEquals(sum(after) - sum(values), after[move.added.y]![move.added.x]);
    }),
    SEEDED,
  );
});

Deno.test("slidesOf carries every tile from where it was to where it is", async () => {
  await fc.assert(
    fc.property(anyValues, anyDirection, (values, direction) => {
      const move = makeMove(positionOf(values), direction);
      if (move === undefined) return;
      const starts = values.map((row) => row.map(() => 0));
      const ends = values.map((row) => row.map(() => 0));
      for (const { value, from, to } of slidesOf(move)) {
        starts[from.y]![from.x]! += value;
        ends[to.y]![to.x]! += value;
      }
      const after = valuesOf(move.after.board);
      after[move.added.y]![move.added.x] = 0;
      assertEquals([starts, ends], [values, after]);
    }),
    SEEDED,
  );
});

Deno.test("isOver holds only when no move changes the board", () => {
  assert(isOver(positionOf([[2, 4, 2], [4, 2, 4], [2, 4, 2]]).board));
  assert(!isOver(positionOf([[2, 4, 2], [4, 2, 8], [2, 4, 8]]).board));
  assert(!isOver(positionOf([[2, 4, 2], [4, 0, 4], [2, 4, 2]]).board));
});
