import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import { replayScene } from "../../../../lib/games/puzzle/replay/scene.ts";
import { Trial } from "../../../../lib/games/puzzle/play/trial.ts";
import { BARE, Driver, FULL_COLOR, testContext } from "../../../support/scenes.ts";
import {
  BRICKS,
  described,
  levelOf,
  openPuzzle,
  packFile,
  playScript,
  POND,
  sitDown,
  WIN,
} from "./table.ts";

function clickOn(driver: Driver, column: string, row: number, button: "left" | "right" = "left") {
  const top = driver.rows().findIndex((line) => line.includes("A B C"));
  driver.mouse("press", driver.rows()[top]!.indexOf(column), top + row, button);
}

Deno.test("the puzzle's panel gives the level, the scores and the keys at 80 x 24", () => {
  const { driver } = sitDown();
  const rows = driver.press("right", "f", "right").rows();
  const left = rows[1]!.indexOf("Level 1");
  assertEquals(rows.slice(1, 9).map((row) => row.slice(left)), [
    "Level 1 of 4 - small",
    "Bricks",
    "Kids - by Tester",
    "",
    "              Moves  Shots",
    "Now               1      1",
    "Your best         -      -",
    "World record      -      -",
  ]);
  assertStringIncludes(rows.join("\n"), "? help  Esc leave");
});

Deno.test("a death says what killed the tank, and can be undone", () => {
  const { driver, status } = sitDown({ level: 2 });
  assertStringIncludes(driver.press("d", "d").text(), "TANK LOST");
  assertStringIncludes(status(), "shot by the anti-tank at B3");
  assertStringIncludes(driver.press("c").text(), "This try is over");
  driver.press("u");
  assertEquals(status(), "Tank at A1, facing right. 0 moves, 0 shots.");
  driver.press("]", "d", "d");
  assertStringIncludes(status(), "sank in the water at B1");
});

Deno.test("an endless loop is named, animates for a finite time and can be undone", () => {
  const { driver, status } = sitDown({ level: 4 });
  assertStringIncludes(driver.press("d", "d").text(), "ENDLESS LOOP");
  assert(driver.frames().length > 3);
  driver.press("u");
  assertStringIncludes(status(), "Tank at A1");
});

Deno.test("a restart is undone and redone like any move", () => {
  const { driver, status } = sitDown();
  driver.press("s", "s", "s", "r");
  assertStringIncludes(status(), "Tank at A1");
  driver.press("u");
  assertStringIncludes(status(), "Tank at A3");
  driver.press("U");
  assertStringIncludes(status(), "Tank at A1");
});

Deno.test("a saved position comes back even after its moves were undone", () => {
  const { driver, status } = sitDown();
  assertStringIncludes(driver.press("v").text(), "No position is saved");
  driver.press("s", "s", "c", "u", "u", "d", "v");
  assertEquals(status(), "Tank at A2, facing down. 1 move, 0 shots.");
});

Deno.test("a click drives there as one action, and a right click fires that way", () => {
  const { driver, status } = sitDown();
  clickOn(driver, "C", 4);
  assertStringIncludes(status(), "Tank at C4");
  driver.press("u");
  clickOn(driver, "B", 1);
  assertStringIncludes(driver.text(), "There is no safe way to B1");
  clickOn(driver, "B", 1, "right");
  assertEquals(status(), "Tank at A1, facing right. 0 moves, 1 shot.");
});

Deno.test("the author's hint and the lines of fire are toggled", () => {
  const { driver } = sitDown();
  assertStringIncludes(driver.press("h").text(), "Shoot the bricks.");
  assert(!driver.press("h").text().includes("Shoot the bricks."));
  const board = () => driver.rows().map((row) => row.slice(0, 38));
  driver.press("]");
  const plain = board();
  driver.press("t");
  assertNotEquals(board(), plain);
});

