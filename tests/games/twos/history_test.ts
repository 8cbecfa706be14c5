import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../../lib/core/input_error.ts";
import { History, STRETCH } from "../../../lib/games/twos/history.ts";
import { startPosition } from "../../../lib/games/twos/rules.ts";
import { anyDirection, longHistory, positionOf, SEEDED } from "./boards.ts";

Deno.test("History gives the same tile for the same move after an undo", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.array(anyDirection, { maxLength: 20 }), (seed, directions) => {
      const history = new History([startPosition(4, seed)]);
      for (const direction of directions) {
        const move = history.play(direction);
        if (move === undefined) continue;
        assertEquals(history.undo(), direction);
        assertEquals(history.position, move.before);
        assertEquals(history.play(direction), move);
      }
    }),
    { ...SEEDED, numRuns: 50 },
  );
});

Deno.test("History undoes across checkpoints, all the way to the start", () => {
  const played = longHistory(2 * STRETCH + 5);
  const history = new History(played.checkpoints, played.moves);
  assertEquals(history.position, played.position);
  for (const length of [2 * STRETCH, 2 * STRETCH - 1, STRETCH - 1, 0]) {
    while (history.moves.length > length) history.undo();
    const expected = longHistory(length);
    assertEquals(history.position, expected.position);
    assertEquals(history.checkpoints.length, expected.checkpoints.length);
  }
  assertEquals(history.undo(), undefined);
});

Deno.test("History refuses moves that cannot have been played", () => {
  const start = positionOf([[2, 0, 0], [0, 0, 0], [0, 0, 0]]);
  assertThrows(() => new History([start], ["left"]), InputError, "move 1 is impossible");
  assertThrows(() => new History([], []), InputError, "checkpoints");
});
