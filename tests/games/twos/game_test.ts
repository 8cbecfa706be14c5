import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../lib/core/input_error.ts";
import { STRETCH, TwosGame } from "../../../lib/games/twos/rules/game.ts";
import { anyDirection, longGame, positionOf, SEEDED } from "./boards.ts";

Deno.test("TwosGame gives the same tile for the same move after an undo", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.array(anyDirection, { maxLength: 20 }), (seed, directions) => {
      const game = TwosGame.start(4, seed);
      for (const direction of directions) {
        const move = game.play(direction);
        if (move === undefined) continue;
        assertEquals(game.undo(), direction);
        assertEquals(game.position, move.before);
        assertEquals(game.play(direction), move);
      }
    }),
    { ...SEEDED, numRuns: 50 },
  );
});

Deno.test("TwosGame undoes across checkpoints, all the way to the start", () => {
  const played = longGame(2 * STRETCH + 5);
  const game = new TwosGame(1, played.checkpoints, played.moves);
  assertEquals(game.position, played.position);
  for (const length of [2 * STRETCH, 2 * STRETCH - 1, STRETCH - 1, 0]) {
    while (game.moveCount > length) game.undo();
    const expected = longGame(length);
    assertEquals(game.position, expected.position);
    assertEquals(game.checkpoints.length, expected.checkpoints.length);
  }
  assertEquals(game.undo(), undefined);
});

Deno.test("TwosGame refuses moves that cannot have been played", () => {
  const start = positionOf([[2, 0, 0], [0, 0, 0], [0, 0, 0]]);
  assertThrows(() => new TwosGame(1, [start], "l"), InputError, "move is impossible");
  assertThrows(() => new TwosGame(1, []), InputError, "checkpoints");
});
