import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { flagsOf } from "../../lib/cli/commands.ts";
import { helpOf } from "../../lib/cli/help.ts";
import { mainMenu } from "../../lib/cli/menu.ts";
import { Driver, onScreen, runScript, testContext } from "../support/scenes.ts";
import { definition as tag } from "./fifth_game/mod.ts";

const board = (game: Driver): string[] => game.rows().slice(0, 8);

Deno.test("a fifth game gets its hints and its help page from its table", async () => {
  const game = await onScreen(tag);
  assertEquals(game.rows()[23], "←↑↓→ run  n new  Ctrl-N sound  ? help  Esc leave");
  const help = game.press("?").text();
  for (const row of ["Catch the *", "w a s d  run that way", "n        a new", "Esc, q   leave"]) {
    assertStringIncludes(help, row);
  }
});

Deno.test("a fifth game ticks, except under its question", async () => {
  const game = await onScreen(tag);
  const start = board(game);
  const later = board(game.tick());
  assertNotEquals(later, start);
  assertStringIncludes(game.press("n").tick(3).text(), "y start again  Esc cancel");
  assertEquals(board(game.press("escape")), later);
  assertEquals(game.press("n", "y").rows().slice(0, 9), [...start, "A new chase."]);
});

Deno.test("a fifth game is resumed until it has ended, unless a seed asks for another", async () => {
  const { home } = testContext();
  const left = board((await onScreen(tag, "", { home })).type("ddd"));
  assertEquals(board(await onScreen(tag, "--seed 2", { home }))[7], "Catches: 0");
  const game = await onScreen(tag, "", { home });
  assertEquals([board(game), left[7]], [left, "Catches: 1"]);
  assert(game.type("daaa").done);
  assertEquals(board(await onScreen(tag, "", { home }))[7], "Catches: 0");
});

Deno.test("a fifth game has a plain mode, with its words, keys, events and question", async () => {
  const { output, errors } = await runScript(tag, "", ["DOWN ss", "new", "y", "yes help"]);
  assertEquals(output[3 * 6 + 3]![0], "@");
  for (const line of ["Type yes (start again).", "A new chase.", "new (n)   a new chase"]) {
    assert(output.includes(line), line);
  }
  assertEquals(errors, ['Unknown command "yes": help lists them']);
  const chase = await runScript(tag, "", ["dsaw".repeat(50)]);
  assert(chase.output.includes("Caught!"));
});

Deno.test("a script resumes a fifth game only if it asks", async () => {
  const { home } = testContext();
  const last = (await runScript(tag, "", ["ss"], { home })).output.slice(-6);
  assertNotEquals((await runScript(tag, "", [], { home })).output, last);
  assertEquals((await runScript(tag, "--resume", [], { home })).output, last);
});

Deno.test("a fifth game gets its options and their help from the shell", () => {
  const help = helpOf({ ...tag, flags: flagsOf(tag, []) }).join("\n");
  for (const part of ["laserTank tag", "--seed", "--resume", "--plain"]) {
    assertStringIncludes(help, part);
  }
});

Deno.test("the menu takes any number of games at 80 x 24, and opens the one clicked", async () => {
  for (const count of [5, 12]) {
    const games = Array.from({ length: count }, (_, index) => ({
      name: `tag${index}`,
      game: { ...tag, card: { ...tag.card!, title: `Tag ${index + 1}.` } },
    }));
    const menu = await new Driver(mainMenu(testContext(), games)).settled();
    const rows = menu.press("up").rows();
    const hints = "↑↓ choose  Enter play  o settings  Ctrl-N sound  ? help  Esc leave";
    assert(rows.some((row) => row.trim() === hints));
    menu.mouse("press", 5, rows.findIndex((row) => row.includes(`Tag ${count}.`)));
    assertStringIncludes((await menu.settled()).text(), "Catches: 0");
    assert(menu.press("escape").text().includes("played last"));
  }
});
