import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { Random } from "../../../../lib/core/random.ts";
import { outcomeOf, type Side } from "../../../../lib/games/duel/versus/rules/round.ts";
import { Timeline } from "../../../../lib/games/duel/versus/rules/timeline.ts";

const idle = (ticks: number) => Array<string>(ticks).fill("");

Deno.test("a side's own key shows at once, and a late one of the other's is rolled in", () => {
  const timeline = new Timeline({ seed: 1, tick: 0 });
  const facings = () => timeline.guess(0).round.fighters.map(({ facing }) => facing);
  timeline.add(0, [...idle(50), "w"]);
  assertEquals(facings(), ["up", "left"]);
  timeline.add(1, [...idle(45), "s"]);
  assertEquals([facings(), timeline.settledTicks], [["up", "down"], 46]);
});

Deno.test("however keys arrive, the match is the same, and no point is shown before it is sure", () => {
  const random = new Random(1);
  const keys = [0, 1].map(() => Array.from({ length: 9000 }, () => random.pick([..."wasdf", ""])));
  const [atOnce, piecemeal] = [0, 1].map(() => new Timeline({ seed: 1, tick: 0 })) as [
    Timeline,
    Timeline,
  ];
  for (const side of [0, 1] as const) atOnce.add(side, keys[side]!);
  while (piecemeal.settledTicks < 9000) {
    const side = Number(piecemeal.ticksOf(0) > piecemeal.ticksOf(1)) as Side;
    const from = piecemeal.ticksOf(side);
    piecemeal.add(side, keys[side]!.slice(from, from + random.integer(1, 20)));
    const [shown, { match }] = [piecemeal.guess(side), piecemeal.settled];
    assertEquals(shown.wins, match.wins);
    if (outcomeOf(shown.round) !== undefined) assertEquals(shown.round, match.round);
  }
  assert(atOnce.settled.match.isOver);
  assertEquals([piecemeal.settled, piecemeal.hashes], [atOnce.settled, atOnce.hashes]);

  atOnce.add(0, ["r", ""]);
  atOnce.add(1, [""]);
  assert(atOnce.settled.match.isOver, "one side cannot start a rematch");
  atOnce.add(1, ["r"]);
  assertEquals([atOnce.settled.match.wins, atOnce.origin.tick], [[0, 0], 9002]);
  assertNotEquals(atOnce.origin.seed, 1);
});
