import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { makeHighScores } from "../../../../lib/games/puzzle/formats/high_scores.ts";
import { readPack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { PackProgress } from "../../../../lib/games/puzzle/progress/pack_progress.ts";
import { starsOf } from "../../../../lib/games/puzzle/progress/standing.ts";
import { type Driver, testContext } from "../../../support/scenes.ts";
import { levelOf, openPuzzle, packFile, playScript, sitDown } from "../play/table.ts";

/** Five levels with a record of 5/1: beaten, equalled, missed, won with help, and unsolved. */
function veteran() {
  const names = ["Red river", "Blue ice", "Alpha", "Ice river", "Last"];
  const path = packFile(
    names.map((name, index) =>
      levelOf(name, [`T${".".repeat(index)}F`], {
        difficulty: 2 ** index,
        author: index === 3 ? "Zoë" : "Max",
      })
    ),
  );
  const record = { moves: 5, shots: 1, initials: "Ace" };
  Deno.writeFileSync(path.replace(".lvl", ".ghs"), makeHighScores(names.map(() => record)));
  const { store, home } = testContext();
  const progress = new PackProgress(store, readPack(path));
  [4, 5, 8, 5].forEach((moves, index) =>
    progress.recordWin(index + 1, { moves, shots: 1, keys: "RR" }, index < 3 ? "own" : "helped")
  );
  return sitDown({ path, home });
}

function listed(driver: Driver): string {
  return driver.rows().slice(4, 10).flatMap((row) => /^.. +(\d) /.exec(row)?.[1] ?? []).join("");
}

Deno.test("the table sets each best beside the record, and tells the kinds of win apart", () => {
  const { driver } = veteran();
  const rows = driver.press("l").rows().slice(4, 9).map((row) =>
    row.slice(0, 43).replace(/ +/g, " ").trim()
  );
  assertEquals(rows, [
    "*! 1 Red river 4/1 5/1 Ace",
    "* 2 Blue ice 5/1 5/1 Ace",
    "+ 3 Alpha 8/1 5/1 Ace",
    "o 4 Ice river 5/1 5/1 Ace",
    "5 Last 5/1 Ace",
  ]);
  assertStringIncludes(driver.text(), "4 of 5 solved");
  assertStringIncludes(driver.press("down", "down").text(), "3 moves over the record");
});

Deno.test("the table shows long scores whole", () => {
  const { context, home, path } = veteran();
  const record = { moves: 65_000, shots: 12_345, initials: "Ace" };
  Deno.writeFileSync(path.replace(".lvl", ".ghs"), makeHighScores(Array(5).fill(record)));
  const progress = new PackProgress(context.store, readPack(path));
  progress.recordWin(5, { moves: 65_432, shots: 1234, keys: "RR" }, "helped");
  const text = sitDown({ home, path, level: 5 }).driver.press("l").text();
  assertMatch(text, /5 Last +65432\/1234 65000\/12345/);
  assertMatch(text, /Best 65432\/1234 helped\n +Record 65000\/12345 Ace/);
});

Deno.test("the table finds words in any order across name and author, and what is worse", () => {
  const { driver } = veteran();
  assertEquals(listed(driver.press("l").type("zoe river ICE")), "4");
  assertEquals(listed(driver.press("ctrl+u", "tab")), "5");
  assertEquals(listed(driver.press("tab")), "3");
});

Deno.test("the table sorts by a key or by a click on a title", () => {
  const { driver } = veteran();
  assertEquals(listed(driver.press("l", "ctrl+s")), "32451");
  assertEquals(listed(driver.mouse("press", driver.rows()[3]!.indexOf("Best"), 3)), "12435");
  assertEquals(listed(driver.press("ctrl+s", "ctrl+s", "ctrl+s")), "12345");
});

Deno.test("several difficulties can be chosen; they last, and next and previous obey them", async () => {
  const { driver, home, path } = veteran();
  assertEquals(listed(driver.press("l", "ctrl+f", "1", "3", "4", "enter")), "134");
  const again = sitDown({ home, path }).driver;
  assertStringIncludes(again.text(), "Filter: Kids, Medium, Hard");
  assertMatch(again.press("]").text(), /Level 3 of 5[^]*Skipped 1 level/);
  assertStringIncludes(again.press("]", "]").notice!.text, "last level of those chosen");
  assertStringIncludes(again.press("[", "[").text(), "Level 1 of 5");

  const script = openPuzzle(testContext({ home, plain: true }), path);
  const { output } = await playScript(script, ["next", "filter unsolved", "next"]);
  assertEquals(output.flatMap((line) => /^Level (\d)/.exec(line)?.[1] ?? []), ["1", "2", "5"]);
});

Deno.test("a filter that matches nothing does not stop play", () => {
  const { driver, home } = veteran();
  driver.press("l", "tab", "tab", "escape");
  const par = { moves: 0, shots: 0 };
  const fresh = ["T.F#", "T.F%", "T.F*"].map((row) => levelOf("New", [row], { par }));
  const other = sitDown({ home, path: packFile(fresh, "fresh.ltp") }).driver;
  assertMatch(other.press("]").text(), /Level 2 of 3[^]*No later level fits/);
  other.press("[");
  for (const next of [2, 3]) {
    assertStringIncludes(
      other.press("right", "right", "right", "enter").text(),
      `Level ${next} of`,
    );
  }
  other.press("l", "tab", "left", "left", "escape");
  assertMatch(other.press("[").text(), /Level 2 of 3[^]*Filter: Deadly/);
});

Deno.test("a score is cleared only after a yes, and one in the .hs stays cleared", () => {
  const { home, path } = veteran();
  const original = makeHighScores([{ moves: 9, shots: 9, initials: "" }]);
  Deno.writeFileSync(path.replace(".lvl", ".hs"), original);
  const { driver } = sitDown({ home, path, level: 1 });
  assertStringIncludes(driver.press("l", "ctrl+x", "escape").text(), "4 of 5 solved");
  assertStringIncludes(driver.press("ctrl+x", "y").text(), "3 of 5 solved");
  assert(!new PackProgress(testContext({ home }).store, readPack(path)).isSolved(1));
  assertEquals(Deno.readFileSync(path.replace(".lvl", ".hs")), original);
});

Deno.test("stars go by par, and a win with help gets one", () => {
  const stars = (moves: number, helped = false) =>
    starsOf({ moves, shots: 0, helped }, { moves: 8, shots: 0 });
  assertEquals([stars(7), stars(8), stars(10), stars(11), stars(8, true)], [3, 3, 2, 1, 1]);
});
