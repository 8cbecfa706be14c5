import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { MoveLog } from "../../lib/core/move_log.ts";

Deno.test("MoveLog is always at the moves that stand, and never replays more than a stretch", () => {
  const steps = fc.array(fc.oneof(fc.constantFrom("a", "b", "cd"), fc.nat(12)), { maxLength: 60 });
  fc.assert(
    fc.property(steps, (steps) => {
      let played = 0;
      const play = (position: string, move: string) => (played++, position + move);
      const log = new MoveLog({ stretch: 4, play }, [""]);
      for (const step of steps) {
        played = 0;
        if (typeof step === "string") log.add(step);
        else log.seek(Math.min(step, log.moves.length));
        assertEquals(log.position, log.moves.slice(0, log.taken));
        assertEquals(log.checkpoints.at(-1), log.moves.slice(0, log.taken - log.taken % 4));
        assert(played < 4);
      }
    }),
    { seed: 1 },
  );
});

Deno.test("MoveLog replays each move once at most in a run of undos", () => {
  let played = 0;
  const play = (position: number) => (played++, position + 1);
  const log = new MoveLog({ stretch: 10, play }, [0], "a".repeat(35));
  played = 0;
  for (let taken = 34; taken >= 0; taken--) {
    log.seek(taken);
    assertEquals(log.position, taken);
  }
  assert(played < 35);
});
