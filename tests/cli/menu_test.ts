import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { MASK, skinFile, SPRITES } from "../games/puzzle/art/skins.ts";
import { quickestWin, randomDuel } from "../../lib/games/duel/classic/rules/random_map.ts";
import { homeWithFixtures } from "../support/fixtures.ts";
import { BARE, Driver, testContext } from "../support/scenes.ts";
import { allGames } from "../../lib/cli/games.ts";
import { mainMenu } from "../../lib/cli/menu.ts";
import { INITIALS_SETTING, SKIN_SETTING } from "../../lib/games/puzzle/settings.ts";
import { SPOCK_SETTING } from "../../lib/games/trek/settings.ts";

async function openMenu(context = testContext()) {
  return new Driver(mainMenu(context, await allGames()), undefined, BARE).settled();
}

Deno.test("the menu lists the four games, each with its own preview, in ASCII too", async () => {
  const menu = await openMenu();
  assertMatch(menu.text(), /1 The duel[^]*2 LaserTank[^]*3 Startrek[^]*4 Twos/);
  const pictures = ["", "down", "down", "down"].map((key) => menu.press(key).text());
  assertEquals(new Set(pictures).size, 4);
  for (const picture of pictures) assertMatch(picture, /^[ -~\n]+$/);
});

Deno.test("the menu starts on the game that was played last, and shows progress", async () => {
  const menu = await openMenu(testContext({ home: homeWithFixtures("menu", "duel") }));
  assertMatch(menu.text(), /Startrek +played last/);
  assertStringIncludes(menu.text(), "Won 3 of 5 duels");
  assertMatch((await menu.press("enter").settled()).text(), /Galaxy map|Klingons/);
});

Deno.test("a duel from the menu stays after its end, and is counted", async () => {
  const menu = await openMenu();
  await menu.press("1").settled();
  const duel = await menu.press("up", "enter").settled();
  duel.press(...quickestWin(randomDuel(1))!.map((action) => action === "fire" ? "f" : action));
  assert(!duel.done);
  assertMatch(duel.text(), /You win![^]*Enter new map/);
  await duel.press("escape").settled();
  assertStringIncludes(menu.text(), "Won 1 of 1 duel");
});

Deno.test("a click on a game opens it", async () => {
  const menu = await openMenu();
  menu.mouse("press", 5, menu.rows().findIndex((row) => row.includes("4 Twos")));
  assertStringIncludes((await menu.settled()).text(), "SCORE");
});

Deno.test("settings are kept, and a name takes only what the original's files can hold", async () => {
  const context = testContext();
  const menu = await openMenu(context);
  await menu.press("o").settled();
  menu.press("left", "down", "right", "down", "left", "down", "right", "down", "right");
  menu.press("down", "right", "down", "down", "down", "left", "down").type("ZOEXY");
  menu.press("down").type("Zoë 猫");
  assertStringIncludes(menu.text(), "cannot be used here");
  assertEquals(testContext({ home: context.home }).settings.current, {
    colors: "none",
    artSize: "small",
    graphics: "off",
    speed: "fast",
    sound: "on",
    layout: "AZERTY",
    name: "Zoë",
  });
  assertEquals(testContext({ home: context.home }).settings.choice(SPOCK_SETTING), "off");
  assertEquals(testContext({ home: context.home }).settings.text(INITIALS_SETTING), "ZOEX");
});

Deno.test("skins are chosen from a list, which has their neighbours and takes no bad file", async () => {
  const context = testContext();
  const menu = await (await openMenu(context)).press("o").settled();
  await menu.press("up", "up", "up", "up", "right").settled();
  menu.press("o").paste(skinFile(new Uint8Array(9))).press("enter");
  assertStringIncludes(menu.notice!.text, "too short for a skin");
  const path = Deno.realPathSync(skinFile());
  assertStringIncludes(menu.press("ctrl+u").paste(path).press("enter").text(), "Flat, by Zoe");
  assertMatch(menu.press("enter").text(), /Skin +flat.ltg/);
  assertEquals(testContext({ home: context.home }).settings.path(SKIN_SETTING), path);

  const loose = path.replace("flat.ltg", "Draft");
  Deno.mkdirSync(loose);
  Deno.writeFileSync(`${loose}/game.bmp`, SPRITES);
  Deno.writeFileSync(`${loose}/MASK.BMP`, MASK);
  Deno.writeTextFileSync(path.replace("flat", "bad"), "no");
  await menu.press("right").settled();
  assertStringIncludes(menu.press("up", "enter").text(), "Cannot read");
  assertStringIncludes(menu.press("down", "down").text(), "Draft");
  menu.press("enter");
  assertEquals(context.settings.path(SKIN_SETTING), Deno.realPathSync(`${loose}/game.bmp`));
  await menu.press("right").settled();
  assertStringIncludes(menu.press("home", "enter").text(), "our own art");
});

Deno.test("the settings open from inside every game", async () => {
  for (const keys of ["1 1", "1 2", "1 3 enter enter", "2", "3", "4"]) {
    const game = await openMenu();
    for (const key of [...keys.split(" "), "ctrl+o"]) await game.press(key).settled();
    assertMatch(game.text(), /Settings[^]*Initials/, keys);
  }
});

Deno.test("the puzzle counts as played before its first win", async () => {
  const menu = await openMenu();
  await menu.press("2").settled();
  await menu.press("up", "escape").settled();
  assertMatch(menu.text(), /Won 0 of \d+ levels/);
});
