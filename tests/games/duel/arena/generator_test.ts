import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { type Battle, isCleared } from "../../../../lib/games/duel/arena/rules/battle.ts";
import { TANKS } from "../../../../lib/games/duel/arena/rules/builds.ts";
import {
  type Course,
  courseOf,
  twistOf,
  TWISTS,
} from "../../../../lib/games/duel/arena/rules/course.ts";
import {
  makeRound,
  makeRounds,
  type Round,
} from "../../../../lib/games/duel/arena/rules/generator.ts";
import {
  makeKeys,
  roundOfText,
  textOfRound,
} from "../../../../lib/games/duel/arena/rules/notation.ts";
import { recipeFor } from "../../../../lib/games/duel/arena/rules/recipes.ts";
import { Search } from "../../../../lib/games/duel/arena/rules/search.ts";
import { playOut } from "../../../../lib/games/duel/arena/rules/turn.ts";
import { after, battleOf } from "./battles.ts";

const COURSE = courseOf(7);
/** A whole run, and one round beyond it. */
const ROUNDS = Array.from({ length: 16 }, (_, index) => makeRound(COURSE, index + 1));

function assertWonOnLastKey({ start, win }: Round) {
  const turns = playOut(start, win);
  assertEquals([turns.length, isCleared(turns.at(-1)!.battle)], [win.length, true]);
}

function titlesOf(course = COURSE): string[] {
  return Array.from({ length: 15 }, (_, index) => recipeFor(course, index + 1).title);
}

Deno.test("Search finds the shortest win, or that there is none", () => {
  const winOf = (...rows: string[]) => {
    const battle = battleOf(...rows);
    return new Search(battle.field).findWin(battle, 50, 9);
  };
  assertEquals(makeKeys(winOf("@^. | ", "####Sv")!), "df");
  assertEquals([winOf("@^. . G^"), winOf("@>##S^")], [undefined, undefined]);
});

Deno.test("each round is cleared by its par win, on the last key", () => {
  ROUNDS.forEach(assertWonOnLastKey);
});

Deno.test("par is for the tank as it is built, on the field that the plain tank can win", () => {
  const builds = TANKS.map((tank) => ({ tank, upgrades: ["lance", "recoil"] as const }));
  const rounds = makeRounds(COURSE, 6, builds);
  rounds.forEach(assertWonOnLastKey);
  assertEquals(rounds.map(({ start }) => start.rules.build), builds);
  assertEquals(rounds.map(({ start }) => start.field), builds.map(() => ROUNDS[5]!.start.field));
});

Deno.test("a player who waits out the first two turns is not destroyed", () => {
  for (const { start } of ROUNDS) assertEquals(after(start, "..").state, "alive");
});

Deno.test("a run has three zones with a boss each, every goal, and arrivals from round 4", () => {
  const bosses = ROUNDS.filter(({ start }) => start.rules.goal.kind === "boss");
  assertEquals(bosses.map(({ number, zone }) => `${number} ${zone}`), [
    "5 yard",
    "10 docks",
    "15 glassworks",
  ]);
  assertEquals(
    new Set(ROUNDS.map(({ start }) => start.rules.goal.kind)),
    new Set(["destroy", "flag", "defend", "cores", "boss"]),
  );
  for (const { number, start } of ROUNDS) {
    assertEquals(start.rules.arrivals !== undefined, number > 3);
  }
});

Deno.test("runs differ in kind, and lessons are only for a player who has not cleared them", () => {
  assert(new Set([1, 2, 3, 4, 5].map((seed) => titlesOf(courseOf(seed)).join())).size === 5);
  const lessons = (changes = {}) =>
    [1, 2, 3].filter((number) => recipeFor(courseOf(7, changes), number).teaches);
  assertEquals([{}, { taught: 2 }, { tier: 2 }, { isDaily: true }].map(lessons), [
    [1, 2, 3],
    [3],
    [],
    [],
  ]);
});

Deno.test("a lesson's hunter is not shut in", () => {
  const { start } = makeRound(courseOf(77), 3);
  const cellIn = ({ enemies }: Battle) => enemies.find(({ kind }) => kind === "hunter")!.cell;
  assertNotEquals(cellIn(after(start, "....")), cellIn(start));
});

Deno.test("on tier 1 and in a day's run, arrivals are later in the first three rounds", () => {
  const delays = (changes: Partial<Course>) =>
    [1, 3, 4].map((number) => {
      const course = courseOf(7, changes);
      return recipeFor(course, number).waves![0] -
        recipeFor({ ...course, tier: 2 }, number).waves![0];
    });
  assertEquals([delays({ taught: 3 }), delays({ isDaily: true })], [[3, 3, 0], [3, 3, 0]]);
});

Deno.test("tier 3 brings one more enemy, and tier 4 arrivals sooner", () => {
  const [second, third, fourth] = [2, 3, 4].map((tier) => recipeFor(courseOf(7, { tier }), 4));
  assertEquals([third!.enemies.length, third!.waves], [second!.enemies.length + 1, second!.waves]);
  assertEquals([fourth!.waves![0], fourth!.enemies], [third!.waves![0] - 1, third!.enemies]);
});

Deno.test("a day has a twist, and a field that its date as a seed does not give", () => {
  const days = TWISTS.map((_, index) => courseOf(20261221 + index, { isDaily: true }));
  assertEquals(new Set(days.map(twistOf)).size, TWISTS.length);
  for (const day of days) assertWonOnLastKey(makeRound(day, 1));
  assertNotEquals(makeRound(days[0]!, 4).start.field, makeRound(courseOf(20261221), 4).start.field);
});

Deno.test("a round is fixed by its course and its number", () => {
  assertEquals(makeRound(COURSE, 9), ROUNDS[8]);
  assertNotEquals(makeRound(courseOf(8), 9), ROUNDS[8]);
});

Deno.test("a course keeps its rounds, so that a day's run and its codes are shared", () => {
  // If these must change, so must the edition in run_code.ts.
  assertEquals([0, 5, 14].map((index) => makeKeys(ROUNDS[index]!.win)), [
    "afaaawfaaaawf",
    "s.saffasfsaadfaaaaaawf",
    "wdfsfssaadf.fssswff",
  ]);
});

Deno.test("a round comes back from its text", () => {
  for (const round of ROUNDS) assertEquals(roundOfText(textOfRound(round)), round);
});
