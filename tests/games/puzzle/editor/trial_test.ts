import { assertEquals, assertMatch } from "@std/assert";
import { Trial } from "../../../../lib/games/puzzle/play/trial.ts";
import { scratchFolder } from "../../../support/program.ts";
import { Driver, testContext } from "../../../support/scenes.ts";
import { BRICKS, packFile, WIN } from "../play/table.ts";
import { Author } from "./author.ts";

async function tried(author: Author): Promise<string> {
  return (await author.press("enter").settled()).text();
}

Deno.test("a trial keeps its keys and saved position while the board is unchanged", async () => {
  const author = await Author.open(packFile([BRICKS]), scratchFolder());
  await tried(author);
  author.press("right", "space", "right", "c", "right", "escape");
  author.press("e").type("s").press("escape");
  assertMatch(await tried(author), /Now +2 +1[^]*where you left off/);
  assertMatch(author.press("v").text(), /Now +1 +1/);

  author.press("escape", "#").drag("H8");
  assertMatch(await tried(author), /Now +0 +0/);
  assertMatch(await tried(author.press("escape", "u")), /Now +1 +1/);
});

Deno.test("a trial of unsaved work outlives a kill", async () => {
  const [path, home] = [packFile([BRICKS]), scratchFolder()];
  const killed = (await Author.open(path, home)).press("#").drag("H8");
  await tried(killed);
  killed.press("right", "space", "right", "c", "right");
  const author = (await Author.open(path, home)).press("enter");
  assertMatch(await tried(author), /Now +2 +1/);
  assertMatch(author.press("v").text(), /Now +1 +1/);
});

Deno.test("a trial that took over help stays helped, until it is won", () => {
  const context = testContext();
  const again = () => new Driver(new Trial(context, BRICKS));
  new Driver(new Trial(context, BRICKS, { keys: "RFRRR", taken: 2, helped: true }));
  assertMatch(again().press("r", ...WIN).text(), /Now +3 +1 helped/);
  assertMatch(again().text(), /Now +0 +0\n/);
});

Deno.test("only the trials of the latest boards are kept", () => {
  const context = testContext();
  for (let cell = 100; cell < 210; cell++) {
    const cells = BRICKS.cells.with(cell, BRICKS.cells[1]!);
    new Driver(new Trial(context, { ...BRICKS, cells })).press("right");
  }
  assertEquals([...Deno.readDirSync(`${context.home}/editor/trials`)].length, 101);
});

Deno.test("help is asked for once a trial has begun", () => {
  const context = testContext();
  assertMatch(new Driver(new Trial(context, BRICKS)).press("right", "i").text(), /Ask the solver/);
  const takeOver = () => new Driver(new Trial(context, BRICKS, { keys: "RFRR", helped: true }));
  assertMatch(takeOver().press("enter", "escape").text(), /Now +0 +0\n/);
  assertMatch(takeOver().press("y").text(), /Now +2 +1 helped/);
});

Deno.test("keys on their way stop at an undo of words, a level, a proof or restored work", async () => {
  const [path, home] = [packFile([BRICKS]), scratchFolder()];
  const author = (await Author.open(path, home)).press("#").drag("H8").drag("H9");
  await tried(author);
  author.press(...WIN, "escape", "e", "s", "escape", "n");
  const halts = [1, 2, 3, 4].map(() => author.press("u").reply.halts);
  assertEquals(halts, [true, true, true, undefined]);
  assertEquals((await Author.open(path, home)).press("enter", "u").reply.halts, true);
});
