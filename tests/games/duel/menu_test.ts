import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { openMenu as duelMenu, overview } from "../../../lib/games/duel/menu.ts";
import { quickestWin, randomDuel } from "../../../lib/games/duel/classic/rules/random_map.ts";
import { DuelRounds } from "../../../lib/games/duel/classic/rounds.ts";
import { tallyInWords } from "../../../lib/games/duel/classic/saves.ts";
import { Driver, testContext } from "../../support/scenes.ts";
import { parKeys } from "./arena/play.ts";

function openMenu(context = testContext()) {
  return new Driver(duelMenu(context)).settled();
}

Deno.test("the duel's menu offers its modes, and shows how the player stands in each", async () => {
  const context = testContext();
  const menu = await openMenu(context);
  assertMatch(menu.text(), /1 The arena[^]*2 Today's run[^]*Classic duel/);
  await menu.press("enter").settled();
  await menu.type(parKeys(1, context.newSeed())).press("enter", "escape").settled();
  await menu.press("2").settled();
  await menu.type(".").press("escape").settled();
  assertMatch(menu.text(), /In round 2\. Best: 1 round, 3★[^]*In round 1\. Streak 1/);
  assertMatch(menu.type("b").text(), /Best runs[^]*laserTank daily/);
  assertEquals((await overview(context)).progress, "In round 2. Best: 1 round, 3★");
});

Deno.test("a random map shows its number and keys against par, and is counted once", () => {
  const context = testContext();
  const game = new Driver(new DuelRounds(context, 7));
  const win = (seed: number) =>
    quickestWin(randomDuel(seed))!.map((key) => key.replace("fire", "f"));
  const par = win(7).length;
  assertStringIncludes(game.text(), `Map 7  Keys 0, par ${par}`);
  assertStringIncludes(game.press(...win(7)).text(), `Map 7  Keys ${par}, par ${par}`);
  assertStringIncludes(game.type("r").press(...win(7)).text(), `Keys ${par}, par ${par}`);
  assertEquals(tallyInWords(context.store), "Won 1 of 1 duel");
  game.press("enter", ...win(context.newSeed()));
  assertEquals(tallyInWords(context.store), "Won 2 of 2 duels");
});
