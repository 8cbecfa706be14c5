import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { definition } from "../../../../lib/games/puzzle/mod.ts";
import { parseIni } from "../../../../lib/games/puzzle/formats/ini.ts";
import { ownPacks } from "../../../../lib/games/puzzle/packs/own_packs.ts";
import { writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { identityOf } from "../../../../lib/games/puzzle/progress/stored_scores.ts";
import { Settings } from "../../../../lib/shell/settings.ts";
import { isFolder, listFolder } from "../../../../lib/storage/files.ts";
import { BARE, onScreen } from "../../../support/scenes.ts";
import { BRICKS, POND } from "../play/table.ts";
import { Desk, ROADS } from "../progress/desk.ts";

const INI = "[Data]\r\nplayer=ZM\r\nRecord Author=Zo\xeb M\r\n" +
  "RLLFilename=C:\\LT\\P.LVL\r\nRLLLevel=3\r\n";

function veteran(desk = new Desk()): Desk {
  Deno.writeFileSync(desk.path("LASERTANK.INI"), Uint8Array.from(INI, (c) => c.charCodeAt(0)));
  desk.writeScores("P.HS", "1/7 ZM", "2/0 Bob", "3/4 zm");
  desk.writeScores("p.GHS", "1/0 Ace", "2/0 Bob", "3/4 ZM", "4/0 Ace");
  desk.record("P/P_0001.LPB", 1, 5, "ZM  -Zoë M");
  desk.record("p_0002.lpb", 2, 0, "ZM  -Zack Mo");
  desk.record("p_0004.lpb", 4, 0, "");
  return desk;
}

function contents(folder: string): unknown[] {
  return listFolder(folder).map((name) => `${folder}/${name}`)
    .map((path) => [path, isFolder(path) ? contents(path) : Deno.readFileSync(path)]);
}

Deno.test("moving in takes the player's own, only reads the folder, and outlasts it", async () => {
  const desk = veteran();
  const before = contents(desk.folder);
  const { code, text } = await desk.run("import ./");
  assertMatch(text, /Your name: Zoë M[^]*p: 4 levels[^]*2 scores of yours[^]*1 recording of yours/);
  assertMatch(
    text,
    /Left\n.*1 score by "Bob"[^]*"ZM {2}-Zack Mo"[^]*1 recording with no signature/,
  );
  assertEquals([code, contents(desk.folder)], [0, before]);

  const stored = contents(desk.home);
  assertMatch((await desk.run("import ./")).text, /^Taken\n {2}Nothing new/);
  assertEquals(contents(desk.home), stored);

  Deno.removeSync(desk.folder, { recursive: true });
  Deno.mkdirSync(desk.folder);
  writePack(desk.path("turned.lvl"), ROADS.toReversed());
  assertEquals(desk.bests("turned.lvl"), ["", "3/4", "", "1/5"]);
  const listed = await desk.run(`levels ${desk.home}/puzzle/packs --holder zm --json`);
  const { pack, level, record } = JSON.parse(listed.text);
  assertEquals([pack, level, record], ["p.lvl", 3, { moves: 3, shots: 4, holder: "ZM" }]);
});

Deno.test("one pack is imported alone, and commands then take it by its name", async () => {
  const desk = veteran();
  writePack(desk.path("other.lvl"), [BRICKS]);
  assertMatch(
    (await desk.run("import ./p.lvl")).text,
    /p: 4 levels, with world[^]*2 scores of yours/,
  );
  assertEquals(ownPacks(desk.store).length, 1);
  Deno.removeSync(desk.path("p.lvl"));
  for (const name of ["P", "p.lvl"]) {
    assertMatch((await desk.run(`levels ${name}`)).text, /One .*1\/7/);
  }
  assertEquals((await desk.run("export p ./out")).code, 0);
  assertEquals(desk.scores("out/p.hs"), ["1/7 ZM", "", "3/4 zm", ""]);
  const refusals = [
    ["levels ./p.lvl", "no such file"],
    ["import ./p.lvl", "no such file"],
    ["import ./p_0002.lpb", "Missing PACK"],
  ] as const;
  for (const [line, cause] of refusals) assertStringIncludes((await desk.run(line)).text, cause);
});

Deno.test("somebody else's folder gives its packs, and nothing of theirs", async () => {
  const desk = veteran(await Desk.of("Ada"));
  assertStringIncludes((await desk.run("import ./")).text, 'it is of "Zoë M", and you are "Ada"');
  assertEquals(identityOf(new Settings(desk.store)), { name: "Ada", initials: "" });
  assertEquals([desk.bests(), ownPacks(desk.store).length], [["", "", "", ""], 1]);
});

Deno.test("with no ini, the flags say who the player is", async () => {
  const desk = veteran();
  Deno.removeSync(desk.path("LASERTANK.INI"));
  assertStringIncludes((await desk.run("import ./")).text, "Nothing says who you are");
  await desk.run("import ./ --initials Bob");
  assertEquals(desk.bests(), ["", "2/0", "", ""]);
});

Deno.test("the later of two editions stays, another pack of that name too, and a bad file stops nothing", async () => {
  const desk = new Desk();
  for (const name of ["new", "other"]) Deno.mkdirSync(desk.path(name));
  writePack(desk.path("new/P.LVL"), [...ROADS, BRICKS]);
  writePack(desk.path("other/p.lvl"), [POND]);
  Deno.writeTextFileSync(desk.path("torn.lvl"), "x");
  for (const _ of [1, 2]) {
    const { code, text } = await desk.run("import ./");
    assertEquals([code, /Could not be used\n.*torn\.lvl/.test(text)], [1, true]);
    assertEquals(ownPacks(desk.store).map((path) => Deno.statSync(path).size / 576), [5, 1]);
  }
});

Deno.test("a folder alone opens the library, which offers to import, and play goes on from there", async () => {
  const { folder, home } = veteran();
  const driver = await onScreen(definition, [folder], { home, look: BARE });
  assertStringIncludes(driver.text(), "Move in?");
  await (await driver.press("y").settled()).runJob();
  assertStringIncludes(driver.text(), "Your last level: p 3");
  assertMatch(driver.press("escape", "escape").text(), /Level [34] of 4 - p/);

  const again = await onScreen(definition, [folder], { home, look: BARE });
  assertStringIncludes(again.text(), "imported already");
});

Deno.test("a folder alone is the puzzle's, and one with no pack says so", async () => {
  const desk = new Desk();
  Deno.mkdirSync(desk.path("empty"));
  assertMatch((await desk.run("./empty")).text, /a folder with no \.lvl or \.ltp file/);
  assertMatch((await desk.run("import ./empty")).text, /it has no pack, recording or/);
});

Deno.test("an ini is read as Windows reads it", () => {
  const text = '; x\n[screen]\nPlayer=No\nGraphics_File=a\\b.ltg\n[DATA]\n Player = "MB"\nPlayer=X';
  assertEquals(parseIni(text), {
    name: "",
    initials: "MB",
    skin: "b.ltg",
    lastPack: "",
    lastLevel: 0,
  });
});
