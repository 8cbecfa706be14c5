import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import type { Direction } from "../../../lib/core/grid.ts";
import { boardCost } from "../../../lib/games/twos/advisor/cost.ts";
import {
  countBlanks,
  fillTables,
  pack as packRanks,
  packedCost,
  slideLeft,
  slideRight,
  transposedBottom,
  transposedTop,
} from "../../../lib/games/twos/advisor/packed_board.ts";
import { ranksOf, slide } from "../../../lib/games/twos/advisor/ranks.ts";
import { bestMove, searchBestMove } from "../../../lib/games/twos/advisor/search.ts";
import { selfPlay } from "../../../lib/games/twos/advisor/self_play.ts";
import { rotate2D } from "../../../lib/games/twos/model.ts";
import {
  boardOf,
  collapsed,
  isOver,
  makeMove,
  startPosition,
  valuesOf,
} from "../../../lib/games/twos/rules/moves.ts";
import { anyDirection, anyValues, SEEDED, square } from "./boards.ts";

const packable = square(4, fc.constantFrom(0, 0, 2, 2, 4, 8, 128, 256, 16384));

function pack(values: number[][]) {
  return packRanks(ranksOf(boardOf(values)));
}

function transposed([top, bottom]: [number, number]): [number, number] {
  return [transposedTop(top, bottom), transposedBottom(top, bottom)];
}

function packedMove(halves: [number, number], direction: Direction): [number, number] {
  if (direction === "up") return transposed(packedMove(transposed(halves), "left"));
  if (direction === "down") return transposed(packedMove(transposed(halves), "right"));
  const sideways = direction === "left" ? slideLeft : slideRight;
  return [sideways(halves[0]), sideways(halves[1])];
}

Deno.test("the packed board moves exactly as the model does", async () => {
  Array.from(fillTables());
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

Deno.test("packedCost is the same however the board is turned or mirrored", async () => {
  Array.from(fillTables());
  await fc.assert(
    fc.property(packable, (values) => {
      assertEquals(packedCost(...pack(rotate2D(values))), packedCost(...pack(values)));
      assertEquals(packedCost(...transposed(pack(values))), packedCost(...pack(values)));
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
  const forward = boards.map((board) => bestMove(board));
  assertEquals(boards.toReversed().map((board) => bestMove(board)).toReversed(), forward);
});

Deno.test("ranks slide exactly as the model does, on every size", async () => {
  await fc.assert(
    fc.property(anyValues, anyDirection, (values, direction) => {
      const board = boardOf(values);
      const expected = collapsed(board, direction);
      assertEquals(slide(ranksOf(board), board.length, direction), expected && ranksOf(expected));
    }),
    SEEDED,
  );
});

Deno.test("a board costs the same packed and unpacked", async () => {
  Array.from(fillTables());
  await fc.assert(
    fc.property(packable, (values) => {
      assertEquals(packedCost(...pack(values)), boardCost(ranksOf(boardOf(values)), 4));
    }),
    SEEDED,
  );
});

/** The first letter of each move that the first release made on seed 1. */
const RELEASED_MOVES = [
  "rurrlrudrrrrrrrdlldrrrrrdrddldrdlddrrurdrrrddrdldurrrduruuuuuuuuuuuurduuuuruluur",
  "rlrurrrrrrrululurrrruuuuurrrrurrrruurrrrududdruluurulrurduddruurrudddrurrudrddrd",
  "drrdddruurduururruurduuurrrrrddrdrrrrdrrrddrurudrurruddurruruudrdrddrrrrrrrurruu",
  "rurrrudrudurrdrdrdruruudrdrrdrruudddrddddrrrddrrrrrurdddrrddddrdrrrrdddrddrddrrr",
  "druruudurudrddlrddrldrrllrlrdrduurrurddulrdrdrldlddrddddrrlrdrldlldlllddllllddrl",
].join("");

Deno.test("effort 1 plays a seed move for move as it always has", () => {
  let position = startPosition(4, 1);
  const moves = Array.from(RELEASED_MOVES, () => {
    const direction = bestMove(position.board, 1)!;
    position = makeMove(position, direction)!.after;
    return direction[0];
  });
  assertEquals(moves.join(""), RELEASED_MOVES);
});

Deno.test("bestMove is legal on every size and at every effort", async () => {
  await fc.assert(
    fc.property(anyValues, fc.integer({ min: 1, max: 5 }), (values, effort) => {
      const board = boardOf(values);
      const direction = bestMove(board, effort);
      assert(direction === undefined ? isOver(board) : collapsed(board, direction) !== undefined);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

Deno.test("a greater effort searches longer, in more slices, and can be dropped half way", () => {
  const board = boardOf([[8192, 4096, 2048, 1024], [4, 128, 256, 512], [2, 8, 2, 16], [
    0,
    2,
    0,
    0,
  ]]);
  const expected = bestMove(board, 2);
  const slices = [1, 3, 5].map((effort) => [...searchBestMove(board, effort)].length);
  assert(slices[0]! < slices[1]! && slices[1]! < slices[2]!, String(slices));
  assert(!searchBestMove(board, 5).next().done);
  assertEquals(bestMove(board, 2), expected);
});

Deno.test("selfPlay gets far on 3 x 3, and says when it was stopped on a large board", () => {
  const small = selfPlay({ size: 3, seed: 1, effort: 1 });
  assert(small.largestTile >= 128 && !("unfinished" in small), JSON.stringify(small));
  const large = selfPlay({ size: 8, seed: 1, effort: 1, maxMoves: 30 });
  assertEquals([large.moves, large.unfinished], [30, true]);
});
