import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { makeHighScores } from "../../../../lib/games/puzzle/formats/high_scores.ts";
import { readPack, writePack } from "../../../../lib/games/puzzle/packs/pack_files.ts";
import { PackProgress } from "../../../../lib/games/puzzle/progress/pack_progress.ts";
import { FOLDER_FORMAT, FOLDER_KEY } from "../../../../lib/games/puzzle/saves.ts";
import { homeWithFixtures } from "../../../support/fixtures.ts";
import { scratchFolder } from "../../../support/program.ts";
import { AMBUSH, BRICKS, packFile, POND, sitDown, WIN } from "../play/table.ts";

Deno.test("the library lists recent packs and a chosen folder's, each with its progress", async () => {
  const folder = scratchFolder();
  writePack(`${folder}/one.lvl`, [POND, BRICKS]);
  Deno.writeTextFileSync(`${folder}/torn.lvl`, "x");
  const { driver, home, path } = sitDown();
  driver.press(...WIN, "o", "tab").type(scratchFolder()).press("enter");
  assertMatch(driver.text(), /Cannot use[^]*\.ltp/);
  driver.press("ctrl+u").type(folder).press("enter", "n");

  const again = await sitDown({ home, path }).driver.press("o").runJob();
  assertMatch(
    again.text(),
    /one\.lvl .* 1\/2.*\n.*torn\.lvl +cannot be read[^]*Recent[^]*small\.lvl .* 1\/4/,
  );
  await again.press("up", "enter").settled();
  assertStringIncludes(again.notice!.text, "cut short");
  await again.press("up", "enter").settled();
  assertStringIncludes(again.text(), "of 2 - one");
});

Deno.test("the chosen folder's packs may lie one folder down", async () => {
  const folder = scratchFolder();
  Deno.mkdirSync(`${folder}/Tutor/deeper`, { recursive: true });
  writePack(`${folder}/Tutor/near.lvl`, [POND]);
  writePack(`${folder}/Tutor/deeper/far.lvl`, [POND]);
  const driver = await sitDown().driver.press("o", "tab").type(folder).press("enter", "n").runJob();
  assertEquals(driver.text().match(/\w+\.lvl(?= .* 0\/1)/g), ["near.lvl"]);
});

Deno.test("the library shows chapters with their stars, and opens one at its first unsolved level", async () => {
  const par = { moves: 3, shots: 1 };
  const levels = [BRICKS, AMBUSH, POND].map((level, index) => ({
    ...level,
    par,
    chapter: index < 2 ? "Dry" : "Wet",
  }));
  const { driver } = sitDown({ path: packFile(levels, "tale.ltp") });
  await driver.press(...WIN, "o").runJob();
  assertMatch(driver.text(), /Dry +1\/2 \* +3\/6[^]*Wet +0\/1 \* +0\/3/);
  assertStringIncludes((await driver.press("right", "enter").settled()).text(), "Level 2 of 3");
  await driver.press("o", "home").runJob();
  assertMatch(driver.text(), /First steps +0\/\d+ \* +0\/\d+/);
});

Deno.test("a path prompt lists its matches, and keeps what was typed after an error", async () => {
  const folder = scratchFolder();
  for (const name of ["Apple.lvl", "apricot.ltp", "april.txt", "berry.lvl"]) {
    Deno.writeTextFileSync(`${folder}/${name}`, "");
  }
  const { driver } = sitDown();
  const matches = () => driver.text().match(/(Apple|apricot|april|berry)\.\w+ /g)?.join("");
  driver.press("o").paste(`${folder}/`);
  assertEquals(matches(), "Apple.lvl apricot.ltp berry.lvl ");
  driver.type("ap");
  assertEquals(matches(), "Apple.lvl apricot.ltp ");
  await driver.type("p").press("tab", "enter").settled();
  assertMatch(driver.text(), /> .*\/Apple\.lvl[^]*the\s[^]*empty/);
});

Deno.test("the library's stored formats open whole", () => {
  const [home, path] = [homeWithFixtures("puzzle_library"), packFile()];
  Deno.renameSync(`${home}/puzzle_library`, `${home}/puzzle`);
  const cleared = { moves: 9, shots: 2, initials: "" };
  Deno.writeFileSync(path.replace(".lvl", ".hs"), makeHighScores([undefined, cleared]));
  const { driver, context } = sitDown({ home, path });
  const progress = new PackProgress(context.store, readPack(path));
  assertEquals(progress.wins(1).trusted, { moves: 3, shots: 1, keys: "RF.RRR", signedBy: "Ada" });
  assertEquals(progress.best(1), { moves: 3, shots: 1, helped: false });
  assertEquals(progress.isOwn({ level: 1, keys: "DDRRRRUU" }), true);
  assertEquals(progress.isSolved(2), false);
  assertMatch(driver.press("l").text(), /Kids, Medium, unsolved[^]*Sorted by name/);
  assertEquals(context.store.read(FOLDER_FORMAT, FOLDER_KEY), { folder: "/packs" });
  assertEquals(context.warnings, []);
});