Deno.test("the solver names the next move, plays on, and marks the win", async () => {
  const { driver, play } = sitDown({ path: packFile([levelOf("Corridor", ["T%.F", "####"])]) });
  await driver.press("i", "y").runJob();
  assertStringIncludes(driver.text(), "Next move: turn right, then fire.");
  await driver.press("p").runJob();
  assertStringIncludes(described(play).at(-1)!, "reached the flag in 3 moves, 1 shot");
  assertMatch(driver.text(), /Your best +3 +1 helped/);
});

Deno.test("a position that is proved lost says so, and is not marked as helped", async () => {
  const { driver } = sitDown({ level: 3 });
  await driver.press("i", "y").runJob();
  assertStringIncludes(driver.text(), "This level cannot be won");
  await driver.press("s", "i").runJob();
  assertStringIncludes(driver.text(), "This position is lost");
  assert(!driver.text().includes("helped"));
});

Deno.test("next, previous and last-played move between levels and keep each attempt", () => {
  const { driver, status } = sitDown();
  assertStringIncludes(driver.press("[").text(), "This is the first level");
  assertStringIncludes(driver.press("s", "s", "]", "]", "b").text(), "Level 2 of 4");
  driver.press("[");
  assertStringIncludes(status(), "Tank at A2");
});

Deno.test("the browser searches, filters and opens a level", () => {
  const { driver } = sitDown();
  driver.press(...WIN, "l");
  assertMatch(driver.text(), /\+ +1 Bricks +K +3\/1/);
  assertStringIncludes(driver.press("tab").text(), "3 of 4");
  assertStringIncludes(driver.press("right", "right", "right").text(), "1 of 4");
  assertStringIncludes(driver.type("zoe").text(), "No level matches");
  assertStringIncludes(driver.press("left", "left", "left", "enter").text(), "Level 3 of 4");
});

Deno.test("plain mode prints the board as letters, and complains of unknown words", async () => {
  const play = openPuzzle(testContext({ plain: true }), packFile());
  const { output, errors } = await playScript(play, ["rf", "fly", "RRR"]);
  assertEquals(output.slice(0, 3), [
    "Level 1 of 4: Bricks, by Tester (Kids)",
    "   ABCDEFGHIJKLMNOP",
    " 1 T%.F............",
  ]);
  assertEquals(output.at(-1), "You reached the flag in 3 moves, 1 shot.");
  assertEquals(errors, ['Unknown command "fly": use U D L R F, or help for the rest']);
});

Deno.test("plain mode reads keys in either case, words, and their arguments", async () => {
  const play = openPuzzle(testContext({ plain: true }), packFile());
  const { output, errors } = await playScript(play, [" Rf\tundo LEVEL 2 go a8 open My  Pack.lvl"]);
  assert(output.includes("Tank at A1, facing right. 0 moves, 1 shot."));
  assertEquals(output.at(-1), "Tank at A8, facing down. 7 moves, 0 shots.");
  assertEquals(errors, ['Cannot read "My  Pack.lvl": no such file']);
});

Deno.test("a replay plays, steps either way and lets the player take over", async () => {
  const driver = new Driver(replayScene(testContext(), BRICKS, "RFRRRUU"), undefined, BARE);
  await driver.runJob();
  assertStringIncludes(driver.text(), "Ended: key 5 of 5");
  assertStringIncludes(driver.press("left", "left", "left", "right").text(), "Paused: key 3 of 5");
  assertStringIncludes(driver.press("enter").press("d", "d").text(), "LEVEL WON");
});

Deno.test("a trial stores no score, and Escape ends it", () => {
  const context = testContext();
  const driver = new Driver(new Trial(context, BRICKS)).press(...WIN, "escape");
  assert(driver.done);
  assertEquals([...Deno.readDirSync(context.home)].filter(({ name }) => name === "puzzle"), []);
});

Deno.test("the laser that killed the tank stays on the board, after a resume too", () => {
  const { driver, home, path } = sitDown({ level: 2 });
  assertMatch(driver.press("d", "d").text(), /1\|\. XX.*\n +2\|\. \|\|/);
  assertMatch(sitDown({ home, path }).driver.text(), /2\|\. \|\|/);
  assertMatch(driver.press("u").text(), /2\|\. \. /);
});

