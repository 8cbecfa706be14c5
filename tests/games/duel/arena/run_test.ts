import { assert, assertEquals } from "@std/assert";
import { parseKeys } from "../../../../lib/games/duel/arena/rules/notation.ts";
import {
  dayOfSeed,
  gadgetsOnOffer,
  goOn as goOnTo,
  loseLife,
  play,
  type Run,
  seedOfDay,
  starsFor,
  startRun,
  takeGadget,
} from "../../../../lib/games/duel/arena/rules/run.ts";
import { tinyRound } from "./battles.ts";

function runAt(number: number, changes: Partial<Run> = {}): Run {
  return { ...startRun(1, "free", tinyRound(number)), ...changes };
}

function goOn(run: Run): Run {
  return goOnTo(run, () => tinyRound(run.attempt.round.number + 1));
}

function after(run: Run, keys: string): Run {
  return parseKeys(keys).reduce((soFar, action) => play(soFar, action)!, run);
}

Deno.test("starsFor gives three for par or better, and two within half as much again", () => {
  const stars = [9, 10, 11, 15, 16].map((turns) => starsFor({ turns, par: 10 }));
  assertEquals(stars, [3, 3, 2, 2, 1]);
});

Deno.test("a death costs a life and starts the same round again, until none is left", () => {
  const dead = after(runAt(4), "s");
  assertEquals([dead.stage, dead.lives, play(dead, "wait")], ["destroyed", 2, undefined]);
  assertEquals(goOn(dead).attempt, runAt(4).attempt);
  assertEquals(goOn(loseLife(runAt(4, { lives: 1 }))).stage, "ended");
});

Deno.test("three stars at the first attempt win back a life, up to five", () => {
  const lives = (run: Run, keys: string) => after(run, keys).lives;
  assertEquals(lives(runAt(1), "df"), 4);
  assertEquals(lives(runAt(1), ".df"), 3);
  assertEquals(lives(goOn(after(runAt(1), "s")), "df"), 2);
  assertEquals(lives(runAt(1, { lives: 5 }), "df"), 5);
});

Deno.test("a gadget is offered after every third round, and victory comes after the 15th", () => {
  const stages = [1, 3, 14, 15, 18].map((number) => goOn(after(runAt(number), "df")).stage);
  assertEquals(stages, ["playing", "choosing", "playing", "won", "choosing"]);
  assertEquals(goOn(goOn(after(runAt(15), "df"))).stage, "choosing");
});

Deno.test("the two gadgets on offer differ, and a fourth pushes out the oldest", () => {
  for (let seed = 0; seed < 20; seed++) {
    assertEquals(new Set(gadgetsOnOffer(runAt(3, { seed }))).size, 2);
  }
  const full = runAt(3, { gadgets: ["mirror", "shield", "pierce"] });
  assertEquals(takeGadget(full, "shield", tinyRound(4)).gadgets, ["shield", "pierce", "shield"]);
});

Deno.test("a gadget is used once and leaves a gap, and raising a shield takes no turn", () => {
  const run = play(runAt(4, { gadgets: ["shield", "pierce", "shield"] }), "shield", 2)!;
  assertEquals([run.gadgets, run.attempt.turns], [["shield", "pierce", null], 0]);
  assertEquals(play(run, "pierce", 2), undefined);
});

Deno.test("practice costs no lives, and stays on its round", () => {
  const run = runAt(6, { mode: "practice" });
  assertEquals(after(run, "s").lives, run.lives);
  assertEquals(goOn(after(run, "df")).attempt, run.attempt);
});

Deno.test("a day and its seed give each other", () => {
  assert(seedOfDay("2026-01-05") !== seedOfDay("2026-05-01"));
  assertEquals(dayOfSeed(seedOfDay("2026-01-05")), "2026-01-05");
});
