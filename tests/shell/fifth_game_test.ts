import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { gameEntry } from "../../lib/cli/subcommands.ts";
import { subcommandHelp } from "../../lib/cli/help.ts";
import { Menu } from "../../lib/cli/menu/menu.ts";
import { Driver, playPlain, testContext } from "../support/scenes.ts";
import { card } from "./fifth_game.ts";

async function play(context = testContext()) {
  return new Driver(await card.open(context, { resume: true }));
}

Deno.test("a fifth game gets its hints and its help page from its table", async () => {
  const game = await play();
  assertEquals(game.rows()[23], "←↑↓→ run  n new  Ctrl-N sound  ? help  Esc leave");
  const help = game.press("?").text();
  for (
    const row of ["Catch the * 3", "w a s d  run that way", "n        a new", "Esc, q   leave"]
  ) {
    assertStringIncludes(help, row);
  }
});

Deno.test("a fifth game ticks, except under its question", async () => {
  const game = await play();
  const start = game.rows().slice(0, 6);
  const later = game.tick(3).rows().slice(0, 6);
  assertNotEquals(later, start);
  assertStringIncludes(game.press("n").tick(3).text(), "y start again  Esc cancel");
  assertEquals(game.press("escape").rows().slice(0, 6), later);
  assertEquals(game.press("n", "y").rows().slice(0, 7), [...start, "A new chase."]);
});

Deno.test("a fifth game is resumed until it has ended", async () => {
  const { home } = testContext();
  const left = (await play(testContext({ home }))).type("ddd").rows().slice(0, 6);
  const game = await play(testContext({ home }));
  assertEquals([game.rows().slice(0, 6), left[5]], [left, "Catches: 1"]);
  assert(game.type("daaa").done);
  assertEquals((await play(testContext({ home }))).rows()[5], "Catches: 0");
});

Deno.test("a fifth game has a plain mode, with its words, keys and question", async () => {
  const game = await card.open(testContext({ plain: true }), { resume: false });
  const { output, errors } = await playPlain(game, ["DOWN ss", "new", "y", "yes help"]);
  assertEquals(output[3 * 6 + 3], "@....");
  for (const line of ["Type yes (start again).", "A new chase.", "w a s d  run that way"]) {
    assert(output.includes(line), line);
  }
  assertEquals(errors, ['Unknown command "yes": help lists them']);
});

Deno.test("a fifth game costs the command line one row", async () => {
  const row = gameEntry({
    name: "tag",
    summary: "Play tag",
    loadCard: () => Promise.resolve({ card }),
  });
  const help = subcommandHelp((await row.load()).subcommand).join("\n");
  for (const part of ["laserTank tag", "--seed", "--resume", "--plain"]) {
    assertStringIncludes(help, part);
  }
});

Deno.test("the menu takes any number of games at 80 x 24, and opens the one clicked", async () => {
  for (const count of [5, 12]) {
    const games = Array.from({ length: count }, (_, index) => ({
      name: `tag${index}`,
      card: { ...card, title: `Tag ${index + 1}.` },
    }));
    const menu = await new Driver(new Menu(testContext(), games)).settled();
    const rows = menu.press("up").rows();
    assert(
      rows.some((row) =>
        row.trim() === "↑↓ choose  Enter play  o settings  Ctrl-N sound  ? help  Esc leave"
      ),
    );
    menu.mouse("press", 5, rows.findIndex((row) => row.includes(`Tag ${count}.`)));
    assertStringIncludes(menu.text(), "Catches: 0");
    assert(menu.press("escape").text().includes("played last"));
  }
});
