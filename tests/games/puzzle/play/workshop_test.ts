import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Random } from "../../../../lib/core/random.ts";
import { replayEntryOf } from "../../../../lib/games/puzzle/replay/entry.ts";
import { Replay, replayScene } from "../../../../lib/games/puzzle/replay/scene.ts";
import { PuzzleGame } from "../../../../lib/games/puzzle/scene.ts";
import { readPack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { PackProgress } from "../../../../lib/games/puzzle/progress/pack_progress.ts";
import { homeWithFixtures } from "../../../support/fixtures.ts";
import { BARE, Driver, testContext } from "../../../support/scenes.ts";
import {
  BRICKS,
  levelOf,
  openPuzzle,
  packFile,
  playScript,
  sidebarText,
  sitDown,
  WIN,
} from "./table.ts";

/** Wins `BRICKS` in 7 moves and a shot, of which 4 moves go down and back. */
const WASTEFUL = "DDDUUURFRRR";

function withWin(keys = WASTEFUL, path = packFile()) {
  const table = sitDown({ path });
  table.driver.paste(keys).press("enter");
  return table;
}

function clickOnBar(driver: Driver, share: number) {
  const y = driver.rows().findIndex((row) => /key \d+ of/.test(row));
  const x = driver.rows()[y]!.search(/\w+: key/);
  return driver.mouse("press", x + Math.round(share * 39), y + 1);
}

Deno.test("a newcomer sees none of the workshop until it is asked for", () => {
  const { driver } = sitDown();
  assert(!/workshop|jump|copy/i.test(driver.press("s", "s", "u", "c").text()));
  assertMatch(driver.press("k").text(), /Workshop: key 1 of 2[^]*D\|D[^]*copy keys/);
  assertStringIncludes(driver.press("?").text(), "let the solver shorten");
  assert(!/workshop/i.test(driver.press("x", "k").text()));
});

Deno.test("taking over keeps the rest as redo, and redoing it to the flag is a win", () => {
  const { driver } = withWin();
  driver.press("r", "y", "right", "right", "enter");
  assertStringIncludes(driver.text(), "key 2 of 11");
  assertMatch(driver.press(..."U".repeat(9)).text(), /Now +7 +1\n[^]*LEVEL WON/);
});

Deno.test("after an edit the old ending is offered with its score, as soon as it would win", async () => {
  const { driver } = withWin("DDDRRRRUUU", packFile([levelOf("Wall", ["T#.F", ".#"])]));
  await driver.press("home", "s", "s", "f").runJob();
  assertStringIncludes(sidebarText(driver), "wins from here: 7 moves, 1 shot (1 shot more).");
  await driver.press("u", "s", "s", "s", "d", "d", "d", "d", "d", "d").runJob();
  assert(!driver.text().includes("old ending"));
});

Deno.test("the old ending cuts out wasted moves without a key being typed again", async () => {
  const { driver, home, path } = withWin();
  driver.press("home");
  const again = sitDown({ home, path, level: 1 }).driver;
  assertStringIncludes(sidebarText(await again.runJob()), "3 moves, 1 shot (4 moves fewer).");
  assertMatch(again.press("enter").text(), /Your best +3 +1\n[^]*A new personal best!/);
});

Deno.test("a level played anew offers the best's ending only where it makes a better score", async () => {
  const { driver } = withWin();
  assertStringIncludes(sidebarText(await driver.press("r", "d").runJob()), "4 moves fewer");
  await driver.press("enter", "r", "d").runJob();
  assert(!driver.text().includes("old ending"));
});

Deno.test("a number or a click on the bar jumps, in play and in a replay", () => {
  const replay = new Driver(replayScene(testContext(), BRICKS, WASTEFUL), undefined, BARE);
  for (const driver of [replay, withWin().driver]) {
    assertStringIncludes(driver.press("g", "9", "9", "enter").text(), "0 to 11");
    assertMatch(driver.press("ctrl+u", "3", "enter").text(), /Now +2 +0[^]*key 3 of 11/);
    assertStringIncludes(clickOnBar(driver, 0.75).text(), "key 8 of 11");
    assertStringIncludes(clickOnBar(driver, 0).text(), "key 0 of 11");
  }
});

Deno.test("a jump to the flag is a win like any other", () => {
  const { driver, play } = sitDown();
  play.takeOver(WASTEFUL, 2, false);
  assertMatch(driver.press("g", "1", "1", "enter").text(), /Your best +7 +1/);
});

Deno.test("keys are copied as text: all, or those on either side", () => {
  const { driver } = withWin();
  assertEquals(driver.press("ctrl+k").reply.copy, WASTEFUL);
  assertStringIncludes(driver.text(), WASTEFUL);
  driver.press("escape", "g", "6", "enter");
  assertEquals(driver.press("ctrl+k", "2").reply.copy, "RFRRR");
});

Deno.test("a paste is played only when asked, as people write keys, and never as commands", () => {
  const { driver, status } = sitDown();
  assertStringIncludes(driver.paste("question").text(), "is not a key");
  assertStringIncludes(driver.paste("DD").text(), "Play 2 keys from here?");
  driver.press("escape");
  assertEquals([driver.done, status()], [false, "Tank at A1, facing up. 0 moves, 0 shots."]);
  assertStringIncludes(driver.paste("U100001").text(), "more than 100,000");
  driver.press("ctrl+v").paste("1 r f # the start\n").press("enter");
  assertMatch(driver.paste("│ R3 U2 │\n").press("y").text(), /LEVEL WON/);
});

Deno.test("several positions are saved, listed and forgotten, and outlast a win", () => {
  const { driver, home, path } = sitDown();
  driver.press("s", "s", "c", "s", "c", "c", "r", ...WIN);
  assertStringIncludes(sitDown({ home, path }).driver.text(), "Level 2 of 4");
  const again = sitDown({ home, path, level: 1 });
  assertMatch(again.driver.press("v").text(), /1 +At A3: 2 moves[^]*2 +At A2: 1 move,/);
  again.driver.press("2");
  assertStringIncludes(again.status(), "Tank at A2");
  again.driver.press("r", "v", "down", "x", "y", "escape", "v");
  assertStringIncludes(again.status(), "Tank at A3");
});

Deno.test("a position that was saved with help brings the mark back with it", async () => {
  const { driver } = sitDown();
  await driver.press("i", "y").runJob();
  driver.press("c", ...WIN, "]", "[");
  assertMatch(driver.text(), /Now +0 +0\n/);
  assertMatch(driver.press("v").text(), /Now +0 +0 helped/);
});

Deno.test("someone else's recording is taken over only after a question, and one's own at once", () => {
  function watch(author: string) {
    const [context, pack] = [testContext(), readPack(packFile())];
    context.settings.change({ name: "Grace" });
    const solution = { level: 1, keys: WASTEFUL, source: "a.lpb", author };
    const recording = replayEntryOf(
      new PackProgress(context.store, pack, context.settings),
      solution,
      (...from) => {
        const game = new PuzzleGame(context, pack);
        game.takeOver(...from);
        return { open: () => game };
      },
    );
    return new Driver(new Replay(context, [() => recording])).press("right", "right", "enter");
  }
  assertMatch(watch("Grace").text(), /Now +1 +0\n[^]*Workshop/);
  assertMatch(watch("Ada").press("y").text(), /Now +1 +0 helped/);
  assertMatch(watch("Ada").press("n", "U").text(), /Now +0 +0\n[^]*nothing to redo/);
});

Deno.test("after any run of the workshop's keys, a win is on record and the attempt resumes", async () => {
  const keys = "w a s d d d f . u u U U r home end enter enter c v k g 3 y x escape".split(" ");
  const random = new Random(16);
  const { driver, home, path, status } = withWin();
  for (let step = 0; step < 600; step++) {
    const key = random.pick(keys);
    const isWon = status().includes("reached the flag");
    if (step % 50 === 0) driver.paste(random.pick([WASTEFUL, "RF.R", "D2R4U2"]));
    else if (driver.dialog || !["y", "x", "escape", isWon && "enter"].includes(key)) {
      driver.press(key);
    }
    await driver.runJob();
    if (driver.dialog || step % 10 !== 5) continue;
    const again = sitDown({ home, path, level: 1 });
    const [, moves] = /flag in (\d+)/.exec(status()) ?? [];
    if (moves) assert(Number(/Your best +(\d+)/.exec(again.driver.text())![1]) <= Number(moves));
    else assertEquals(again.status(), status());
  }
});

Deno.test("plain mode has the workshop too", async () => {
  const play = openPuzzle(testContext({ plain: true }), packFile());
  const script = ["paste D3 U3 R F R3", "jump 2 save start take copy jump", "positions"];
  const { output, errors } = await playScript(play, script);
  assertEquals(output.filter((line) => /^(The old|RF|1 +At)/.test(line)).slice(-3), [
    "The old ending wins from here: 3 moves, 1 shot (4 moves fewer). Type take to play it.",
    "RFRRR",
    "1  At A2: 1 move, 0 shots, 2 keys",
  ]);
  assertEquals(errors, ["Missing number: type it after jump"]);
});

Deno.test("a stored attempt of version 2 opens whole", async () => {
  const { driver, status, context } = sitDown({ home: homeWithFixtures("puzzle"), level: 1 });
  assertEquals(context.warnings, []);
  assertStringIncludes(status(), "Tank at A2");
  assertStringIncludes((await driver.runJob()).text(), "old ending");
  assertMatch(driver.press("v").text(), /At A2[^]*At A1/);
});