Deno.test("a key held against a wall leaves nothing to undo, and spares the redo", () => {
  const { driver, status } = sitDown();
  driver.press("d", "d", "d", "f", "u", "d", "U");
  assertEquals(status(), "Tank at A1, facing right. 0 moves, 1 shot.");
  driver.press("u", "u");
  assertStringIncludes(status(), "facing up");
});

Deno.test("one key too many leaves the word on a win in place", () => {
  const { driver } = sitDown({
    path: packFile([{ ...BRICKS, par: { moves: 3, shots: 1 } }], "a.ltp"),
  });
  assertStringIncludes(driver.press(...WIN, "right", "space").text(), "That equals par!");
});

Deno.test("no key is lost while the solver thinks, and Escape only stops it", () => {
  const { driver, status } = sitDown();
  assertStringIncludes(driver.press("i", "y").text(), "Thinking");
  const { job } = driver.session;
  for (const key of "tip") assert(job && driver.press(key).session.job === job);
  assert(!driver.press("s").text().includes("Thinking"));
  assertStringIncludes(driver.text(), "The solver has stopped.");
  assertStringIncludes(status(), "facing down");
  assertStringIncludes(driver.press("p", "]").text(), "Level 2 of 4");
  assertStringIncludes(driver.press("i", "escape").text(), "The solver has stopped.");
  assert(!driver.done);
});

Deno.test("the solver drives on through a change of speed, and stops at any other key", async () => {
  const { driver, status } = sitDown({
    path: packFile([levelOf("Road", ["T.....F#", "#######"])]),
  });
  const { job } = driver.press("p", "y").session;
  while (driver.session.job && !status().includes("B1")) await driver.runJob(1);
  assertStringIncludes(driver.press("+").text(), "The solver is driving");
  assert(driver.session.job === job);
  await driver.runJob(1);
  assertStringIncludes(driver.press("d").text(), "The solver has stopped.");
  assertStringIncludes(status(), "Tank at C1");
});

Deno.test("the panel names the level's pieces, in every size of art", () => {
  const { driver } = sitDown({
    path: packFile([levelOf("Mix", ["T%F=1"]), levelOf("All", ["TF~#B%*=-^qQw1"])]),
  });
  for (const look of [BARE, FULL_COLOR]) {
    for (const [width, height] of [[80, 24], [120, 40], [200, 70]] as const) {
      Object.assign(driver, { look, size: { width, height } });
      assertMatch(driver.press("[").text(), /Tunnel[^]*same digit[^]*Ice[^]*Bricks[^]*Flag/);
      assert(!driver.text().includes("Water"));
      assertMatch(driver.press("]").text(), /Tunnel[^]*Rotary[^]*Anti-tank/);
    }
  }
});

Deno.test("a chapter's lesson is shown only if it fits, and a faulty level bars no other", () => {
  const lesson = (chapter: string, hint: string) => ({ ...BRICKS, name: chapter, chapter, hint });
  const path = packFile([lesson("a", "word ".repeat(99)), POND, lesson("b", "Look.")], "a.ltp");
  Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace("T~F", "T?F"));
  const { driver } = sitDown({ path });
  assert(!driver.text().includes("word"));
  assertStringIncludes(driver.press("l", "end", "enter").text(), "Look.");
});

Deno.test("each size of art comes in at the window that the manual gives, with a whole panel", () => {
  const { driver } = sitDown();
  driver.press(...WIN).look = FULL_COLOR;
  function cellWidthIn(width: number, height: number): number {
    driver.size = { width, height };
    const letters = /A +(?=B +C)/.exec(driver.text())!;
    return letters[0].length;
  }
  for (const [width, height, cell] of [[104, 36, 4], [136, 52, 6], [168, 68, 8]] as const) {
    assertEquals([cellWidthIn(width - 1, height), cellWidthIn(width, height - 1)], [
      cell - 2,
      cell - 2,
    ]);
    assertEquals(cellWidthIn(width, height), cell);
    assertStringIncludes(driver.text(), "Enter next level  r again  y watch");
  }
});
