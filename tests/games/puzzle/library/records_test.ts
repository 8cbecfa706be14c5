/** Sending a record in, and opening a recording from anywhere. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { makeHighScores } from "../../../../lib/games/puzzle/formats/high_scores.ts";
import { makeLpb, parseLpb } from "../../../../lib/games/puzzle/formats/lpb.ts";
import { folderOf } from "../../../../lib/storage/paths.ts";
import { scratchFolder } from "../../../support/program.ts";
import type { Driver } from "../../../support/scenes.ts";
import { levelOf, packFile, sitDown, WIN } from "../play/table.ts";
import { Desk, roadWin } from "../progress/desk.ts";

/** `WIN` takes 3 moves and 1 shot. */
function packWithRecord(moves: number): string {
  const path = packFile();
  const scores = makeHighScores([{ moves, shots: 1, initials: "Duck" }]);
  Deno.writeFileSync(path.replace(".lvl", ".ghs"), scores);
  return path;
}

function record(path: string, keys: string, author: string, name = "Bricks"): string {
  Deno.writeFileSync(path, makeLpb({ name, author, level: 1, keys }));
  return path;
}

async function answer(driver: Driver, text: string): Promise<Driver> {
  return await driver.press("ctrl+u").paste(text).press("enter").runJob();
}

Deno.test("a win that beats the record is written under its standard name, with initials", async () => {
  const { driver } = sitDown({ path: packWithRecord(4) });
  const folder = `${scratchFolder()}/new`;
  assertStringIncludes(driver.press(...WIN).text(), "x send it in");
  assertStringIncludes(driver.press("x").text(), "1  Write your world record as small_0001.lpb");
  await answer(driver.press("enter"), "Mary Brown");
  assertStringIncludes((await answer(driver, "Help")).text(), "Cannot sign");
  await answer(driver, "MB");
  assertStringIncludes((await answer(driver, folder)).text(), "Ready to send");
  assertEquals(parseLpb(Deno.readFileSync(`${folder}/small_0001.lpb`)), {
    name: "Bricks",
    author: "MB  -Mary Brown",
    level: 1,
    keys: "RFRRR",
  });
});

Deno.test("a record replaces only the player's own worse win", async () => {
  const { driver, context } = sitDown({ path: packWithRecord(4) });
  context.settings.change({ name: "Mary", initials: "MB" });
  const folder = scratchFolder();
  const path = `${folder}/SMALL_0001.LPB`;
  driver.press(...WIN);
  const cases = [
    ["DDRRRRUU", "Duck-Donald", "Duck-Donald"],
    ["DD", "MB  -Mary", "MB  -Mary"],
    ["DDRRRRUU", "Mary", "MB  -Mary"],
  ] as const;
  for (const [keys, author, left] of cases) {
    record(path, keys, author);
    await answer(driver.press("x", "enter"), folder);
    assertEquals(driver.text().includes("Cannot replace"), author === left);
    assertEquals(parseLpb(Deno.readFileSync(path)).author, left);
    driver.press("escape");
  }
});

Deno.test("a tie, a win with help and one taken on trust are not offered as records", async () => {
  const offers = (driver: Driver) =>
    /send it in|your world record/.test(driver.text() + driver.press("x").text());
  assert(!offers(sitDown({ path: packWithRecord(3) }).driver.press(...WIN)));
  assert(!offers(await sitDown({ path: packWithRecord(4) }).driver.press("p", "y").runJob()));
  const { driver, play } = sitDown({ path: packWithRecord(4) });
  const path = record(`${scratchFolder()}/a.lpb`, "RFRRR", "Duck-Donald");
  play.commands.find(({ name }) => name === "import")!.run(path);
  assert(!offers(await driver.press("escape", "escape").runJob()));
});

Deno.test("export signs with initials and name, and gives the .hs the initials", async () => {
  const desk = new Desk();
  await desk.play(1, roadWin(1, 0));
  await desk.run("export ./p.lvl ./out --player Ada --initials AL");
  assertEquals([desk.recording("out/p_0001.lpb"), desk.scores("out/p.hs")[0]], [
    "AL  -Ada 0",
    "1/0 AL",
  ]);
  const { code, text } = await desk.run("export ./p.lvl ./out --initials ABCDE");
  assertEquals([code, text.includes("at most 4 characters")], [2, true]);
});

Deno.test("a recording opens by its path, and is taken over in the pack that it is for", async () => {
  const other = packFile([levelOf("Far away", ["T..F"])], "far.lvl");
  const path = record(`${folderOf(other)}/any.lpb`, "RRRR", "Duck-Donald", "Far away");
  const { driver } = sitDown();
  assertStringIncludes((await answer(driver.press("x", "5"), `${path}x`)).text(), "Cannot read");
  assertMatch((await answer(driver, path)).text(), /any\.lpb[^]*Far away[^]*LEVEL WON/);
  await driver.press("enter", "y").settled();
  assertMatch(driver.text(), /Level 1 of 1 - far[^]*Now +2 +0 helped/);
});
