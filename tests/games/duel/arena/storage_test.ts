import { assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { InputError } from "../../../../lib/core/input_error.ts";
import { dailyOverview, overview } from "../../../../lib/games/duel/arena/view/overview.ts";
import { definition } from "../../../../lib/games/duel/arena/mod.ts";
import { readRecords, recordRun, RUN_FORMAT } from "../../../../lib/games/duel/arena/saves.ts";
import { courseOf } from "../../../../lib/games/duel/arena/rules/course.ts";
import { FOOT_OF_THE_LADDER } from "../../../../lib/games/duel/arena/rules/ladder.ts";
import { type Records, streakOn, withRun } from "../../../../lib/games/duel/arena/records.ts";
import type { ArenaScene } from "../../../../lib/games/duel/arena/scene.ts";
import { replayCode } from "../../../../lib/games/duel/arena/rules/run_code.ts";
import { startRun } from "../../../../lib/games/duel/arena/rules/run.ts";
import { parseRecord } from "../../../../lib/storage/record_format.ts";
import { projectPath } from "../../../../scripts/packages.ts";
import { FULL_COLOR, runScript, type TestContext, testContext } from "../../../support/scenes.ts";
import { tinyRound } from "./battles.ts";
import { arena, onDay, parKeys, SEED, storeRun, TINY, winOf, winRounds } from "./play.ts";

const FIXTURES = projectPath("tests/fixtures/arena");

Deno.test("a run goes on where it was left, gadgets and all", () => {
  const context = storeRun(testContext(), 4, TINY, { gadgets: ["shield", "sidestep"] });
  const left = arena({}, context).type("1d2sw");
  assertEquals(arena({}, context).rows().slice(0, 21), left.rows().slice(0, 21));
});

Deno.test("leaving does not take back a death, and a lost run is not resumed", () => {
  const context = storeRun(testContext(), 4, TINY, { lives: 2 });
  arena({}, context).type("ss");
  const game = arena({}, context);
  assertStringIncludes(game.text(), "1 life left");
  game.press("enter").type("ss");
  assertStringIncludes(arena({}, context).text(), "Round 1 of 15");
});

Deno.test("a run on another seed keeps the one in progress", () => {
  const context = storeRun(testContext(), 4, TINY);
  arena({ seed: 9, resume: false }, context).type(".");
  assertStringIncludes(arena({ seed: SEED }, context).text(), "Round 4 of 15");
});

Deno.test("a run has one place among the best, from its first cleared round on", () => {
  const context = testContext();
  const game = arena({ seed: SEED }, context).type(parKeys(1)).press("enter").type(parKeys(2));
  assertEquals(readRecords(context.store).best.map(({ stars }) => stars), [[3, 3]]);
  assertMatch(game.type("b").text(), /Best runs[^]* 1 +2 +6 +\d+ +1 +standard +\d{4}-\d\d-\d\d +5/);
});

Deno.test("the ten best are kept: by rounds, then stars, then the fewest turns", () => {
  const { store } = testContext();
  const runs = [[30], [9], [10, 30], [10], [12], [], ...Array(8).fill([40])];
  runs.forEach((turns: number[], id) => {
    const results = turns.map((count) => ({ turns: count, par: 10, deaths: 0 }));
    recordRun(store, `${id}`, { ...startRun(courseOf(1), "free", tinyRound(1)), results }, {
      day: "2026-01-01",
      localDay: "2026-01-01",
    });
  });
  const ids = readRecords(store).best.map(({ id }) => id);
  assertEquals([ids.slice(0, 5), ids.length], [["2", "1", "3", "4", "0"], 10]);
});

Deno.test("the first attempt at a day counts, and ends with a line to share", () => {
  const context = testContext();
  onDay("2026-03-01", () => {
    arena({ daily: true }, context).press("escape");
    winRounds(arena({ daily: true }, context), 1).press("enter");
    const game = arena({ daily: true }, context).type("ryryry");
    const line = "laserTank daily 2026-03-01: 1/15, 3★ [3-- --- --- --- ---] streak 1";
    assertStringIncludes(game.text(), line);
    const [shared, code] = game.scene.lastPicture!(FULL_COLOR)!.rows()[0]!.split(
      " - laserTank arena --watch ",
    );
    assertEquals([shared, replayCode(code!).at(-1)!.stage], [line, "ended"]);

    const again = arena({ daily: true }, context);
    assertStringIncludes(again.text(), "Only your first attempt counts");
    winRounds(again, 2);
    assertEquals(readRecords(context.store).days[0]!.stars, [3]);
  });
});

Deno.test("the streak grows by a day at a time, and starts again after a gap", () => {
  const context = testContext();
  const streaks = ["2026-02-27", "2026-02-28", "2026-03-01", "2026-03-03"].map((day) => {
    onDay(day, () => arena({ daily: true }, context).type("."));
    return readRecords(context.store).days.at(-1)!.streak;
  });
  assertEquals(streaks, [1, 2, 3, 1]);
});

Deno.test("today's run is kept apart from the others, and yesterday's can be finished", () => {
  const context = testContext();
  onDay("2026-03-01", () => {
    arena({ daily: true }, context).type(".");
    assertStringIncludes(arena({}, context).text(), "seed 1");
  });
  onDay("2026-03-02", () => assertStringIncludes(arena({}, context).text(), "daily 2026-03-01"));
});

Deno.test("a run and the records of version 1 open", () => {
  const context = testContext();
  for (const [folder, name] of [["runs", "screen_1"], ["records", "records"]]) {
    Deno.mkdirSync(`${context.home}/arena/${folder}`, { recursive: true });
    Deno.copyFileSync(
      `${FIXTURES}/${folder}_v1.json`,
      `${context.home}/arena/${folder}/${name}.json`,
    );
  }
  const game = onDay("2027-01-01", () => arena({}, context));
  assertMatch(game.text(), /Round 4 of 15[^]*Stars 9[^]*Turns {2}2/);
  assertMatch(game.type("b").text(), /3\/15, 9★ \[333 --- --- --- ---\] streak 1/);
  assertEquals(game.context.warnings, []);
});

Deno.test("an impossible run is refused, with the cause", () => {
  const record = JSON.parse(Deno.readTextFileSync(`${FIXTURES}/runs_v1.json`));
  const { round } = record.data;
  const faults = {
    "lives cannot be 6": { lives: 6 },
    "move 2 cannot be made": { moves: ["shield", "shield"] },
    "does not fit the rest": { stage: "cleared" },
    "is not 13 x 9": { round: { ...round, rows: round.rows.slice(1) } },
    "has no player": { round: { ...round, rows: Array(9).fill(". ".repeat(13)) } },
    "is not one of the keys": { round: { ...round, win: "x" } },
  };
  for (const [cause, change] of Object.entries(faults)) {
    const text = JSON.stringify({ ...record, data: { ...record.data, ...change } });
    assertThrows(() => parseRecord(RUN_FORMAT, text), InputError, cause);
  }
});

Deno.test("two copies that go on with one run make two runs, and neither lowers the other", () => {
  const context = testContext();
  arena({ seed: SEED }, context).type(parKeys(1)).press("enter");
  const [one, other] = [1, 2].map(() => arena({}, context));
  const rounds = () => readRecords(context.store).best.map(({ stars }) => stars.length);
  winRounds(one!, 3);
  winRounds(other!, 1);
  assertEquals(rounds(), [4, 2]);
  winRounds(other!, 1);
  winRounds(one!, 1);
  assertEquals(rounds(), [5, 3]);
});

Deno.test("a second copy of today's run does not lower the day's result", () => {
  const context = testContext();
  onDay("2026-03-01", () => {
    arena({ daily: true }, context).type(".");
    const [one, other] = [1, 2].map(() => arena({ daily: true }, context));
    winRounds(one!.type("ry"), 2);
    winRounds(other!.type("ry"), 1);
  });
  assertEquals(readRecords(context.store).days.map(({ stars }) => stars), [[3, 3]]);
});

Deno.test("a clock that jumps either way costs no day and no streak, and gives no second try", () => {
  const context = testContext();
  const dates = [
    "2026-03-01",
    "2027-03-02",
    "2026-03-02",
    "2025-01-01",
    "2026-03-04",
    "2026-03-03",
  ];
  for (const day of [...dates, "2026-03-05"]) {
    onDay(day, () => arena({ daily: true }, context).type("."));
  }
  assertEquals(readRecords(context.store).days.map(({ streak }) => streak), [1, 1, 2, 1, 4, 3, 5]);
  const again = onDay("2026-03-02", () => arena({ daily: true, resume: false }, context));
  assertStringIncludes(again.text(), "Only your first attempt counts");
});

Deno.test("a free run with today's seed is not taken for today's run", () => {
  const context = testContext();
  onDay("2026-03-01", () => {
    arena({ seed: 20260301 }, context).type(".");
    arena({ daily: true }, context).type(".");
  });
  assertEquals(readRecords(context.store).days.length, 1);
});

Deno.test("a seed resumes its own run, or else begins one", () => {
  const context = storeRun(testContext(), 4, TINY);
  assertMatch(arena({ seed: 2 }, context).text(), /Round 1 of 15/);
  assertMatch(arena({ seed: SEED }, context).text(), /Round 4 of 15/);
});

Deno.test("the menu gives the result of a run that is won, and the next round of any other", async () => {
  const context = storeRun(testContext(), 15, TINY, {
    mode: "daily",
    course: courseOf(20260301, { isDaily: true }),
  });
  onDay("2026-03-01", () => arena({ daily: true }, context).type("df").press("enter", "escape"));
  const daily = await onDay("2026-03-01", () => dailyOverview(context));
  assertEquals(daily.progress, "Done: 15 rounds, 31★. Streak 1");
  assertEquals((await overview(context)).progress, "Won. Best: 15 rounds, 31★");

  const early = storeRun(testContext(), 4, TINY);
  arena({}, early).type("df");
  assertMatch((await overview(early)).progress, /^In round 5/);
});

Deno.test("a second attempt at a day prints the line to share on a line of its own", async () => {
  const { home } = testContext();
  const play = (...lines: string[]) =>
    onDay("2026-03-01", () => runScript(definition, "--daily", lines, { home }));
  await play(".");
  const { output } = await play();
  assertMatch(output[1]!, /^laserTank daily 2026-03-01: 0\/15/);
});

Deno.test("the records of version 2 open", () => {
  const { home, store } = testContext();
  Deno.mkdirSync(`${home}/arena/records`, { recursive: true });
  Deno.copyFileSync(`${FIXTURES}/records_v2.json`, `${home}/arena/records/records.json`);
  assertEquals(readRecords(store).days.map(({ streak }) => streak), [1, 2]);
});

function install(context: TestContext, folder: string, name: string, fixture: string) {
  Deno.mkdirSync(`${context.home}/arena/${folder}`, { recursive: true });
  Deno.copyFileSync(`${FIXTURES}/${fixture}.json`, `${context.home}/arena/${folder}/${name}.json`);
  return context;
}

Deno.test("a round of version 1 plays to its end with free shots, and its record stays marked", () => {
  const context = install(testContext(), "runs", "screen_1", "runs_v1");
  install(context, "records", "records", "records_v1");
  const game = arena({}, context).type("ry");
  assertEquals(winOf(game), "fwdfwwdfff");
  assertMatch(winRounds(game, 1).text(), /Round 4 cleared in 10 turns, par 10/);
  assertMatch(winRounds(game, 1).text(), /Round 5 cleared/);
  winRounds(arena({ seed: 1, resume: false }, context), 1);
  assertMatch(
    arena({}, context).type("b").text(),
    /1 +1 +3 +\d+ +1 +standard.*\n.*2 +5 +15 +\d+ +old +rules/,
  );
});

Deno.test("a run of version 2 and the records of version 3 open", () => {
  const context = install(testContext(), "runs", "screen_1", "runs_v2");
  install(context, "records", "records", "records_v3");
  const game = onDay("2027-01-01", () => arena({}, context));
  assertMatch(game.text(), /Round 5 of 15[^]*Turns {2}2[^]*Dozer: 3 hits/);
  assertMatch(game.type("b").text(), /4\/15, 12★[^]*--watch/);
  assertMatch(winRounds(game.press("escape").type("ry"), 1).text(), /Round 5 cleared/);
  assertEquals(game.context.warnings, []);
});

Deno.test("a streak goes by the player's own dates too", () => {
  const streakAfter = (...times: [day: string, localDay: string][]) => {
    const empty = { best: [], days: [], ladder: FOOT_OF_THE_LADDER };
    const records = times.reduce<Records>((soFar, [day, localDay]) => {
      const course = courseOf(Number(day.replaceAll("-", "")), { isDaily: true });
      return withRun(soFar, day, startRun(course, "daily", tinyRound(1)), { day, localDay });
    }, empty);
    return streakOn({ day: times.at(-1)![0], localDay: times.at(-1)![1] }, records);
  };
  // In Los Angeles: Monday at 9:00, and then Tuesday at 19:00 or Wednesday at 9:00.
  assertEquals(streakAfter(["2026-03-02", "2026-03-02"], ["2026-03-04", "2026-03-03"]), 2);
  assertEquals(streakAfter(["2026-03-02", "2026-03-02"], ["2026-03-04", "2026-03-04"]), 1);
});

Deno.test("a day's run is not reached by its seed", () => {
  const context = testContext();
  onDay("2026-03-01", () => {
    assertStringIncludes(arena({ daily: true }, context).text(), "Today's twist is");
    arena({ daily: true }, context).type(".");
    assertMatch(arena({ seed: 20260301 }, context).text(), /seed 20260301[^]*Turns {2}0/);
  });
});

Deno.test("a tier or a tank is refused until it is open, and n then offers it", () => {
  const context = storeRun(testContext(), 15, ["@>[]SvSv##"]);
  assertThrows(() => arena({ tier: 2 }, context), InputError, "win a run on tier 1");
  assertThrows(() => arena({ tank: "bull" }, context), InputError, "crush or sink two");
  const game = arena({}, context).type("ff");
  assertStringIncludes(game.text(), "new tank: the bull");
  assertMatch(game.press("enter").type("n").text(), /Which tank\?[^]*Bull: a ram/);
  assertMatch(game.press("down", "enter").text(), /Which tier\?[^]*Tier 2: no gentle start/);
  const { course } = (game.press("enter").scene as ArenaScene).run;
  assertEquals([course.tier, course.tank, course.taught], [2, "bull", 3]);
});
