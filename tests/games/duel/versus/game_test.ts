import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import { VersusScene } from "../../../../lib/games/duel/versus/scene.ts";
import { against, type Drivers } from "../../../../lib/games/duel/versus/rules/match.ts";
import { homeWithFixtures } from "../../../support/fixtures.ts";
import { BARE, Driver, runScript, testContext } from "../../../support/scenes.ts";
import { definition as versus } from "../../../../lib/games/duel/versus/mod.ts";

import { roundOf } from "./rounds.ts";

const COUNT_TICKS = 42;

function start(drivers: Drivers = against(undefined, 0), context = testContext({ seed: 1 })) {
  const game = new VersusScene(context, { drivers });
  const facings = () => game.match.round.fighters.map(({ facing }) => facing).join(" ");
  return { game, facings, screen: new Driver(game, undefined, BARE) };
}

Deno.test("versus counts down, and then gives each player their own keys", () => {
  const { screen, facings } = start();
  assertEquals([screen.press("w", "down").tick(COUNT_TICKS + 3).done, facings()], [
    false,
    "right left",
  ]);
  screen.press("w", "down").tick();
  assertEquals(facings(), "up down");
  assertMatch(screen.text(), /Green[^]*Blue[^]*w a s d[^]*Enter[^]*p pause/);
  assertMatch(screen.text(), /^[ -~\n]+$/);
});

Deno.test("against the computer, both sets of keys drive the player's tank", () => {
  const { screen, facings } = start(against("easy", 1));
  screen.tick(COUNT_TICKS).press("w").tick(3);
  assertEquals(facings(), "right up");
  screen.press("down").tick(3);
  assertEquals(facings(), "right down");
});

Deno.test("versus stands still while paused, and counts before it goes on", () => {
  const { screen, game, facings } = start();
  screen.tick(COUNT_TICKS + 5).press("p", "w").tick(100);
  assertStringIncludes(screen.text(), "Paused");
  assertStringIncludes(screen.press("enter").tick(5).text(), "Get ready");
  assertEquals(game.match.round.tick, 5);
  screen.tick(20);
  assertEquals([game.match.round.tick > 5, facings()], [true, "right left"]);
});

Deno.test("a match ends at five, is counted once, and offers a rematch on other fields", async () => {
  const context = testContext({ home: homeWithFixtures("versus"), seed: 1 });
  const { screen, game } = start(against("hard", 0), context);
  const firstField = game.match.round.field;
  assertMatch(
    screen.tick(5000).text(),
    /BLUE WINS[^]*Blue wins the match, 5 to 0[^]*r rematch/,
  );
  assertEquals((await versus.card!.overview(context)).progress, "On hard: won 1 of 4");
  screen.press("enter", "space", "f", "0");
  assertEquals(game.match.wins, [0, 5]);
  screen.press("r");
  assertEquals(game.match.wins, [0, 0]);
  assertNotEquals(game.match.round.field, firstField);
});

Deno.test("from the menu, versus asks who plays, and Escape goes back", async () => {
  const open = async () => new Driver(await versus.card!.open(testContext()));
  assert((await open()).press("escape").done);
  assertMatch((await open()).press("down", "b").text(), /normal.*you/);
  assertStringIncludes((await open()).press("6", "escape").tick().text(), "Who plays");
  assertMatch((await open()).press("4").text(), /player 1.*player 2/);
});

Deno.test("versus in plain mode gives each key three ticks, and ends with the match", async () => {
  const play = () => runScript(versus, "--seed 1 --computer hard", ["w", ".".repeat(2000)]);
  const { output, errors } = await play();
  assertMatch(output.slice(11, 21).join("\n"), /1\^/);
  assertEquals([output.filter((line) => /wins the (round|match)/.test(line)).length, errors], [
    5,
    [],
  ]);
  assertEquals((await play()).output, output);
});

Deno.test("a match with a score is given up only on y, which is no key that fires", () => {
  const { screen, game } = start(against("hard", 0));
  while (game.match.wins[1] === 0) screen.tick();
  assertStringIncludes(screen.press("n", "enter", "space").text(), "Green has 0 and Blue 1");
  assert(!screen.press("n", "escape").done);
  assert(screen.press("y").done);
});

Deno.test("a script stores no result, and gives a match up without being asked", async () => {
  const { home } = testContext();
  const play = (...lines: string[]) =>
    runScript(versus, "--seed 1 --computer hard", lines, { home });
  await play(".".repeat(2000));
  assertEquals([...Deno.readDirSync(home)], []);
  const text = (await play(".".repeat(60), "new")).output.join("\n");
  assertMatch(text, /Blue wins the round[^]*Two players at this keyboard/);
  assert(!text.includes("Give this match up"));
});

Deno.test("where releases are reported, both players can hold a key at once", () => {
  const { screen, game } = start();
  const cells = () => game.match.round.fighters.map(({ cell }) => cell);
  game.match.round = roundOf("1>. . . . . . . . . . . . ", ". . . . . . . . . . . . 2<");
  const [green, blue] = cells();
  for (const key of ["d", "left"]) screen.input({ type: "key", key, willRelease: true });
  screen.tick(COUNT_TICKS + 9).session.release("d");
  screen.tick(6);
  assertEquals(cells(), [green! + 3, blue! - 5]);
});

Deno.test("losing the focus pauses a match, and regaining it does not go on", () => {
  const { screen } = start();
  for (const hasFocus of [false, true]) screen.session.focus(hasFocus);
  assert(!screen.tick(5).text().includes("Paused"), "a flicker is no loss");
  for (const hasFocus of [false, true]) screen.tick(5).session.focus(hasFocus);
  assertStringIncludes(screen.text(), "Paused");
});

Deno.test("a pause during the count shows the score, where the count would pass for one", () => {
  const { screen } = start();
  const zero = "##  ##";
  assert(!screen.text().includes(zero));
  assertStringIncludes(screen.press("p").text(), zero);
});
