import { assertEquals, assertMatch } from "@std/assert";
import { zipSync } from "fflate";
import { makeHighScores } from "../../../../lib/games/puzzle/formats/high_scores.ts";
import { makeLvl } from "../../../../lib/games/puzzle/formats/lvl.ts";
import { ownPacks } from "../../../../lib/games/puzzle/packs/own_packs.ts";
import { listFolder } from "../../../../lib/storage/files.ts";
import { BRICKS, levelOf, sitDown } from "../play/table.ts";
import { Desk, ROADS, roadWin } from "../progress/desk.ts";

function records(...entries: [moves: number, shots: number, initials: string][]) {
  return makeHighScores(entries.map(([moves, shots, initials]) => ({ moves, shots, initials })));
}

function update(desk: Desk, zip: Uint8Array) {
  Deno.writeFileSync(desk.path("u.zip"), zip);
  return desk.run("import ./u.zip");
}

Deno.test("an update tells what is new, changed and lost, and the table has a view of each", async () => {
  const desk = new Desk();
  desk.writeScores("p.ghs", "1/5 MB", "2/5 Ace", "3/5 MB", "4/5 Ace");
  await desk.run("import ./ --initials MB");
  await desk.play(2, roadWin(2, 3));
  const levels = [ROADS[1]!, ROADS[0]!, ROADS[2]!, levelOf("Four", ["T...F#"]), BRICKS];
  const zip = zipSync({
    "Updates/P.LVL": makeLvl(levels),
    "Updates/p.ghs": records([2, 1, "Bob"], [1, 4, "Bob"], [3, 5, "MB"]),
    "Updates/report.html": new Uint8Array(3),
  });
  const { code, text } = await update(desk, zip);
  assertEquals(code, 0);
  assertMatch(text, /p: 1 new level, 1 changed, 2 moved, 2 new records/);
  assertMatch(text, /lost\n +p 1, Two: now 2\/1 Bob\n +p 2, One: now 1\/4 Bob\n\n/);
  assertMatch(text, /New levels\n +p 5, Bricks\n\nChanged levels\n +p 4, Four\n/);
  assertMatch((await update(desk, zip)).text, /Nothing new/);
  assertMatch((await desk.run("import ./")).text, /the library has a later edition/);

  const { driver } = sitDown({ home: desk.home, path: ownPacks(desk.store)[0] });
  const listed = () => driver.text().match(/(?<=^.. +)\d(?= [A-Z])/gm)?.join("");
  driver.press("l", "tab", "tab");
  assertEquals([1, 2, 3].map(() => (driver.press("tab"), listed())), ["3", "45", "12"]);
});

Deno.test("a list of records alone goes to its pack, and a pack alone keeps its records", async () => {
  const desk = new Desk();
  await desk.run("import ./");
  await update(desk, zipSync({ "P.ghs": records([1, 0, "A"], [2, 0, "B"]) }));
  await update(desk, zipSync({ "p.lvl": makeLvl(ROADS.toReversed()) }));
  const { text } = await desk.run(`levels ${ownPacks(desk.store)[0]} --holder A`);
  assertMatch(text, /4 +One .* 1\/0 A/);
});

Deno.test("no path in a zip leads out of the library", async () => {
  const desk = new Desk();
  const names = ["../../../up.lvl", "..\\..\\back.lvl", `${desk.folder}/whole.lvl`, "file:x.lvl"];
  const files = [...names, "nul.lvl", "__MACOSX/._up.lvl"].map((name) => [name, makeLvl(ROADS)]);
  const { code, text } = await update(desk, zipSync(Object.fromEntries(files)));
  assertEquals([code, text.match(/not every system allows/g)?.length], [1, 2]);
  assertEquals(listFolder(`${desk.home}/puzzle/packs`), ["back.lvl", "up.lvl", "whole.lvl"]);
  assertEquals(listFolder(desk.folder), ["p.lvl", "u.zip"]);
});

Deno.test("a zip that is damaged or too large is refused whole", async () => {
  const whole = zipSync({ "a.lvl": makeLvl(ROADS), "b.lvl": makeLvl([BRICKS]) }, { level: 0 });
  const flipped = whole.with(2500, whole[2500]! ^ 1);
  const huge = whole.slice();
  const directory = new DataView(whole.buffer).getUint32(whole.length - 6, true);
  new DataView(huge.buffer).setUint32(directory + 24, 2 ** 31, true);
  const cases = [
    [whole.slice(0, -40), /cut short/],
    [flipped, /damaged/],
    [huge, /limit of 256 MB/],
    [new TextEncoder().encode("<html>"), /it is not a zip/],
    [zipSync({ "a.txt": whole }), /it has no \.lvl/],
  ] as const;
  const desk = new Desk();
  for (const [zip, cause] of cases) {
    const { code, text } = await update(desk, zip);
    assertMatch(text, cause);
    assertEquals([code, listFolder(desk.home)], [2, []]);
  }
});
