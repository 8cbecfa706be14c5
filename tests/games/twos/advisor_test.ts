import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import type { Direction } from "../../../lib/core/grid.ts";
import { boardCost, fillCostTables } from "../../../lib/games/twos/advisor/cost.ts";
import {
  countBlanks,
  fillSlideTables,
  pack,
  slideLeft,
  slideRight,
  transposedBottom,
  transposedTop,
} from "../../../lib/games/twos/advisor/packed_board.ts";
import { bestMove } from "../../../lib/games/twos/advisor/search.ts";
import { rotate2D } from "../../../lib/games/twos/model.ts";
import { boardOf, collapsed, isOver, valuesOf } from "../../../lib/games/twos/rules.ts";
import { anyDirection, SEEDED, square } from "./boards.ts";

const packable = square(4, fc.constantFrom(0, 0, 2, 2, 4, 8, 128, 256, 16384));

function transposed([top, bottom]: [number, number]): [number, number] {
  return [transposedTop(top, bottom), transposedBottom(top, bottom)];
}

function packedMove(halves: [number, number], direction: Direction): [number, number] {
  if (direction === "up") return transposed(packedMove(transposed(halves), "left"));
  if (direction === "down") return transposed(packedMove(transposed(halves), "right"));
  const slide = direction === "left" ? slideLeft : slideRight;
  return [slide(halves[0]), slide(halves[1])];
}

Deno.test("the packed board moves exactly as the model does", async () => {
  fillSlideTables();
  await fc.assert(
    fc.property(packable, anyDirection, (values, direction) => {
      const board = boardOf(values);
      const expected = valuesOf(collapsed(board, direction) ?? board);
      assertEquals(packedMove(pack(values), direction), pack(expected));
      assertEquals(countBlanks(...pack(values)), values.flat().filter((value) => !value).length);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

Deno.test("boardCost is the same however the board is turned or mirrored", async () => {
  fillCostTables();
  await fc.assert(
    fc.property(packable, (values) => {
      assertEquals(boardCost(...pack(rotate2D(values))), boardCost(...pack(values)));
      assertEquals(boardCost(...transposed(pack(values))), boardCost(...pack(values)));
    }),
    SEEDED,
  );
});

Deno.test("bestMove is legal whenever a move is, even among the largest tiles", async () => {
  const crowded = square(4, fc.constantFrom(2, 4, 8, 16, 32, 64, 512, 32768, 65536, 131072));
  await fc.assert(
    fc.property(crowded, (values) => {
      const board = boardOf(values);
      const direction = bestMove(board);
      assert(direction === undefined ? isOver(board) : collapsed(board, direction) !== undefined);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

Deno.test("bestMove avoids the move that loses at once", () => {
  // After "right" the new tile lands between a 64 and a 32 and nothing can join.
  const values = [[512, 256, 128, 64], [16, 32, 64, 128], [64, 128, 16, 2], [32, 8, 4, 0]];
  assertEquals(bestMove(boardOf(values)), "down");
});

Deno.test("bestMove does not depend on what was searched before", async () => {
  const boards = (await fc.sample(packable, { seed: 1, numRuns: 20 })).map(boardOf);
  const forward = boards.map(bestMove);
  assertEquals(boards.toReversed().map(bestMove).toReversed(), forward);
});
