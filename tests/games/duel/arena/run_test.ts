import { assert, assertEquals } from "@std/assert";
import { parseKeys } from "../../../../lib/games/duel/arena/rules/notation.ts";
import { WAYS } from "../../../../lib/games/duel/arena/rules/battle.ts";
import { courseOf, dayOfSeed, seedOfDay } from "../../../../lib/games/duel/arena/rules/course.ts";
import { climbed, FOOT_OF_THE_LADDER } from "../../../../lib/games/duel/arena/rules/ladder.ts";
import { withBuild } from "../../../../lib/games/duel/arena/rules/setup.ts";
import {
  buildOf,
  giveUp,
  goOn as goOnTo,
  play,
  type Run,
  starsFor,
  startRun,
  takeUpgrade,
  upgradesOnOffer,
} from "../../../../lib/games/duel/arena/rules/run.ts";
import { battleOn, built, tinyRound } from "./battles.ts";

function runAt(number: number, changes: Partial<Run> = {}): Run {
  return { ...startRun(courseOf(1), "free", tinyRound(number)), ...changes };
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
  assertEquals(goOn(giveUp(runAt(4, { lives: 1 }))).stage, "ended");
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

Deno.test("a boss beaten at the first attempt wins back a lost life, but not from tier 2", () => {
  const start = battleOn({ ...built(), goal: { kind: "boss" } }, "@>W^");
  const last = { ...start, enemies: [{ ...start.enemies[0]!, scars: WAYS.slice(1, 4) }] };
  const lives = (changes: Partial<Run>) =>
    after(
      { ...startRun(courseOf(1), "free", { number: 5, start: last, win: [] }), ...changes },
      "f",
    ).lives;
  assertEquals([lives({ lives: 2 }), lives({}), lives({ lives: 2, deaths: 1 })], [3, 3, 2]);
  assertEquals(lives({ lives: 2, course: courseOf(1, { tier: 2 }) }), 2);
  assertEquals(after(runAt(1, { lives: 2 }), "df").lives, 2);
});

Deno.test("an upgrade is offered after every other round, or every fourth on tier 5", () => {
  const stages = (tier: number) =>
    [1, 2, 4, 15].map((number) =>
      goOn(after(runAt(number, { course: courseOf(1, { tier }) }), "df")).stage
    );
  assertEquals(stages(1), ["playing", "choosing", "choosing", "won"]);
  assertEquals(stages(5), ["playing", "playing", "choosing", "won"]);
});

Deno.test("an offer has three upgrades that the tank lacks, and the one picked lasts", () => {
  const offered = goOn(after(runAt(2), "df"));
  const offer = upgradesOnOffer(offered);
  const round = tinyRound(4);
  const run = takeUpgrade(
    offered,
    2,
    (build) => ({ ...round, start: withBuild(round.start, build) }),
  )!;
  assertEquals([new Set(offer).size, buildOf(run).upgrades], [3, [offer[2]]]);
  for (let seed = 0; seed < 20; seed++) {
    assert(!upgradesOnOffer({ ...run, course: courseOf(seed) }).includes(offer[2]!));
  }
});

Deno.test("a find is taken once a round, into the first gap, and waits while there is none", () => {
  const start = battleOn(built(), "@>. ##Sv");
  const round = { number: 4, start, win: [], find: { cell: 8, gadget: "pierce" } } as const;
  const found = (gadgets: Run["gadgets"]) =>
    after({ ...startRun(courseOf(1), "free", round), gadgets }, "d");
  assertEquals(found([null, "shield"]).gadgets, ["pierce", "shield"]);
  assertEquals(after(goOn(giveUp(found([]))), "d").gadgets, ["pierce"]);
  assertEquals(found(["shield", "shield", "mirror"]).hasFound, false);
});

Deno.test("deeds open tanks, and a win opens the next tier", () => {
  const opened = (terms: object, keys: string, ...rows: string[]) => {
    const round = { number: 4, start: battleOn(terms, ...rows), win: parseKeys(keys) };
    return climbed(FOOT_OF_THE_LADDER, after(startRun(courseOf(1), "free", round), keys)).tanks
      .slice(1);
  };
  assertEquals(opened({}, "f", "@>Sv"), []);
  assertEquals(opened({ goal: { kind: "flag", cell: 6 } }, "d", "@>. "), ["scout"]);
  assertEquals(opened({}, "ff", "@>[]SvSv"), ["bull"]);
  assertEquals(opened({}, "fff", "@>| ", "##S>", "##S>", "##S>"), ["prism"]);
  const results = Array(14).fill({ turns: 9, par: 9, deaths: 0 });
  const won = after(runAt(15, { results, course: courseOf(1, { tier: 2 }) }), "df");
  assertEquals(climbed(FOOT_OF_THE_LADDER, won), { taught: 3, tier: 3, tanks: ["standard"] });
});
