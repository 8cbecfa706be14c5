import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { definition } from "../../../../lib/games/puzzle/mod.ts";
import { ownPacks } from "../../../../lib/games/puzzle/packs/own_packs.ts";
import { BUILTIN, openPack, writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { homeWithFixtures } from "../../../support/fixtures.ts";
import { BARE, type Driver, onScreen, testContext } from "../../../support/scenes.ts";
import { levelOf, openPuzzle, playScript, sitDown } from "../play/table.ts";
import { Desk, ROADS } from "../progress/desk.ts";

/** Packs `p` and `q`, of two levels each, with bests that are 3, 0, 1 and 2 shots over the record. */
async function movedIn(unsolved = 0) {
  const desk = new Desk();
  writePack(desk.path("p.lvl"), ROADS.slice(0, 2));
  writePack(desk.path("q.lvl"), ROADS.slice(2));
  if (unsolved) writePack(desk.path("r.lvl"), Array(unsolved).fill(levelOf("Far", ["T#F"])));
  desk.writeScores("p.ghs", "1/0 Ace", "2/0 MB");
  desk.writeScores("q.ghs", "3/0 AMB", "4/0 Ace");
  desk.writeScores("p.hs", "1/3 MB", "2/0 MB");
  desk.writeScores("q.hs", "3/1 MB", "4/2 MB");
  await desk.run("import ./ --initials MB");
  return sitDown({ home: desk.home, path: ownPacks(desk.store)[0], level: 1 });
}

function listed(driver: Driver): string {
  return driver.rows().slice(4, 22).flatMap((row) =>
    /\d (One|Two|Three|Four) /.exec(row)?.[1] ?? []
  )
    .join(" ");
}

function inHand(driver: Driver): string {
  return /Level (\d+) of \d+ - (\w+)/.exec(driver.text())!.slice(1).reverse().join(" ");
}

Deno.test("one table has every pack, and finds a holder or a pack by a word", async () => {
  const { driver } = await movedIn();
  assertEquals(listed(driver.press("l")), "One Two Three Four");
  assertEquals(listed(driver.type("mb")), "Two Three");
  assertEquals(listed(driver.press("ctrl+u").type("@mb")), "Two");
  assertEquals(listed(driver.press("ctrl+u").type("q ace")), "Four");
  assertEquals(inHand(driver.press("enter")), "q 2");
});

Deno.test("next and previous follow the table's view, order and search from pack to pack", async () => {
  const { driver } = await movedIn();
  const steps = (keys: string) => [...keys].map((key) => inHand(driver.press(key))).join(", ");
  assertEquals(steps("]][["), "p 2, q 1, p 2, p 1");
  assertEquals(listed(driver.press("l", "tab", "tab")), "Three Four One");
  driver.press("enter");
  assertEquals(steps("]]["), "q 2, p 1, q 2");
  assertEquals(listed(driver.press("l", "tab")), "Two");
  driver.press("tab").type("@ace").press("home", "enter");
  assertEquals(steps("]["), "q 2, p 1");
  assertStringIncludes(driver.text(), 'Filter: "@ace"');
});

Deno.test("keys that come while a long list is being made act on the whole list", async () => {
  const { driver } = await movedIn(6000);
  assertEquals(inHand(driver.press("l", "tab", "tab", "down", "enter")), "q 2");
});

Deno.test("a script keeps to the pack that it was given", async () => {
  const { home, path } = await movedIn();
  const script = openPuzzle(testContext({ home, plain: true }), path);
  const { errors } = await playScript(script, ["next", "next"]);
  assertMatch(errors.join(), /This is the last level$/);
});

Deno.test("a newcomer is told of the other levels in the library, and after the last chapter", async () => {
  const { count } = await openPack(BUILTIN);
  const driver = await onScreen(definition, `--level ${count}`, { look: BARE });
  assertStringIncludes(driver.text(), "o library");
  const [, keys] = /^\d+ (\S+).*\s*$/m.exec(
    Deno.readTextFileSync("lib/games/puzzle/levels/13_no_quarter.moves").trim().split("\n").at(-1)!,
  )!;
  await driver.run("paste", keys).runJob();
  assertStringIncludes(driver.text(), "laser-tank.com");
  assertMatch(driver.press("enter").text(), /Packs[^]*laser-tank\.com[^]*Download the zip/);
});

Deno.test("imported scores, an update's news and the table's views open as they were stored", () => {
  const home = homeWithFixtures("puzzle_moved_in");
  Deno.renameSync(`${home}/puzzle_moved_in`, `${home}/puzzle`);
  const { driver, context } = sitDown({ home });
  assertMatch(driver.press("l").text(), /lost records[^]*1 Bricks .* 7\/2[^]*Sorted by holder/);
  assertEquals(context.warnings, []);
});
