import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { firstAction } from "../../../../lib/games/puzzle/play/advisor.ts";
import { Attempt } from "../../../../lib/games/puzzle/play/attempt.ts";
import { safeRoute, shotToward } from "../../../../lib/games/puzzle/play/steering.ts";
import { cellNamed } from "../../../../lib/games/puzzle/rules/board.ts";
import { playKeys } from "../../../../lib/games/puzzle/rules/engine.ts";
import { Position } from "../../../../lib/games/puzzle/rules/position.ts";
import { levelOf } from "./table.ts";

const YARD = levelOf("Yard", ["T.B.%", ".%.B.", "..c.."]);

function start(rows: string[]) {
  return Position.of(levelOf("", rows));
}

Deno.test("Attempt stands where its keys lead, after any mix of play, restart, undo and redo", async () => {
  const run = fc.string({
    unit: fc.constantFrom(..."UDLRF"),
    minLength: 1,
    maxLength: 90,
    size: "max",
  });
  const actions = fc.array(fc.oneof(run, fc.constantFrom("undo", "redo", "restart")), {
    maxLength: 30,
    size: "max",
  });
  await fc.assert(
    fc.property(actions, (list) => {
      const attempt = new Attempt(Position.of(YARD));
      let past = [""];
      let at = 0;
      for (const action of list) {
        if (action === "undo") assertEquals(attempt.undo(), at > 0 && at-- > 0);
        else if (action === "redo") assertEquals(attempt.redo(), at < past.length - 1 && ++at > 0);
        else {
          // Over 20 undone steps stay, and the way to here is played again after them.
          const steps = past.map((keys, index) => keys ? keys.length - past[index - 1]!.length : 1);
          if (steps.slice(at + 1).reduce((sum, count) => sum + count, 0) > 20) {
            past = [...past, ...past.slice(past.lastIndexOf("", at), at + 1)];
            at = past.length - 1;
          }
          if (action === "restart") attempt.restart();
          else attempt.play(action);
          past = [...past.slice(0, at + 1), action === "restart" ? "" : past[at] + action];
          at++;
        }
        const expected = Position.of(YARD);
        playKeys(expected, past[at]!);
        assertEquals(attempt.keys, past[at]);
        assert(attempt.position.equals(expected));
        assertEquals(attempt.position.moves, expected.moves);
      }
      assert(new Attempt(Position.of(YARD), attempt.state).position.equals(attempt.position));
    }),
    { seed: 7, numRuns: 60 },
  );
});

Deno.test("safeRoute goes round water and lines of fire, in the fewest moves", () => {
  const position = start([
    "T~.",
    "...",
    "...",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "...^",
  ]);
  assertEquals(playKeys(position, safeRoute(position, cellNamed("C1")!)!) > 0, true);
  assertEquals([position.tank, position.moves], [cellNamed("C1"), 4]);
  assertEquals(safeRoute(position, cellNamed("E1")!), undefined);
  assertEquals(safeRoute(position, cellNamed("B1")!), undefined);
});

Deno.test("safeRoute melts no thin ice and does not win on the way", () => {
  assertEquals(safeRoute(start(["T-.#", "####"]), cellNamed("C1")!), undefined);
  assertEquals(safeRoute(start(["TF.#", "####"]), cellNamed("C1")!), undefined);
  assertEquals(safeRoute(start(["TF.#", "####"]), cellNamed("B1")!), "RR");
});

Deno.test("shotToward turns only when it must", () => {
  const position = start(["", "", ".T"]);
  assertEquals(["B1", "H4", "A9", "B3"].map((name) => shotToward(position, cellNamed(name)!)), [
    "F",
    "RF",
    "DF",
    "F",
  ]);
});

Deno.test("firstAction tells a turn from a drive", () => {
  assertEquals(
    ["UUUF", "RRRU", "RF", "LU", "FFU"].map((route) => firstAction(start(["T"]), route)),
    [
      "drive up 3 times",
      "turn right, then drive twice",
      "turn right, then fire",
      "turn left",
      "fire twice",
    ],
  );
});
