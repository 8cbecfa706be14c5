import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import {
  makeHighScores,
  parseHighScores,
} from "../../../../lib/games/puzzle/formats/high_scores.ts";
import { parseLpb } from "../../../../lib/games/puzzle/formats/lpb.ts";
import { writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { levelId } from "../../../../lib/games/puzzle/progress/level_id.ts";
import { WINS_FORMAT } from "../../../../lib/games/puzzle/saves.ts";
import { homeWithFixtures } from "../../../support/fixtures.ts";
import { scratchFolder } from "../../../support/program.ts";
import { testContext } from "../../../support/scenes.ts";
import { killEditors } from "../editor/author.ts";
import {
  AMBUSH,
  BRICKS,
  levelOf,
  LEVELS,
  openPuzzle,
  packFile,
  playScript,
  POND,
  sitDown,
  WIN,
} from "./table.ts";

const LONG_WIN = ["s", "s", "d", "d", "d", "d", "w", "w"];

Deno.test("a better win replaces the recording, and a worse one does not", () => {
  const { driver, context } = sitDown();
  const recorded = () => context.store.read(WINS_FORMAT, levelId(BRICKS.cells))?.own?.keys;
  driver.press(...LONG_WIN);
  assertEquals(recorded(), "DDRRRRUU");
  assertStringIncludes(driver.press("r", ...WIN).text(), "A new personal best!");
  driver.press("r", ...LONG_WIN);
  assertEquals(recorded(), "RFRRR");
});

Deno.test("two copies keep each other's wins", () => {
  const first = sitDown();
  const second = sitDown({ home: first.home, path: first.path });
  first.driver.press(...WIN);
  second.driver.press(...LONG_WIN);
  assertMatch(sitDown({ home: first.home, level: 1 }).driver.text(), /Your best +3 +1/);
});

Deno.test("the attempt resumes with its undo, redo and saved position", () => {
  const { driver, home, path } = sitDown({ level: 2 });
  driver.press("s", "s", "c", "s", "s", "u");
  const again = sitDown({ home, path });
  assertStringIncludes(again.driver.text(), "Level 2 of 4");
  assertStringIncludes(again.status(), "Tank at A3");
  again.driver.press("U");
  assertStringIncludes(again.status(), "Tank at A4");
  again.driver.press("v");
  assertStringIncludes(again.status(), "Tank at A2");
});

Deno.test("after a win the next start is at the next level", () => {
  const { driver, home, path } = sitDown();
  driver.press(...WIN);
  assertStringIncludes(sitDown({ home, path }).driver.text(), "Level 2 of 4");
});

Deno.test("progress follows a level into a renumbered, moved and converted pack", () => {
  const { driver, home, path } = sitDown();
  driver.press(...WIN, "enter", "s", "s");
  writePack(path, LEVELS.toReversed());
  assertStringIncludes(sitDown({ home, path }).driver.text(), "Level 3 of 4");
  const moved = sitDown({ home, path: packFile([POND, BRICKS, AMBUSH], "other.ltp") });
  assertStringIncludes(moved.status(), "Tank at A2");
  assertMatch(moved.driver.press("[").text(), /Your best +3 +1/);
});

Deno.test("plain mode starts afresh, records wins, and leaves the screen's attempt alone", async () => {
  const { driver, home, path } = sitDown();
  driver.press("s", "s");
  const plain = (resume: boolean) => openPuzzle(testContext({ home, plain: true, resume }), path);
  assertStringIncludes((await playScript(plain(false), ["DDDD"])).output.at(-1)!, "Tank at A4");
  assertStringIncludes((await playScript(plain(true), [])).output.at(-1)!, "Tank at A4");
  await playScript(plain(false), ["RFRRR"]);
  const again = sitDown({ home, path });
  assertStringIncludes(again.status(), "Tank at A2");
  assertMatch(again.driver.text(), /Your best +3 +1/);
});

Deno.test("scores beside a pack are read, and nothing is written there", () => {
  const path = packFile();
  Deno.writeFileSync(
    path.replace(".lvl", ".HS"),
    makeHighScores([{ moves: 9, shots: 2, initials: "" }]),
  );
  Deno.writeFileSync(
    path.replace(".lvl", ".ghs"),
    makeHighScores([{ moves: 3, shots: 1, initials: "Ace" }]),
  );
  const { driver } = sitDown({ path });
  assertMatch(driver.text(), /Your best +9 +2\n.*World record +3 +1 Ace/);
  assertMatch(driver.press(...WIN).text(), /That equals the\s[^]*world record!/);
  assertEquals([...Deno.readDirSync(path.replace("small.lvl", ""))].length, 3);
});

Deno.test("export writes the original's files, and asks before it replaces any", async () => {
  const { driver, context } = sitDown();
  const folder = `${scratchFolder()}/My wins`;
  assertStringIncludes(driver.press("x", "1").text(), "Cannot export");
  context.settings.change({ name: "Grace" });
  const exportAfter = (...keys: string[]) =>
    driver.press("r", ...keys, "x", "1", "ctrl+u").type(folder).press("enter").runJob();
  await exportAfter(...LONG_WIN);
  assertStringIncludes((await exportAfter(...WIN)).text(), "Replace files?");
  await driver.press("y").runJob();
  assertEquals(parseLpb(Deno.readFileSync(`${folder}/small_0001.lpb`)), {
    name: "Bricks",
    author: "Grace",
    level: 1,
    keys: "RFRRR",
  });
  assertEquals(parseHighScores(Deno.readFileSync(`${folder}/small.hs`))[0], {
    moves: 3,
    shots: 1,
    initials: "Grac",
  });
});

Deno.test("the best win can be watched and taken over", () => {
  const { driver, status } = sitDown();
  assertStringIncludes(driver.press(...WIN, "y").text(), "Your best win");
  assertStringIncludes(driver.press("right", "right", "right", "enter").text(), "Level 1 of 4");
  assertEquals(status(), "Tank at B1, facing right. 1 move, 1 shot.");
});

Deno.test("another pack opens by its path, and a bad path changes nothing", async () => {
  const { driver } = sitDown();
  await driver.press("o").type(packFile([POND], "pond.ltp").slice(0, -3)).press("tab", "enter")
    .settled();
  assertStringIncludes(driver.text(), "Level 1 of 1 - pond");
  const { errors, output } = await playScript(
    openPuzzle(testContext({ plain: true }), packFile()),
    [
      "open none.lvl",
      "D",
    ],
  );
  assertEquals(errors, ['Cannot read "none.lvl": no such file']);
  assertStringIncludes(output.at(-1)!, "facing down");
});

Deno.test("the puzzle's stored formats of version 1 open whole", () => {
  const { driver, status, context } = sitDown({ home: homeWithFixtures("puzzle") });
  assertStringIncludes(driver.text(), "Level 2 of 4");
  assertStringIncludes(status(), "Tank at A3");
  assertMatch(driver.press("[").text(), /Your best +5 +0/);
  assertEquals(context.warnings, []);
});

Deno.test("attempts and wins last the sitting when the data folder cannot be written", () => {
  const { driver, status, context } = sitDown({ home: packFile() });
  driver.press("s", "s", "]", "[");
  assertStringIncludes(status(), "Tank at A2");
  driver.press("r", ...WIN, "r", ...LONG_WIN, "]", "[");
  assertMatch(driver.text(), /Now +0 +0\n.*Your best +3 +1/);
  assert(context.warnings.length > 0);
});

Deno.test("a script that starts afresh spares an attempt that a person has gone on with", async () => {
  const [home, path] = [scratchFolder(), packFile()];
  const script = (line: string) =>
    playScript(openPuzzle(testContext({ home, plain: true }), path), [line]);
  await script("D");
  const screen = sitDown({ home, path, level: 1 });
  screen.driver.press("down", "down").run("save");
  await script("R");
  const later = sitDown({ home, path, level: 1 });
  assertEquals(later.status(), screen.status());
  assertEquals(later.driver.run("restore").notice?.isError, false);
});

Deno.test("starting afresh in plain mode keeps saved positions, and a person's keys", async () => {
  for (const isTyped of [false, true]) {
    const [home, path] = [scratchFolder(), packFile()];
    const play = async (line: string, resume = false) => {
      const game = openPuzzle(testContext({ home, plain: true, isTyped, resume }), path);
      return (await playScript(game, [line])).output.at(-1)!;
    };
    await play("DDD save D");
    assertStringIncludes(await play("R"), "Tank at A1");
    assertStringIncludes(await play("undo undo", true), isTyped ? "Tank at A4" : "Tank at A1");
    assertStringIncludes(await play("restore"), "Tank at A3");
  }
});

Deno.test("plain mode keeps an attempt while other levels are visited", async () => {
  const play = openPuzzle(testContext({ plain: true }), packFile());
  const { output } = await playScript(play, ["DD next levels zzz", "last"]);
  assert(output.includes("No level matches."));
  assertStringIncludes(output.at(-1)!, "Tank at A2");
});

Deno.test("the player's own win is the one to watch, even if the solver's was better", async () => {
  const play = openPuzzle(testContext({ plain: true }), packFile());
  const { output } = await playScript(play, ["DDRRRRUU restart RF show watch"]);
  assert(output.includes("DDRRRRUU"));
});

Deno.test("export leaves out a win that a .lpb cannot hold, and writes the rest", async () => {
  const path = packFile([levelOf("Танк", ["F", "T"]), BRICKS], "mixed.ltp");
  const folder = scratchFolder();
  const play = openPuzzle(testContext({ plain: true }), path);
  const { output } = await playScript(play, ["U next RFRRR", `export ${folder}`]);
  assertMatch(output.join("\n"), /1 recording to .* Left out 1 win\. .* level 1: .*"Т"/);
  assertEquals(parseLpb(Deno.readFileSync(`${folder}/mixed_0002.lpb`)).keys, "RFRRR");
});

Deno.test("unsaved work on a copy is offered when play next starts", async () => {
  const { driver, home, path } = sitDown();
  (await driver.press("e").settled()).type("e too").press("escape");
  killEditors(home);
  const again = await sitDown({ home, path }).driver.settled();
  assertStringIncludes(again.text(), "Unsaved work");
  const editor = await again.press("enter").settled();
  assertMatch(editor.text(), /Bricks too[^]*Your work is back/);
  editor.press("escape", "n");
  assert(!(await sitDown({ home, path }).driver.settled()).dialog);
});
