import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import {
  makeHighScores,
  parseHighScores,
} from "../../../../lib/games/puzzle/formats/high_scores.ts";
import { makeLpb, parseLpb } from "../../../../lib/games/puzzle/formats/lpb.ts";
import { levelId } from "../../../../lib/games/puzzle/progress/level_id.ts";
import { WINS_FORMAT } from "../../../../lib/games/puzzle/saves.ts";
import { listFolder } from "../../../../lib/storage/files.ts";
import { folderOf } from "../../../../lib/storage/paths.ts";
import { runProgram, scratchFolder } from "../../../support/program.ts";
import { testContext } from "../../../support/scenes.ts";
import { sharedDataPath, testWithSharedData } from "../../../support/shared_data.ts";
import { BRICKS, openPuzzle, packFile, playScript, sitDown, WIN } from "../play/table.ts";

/** Wins of `BRICKS`, in 3 and in 5 moves. */
const [SHORT, LONG] = ["RFRRR", "DDRRRRUU"];

function record(path: string, keys: string, author = "Grace", name = "Bricks"): string {
  Deno.writeFileSync(path, makeLpb({ name, author, level: 1, keys }));
  return path;
}

/** The first level's recording and its entry in the `.hs`. */
function exported(folder: string): unknown[] {
  const { keys, author } = parseLpb(Deno.readFileSync(`${folder}/small_0001.lpb`));
  const score = parseHighScores(Deno.readFileSync(`${folder}/small.hs`))[0];
  return [keys, author, score?.moves, score?.initials];
}

async function script(lines: string[], home = scratchFolder(), path = packFile()) {
  const context = testContext({ home, plain: true });
  context.settings.change({ name: "Grace" });
  const { output, errors } = await playScript(openPuzzle(context, path), lines);
  return {
    text: output.join("\n"),
    errors,
    wins: context.store.read(WINS_FORMAT, levelId(BRICKS.cells)),
  };
}

Deno.test("export leaves a better recording, replaces a worse one, and the .hs agrees", async () => {
  const folder = scratchFolder();
  record(`${folder}/small_0001.lpb`, SHORT);
  await script([LONG, `export ${folder}`]);
  assertEquals(exported(folder), [SHORT, "Grace", 3, "Grac"]);

  const other = scratchFolder();
  record(`${other}/small_0001.lpb`, LONG);
  const elsewhere = { moves: 7, shots: 0, initials: "Ada" };
  Deno.writeFileSync(`${other}/small.hs`, makeHighScores([{ ...elsewhere, moves: 5 }, elsewhere]));
  await script([SHORT, `export ${other}`]);
  assertEquals(exported(other), [SHORT, "Grace", 3, "Grac"]);
  assertEquals(parseHighScores(Deno.readFileSync(`${other}/small.hs`))[1], elsewhere);
});

Deno.test("export writes beside an attempt, a stray or a damaged file, and only once", async () => {
  for (const [keys, name] of [["RF", "Bricks"], [SHORT, "Elsewhere"]] as const) {
    const folder = scratchFolder();
    const before = Deno.readFileSync(record(`${folder}/small_0001.lpb`, keys, "Ada", name));
    Deno.writeTextFileSync(`${folder}/small.hs`, "torn");
    const { text } = await script([SHORT, `export ${folder}`, `export ${folder}`]);
    assertEquals(listFolder(folder), ["small.hs", "small_0001.lpb", "small_0001_2.lpb"]);
    assertEquals(Deno.readFileSync(`${folder}/small_0001.lpb`), before);
    assertEquals(Deno.readTextFileSync(`${folder}/small.hs`), "torn");
    assertMatch(text, /small\.hs.*left as it is/);
  }
});

Deno.test("export asks for a name once, and keeps the typed path after a failure", async () => {
  const { driver, path, context } = sitDown();
  const folder = scratchFolder();
  assertStringIncludes(driver.press(...WIN, "x", "1").text(), "Your name");
  assertStringIncludes(driver.type("Łu").press("enter").text(), "Cannot sign");
  driver.press("ctrl+u").type("Lu").press("enter", "ctrl+u").type(path).press("enter");
  assertMatch((await driver.runJob()).text(), /> .*small\.lvl[^]*Cannot export/);
  await driver.press("ctrl+u").type(folder).press("enter").runJob();
  assertEquals([exported(folder), context.settings.current.name], [[SHORT, "Lu", 3, "Lu"], "Lu"]);
  assert(!driver.press("x", "1").text().includes("Your name"));
});

Deno.test("an unfinished attempt is written as a recording, and replaces nothing", async () => {
  const folder = scratchFolder();
  const file = `${folder}/try.lpb`;
  const { errors } = await script([
    "RF",
    `export-attempt ${file}`,
    "R",
    `export-attempt ${file}`,
    `export-attempt ${folder}`,
  ]);
  const keys = listFolder(folder).map((name) =>
    parseLpb(Deno.readFileSync(`${folder}/${name}`)).keys
  );
  assertEquals(keys, ["RFR", "RF"]);
  assertMatch(errors.join(), /try\.lpb": it already exists$/);
});

Deno.test("import keeps the better win, and names what it skips", async () => {
  const folder = scratchFolder();
  record(`${folder}/a.lpb`, `${SHORT}UU`);
  record(`${folder}/b.lpb`, LONG);
  record(`${folder}/c.lpb`, "RF");
  record(`${folder}/d.lpb`, SHORT, "Ada", "Elsewhere");
  record(`${folder}/e.lpb`, LONG, "Help");
  const { text, wins } = await script([`import ${folder}`]);
  assertMatch(text, /Kept 2 of 4 solutions.*d\.lpb.*"Elsewhere".*c\.lpb: the keys run out/);
  assertEquals([wins?.own?.keys, wins?.helped?.keys], [SHORT, LONG]);
});

Deno.test("the screen asks who the player is before it imports signed recordings", async () => {
  const folder = scratchFolder();
  record(`${folder}/a.lpb`, SHORT, "Bob");
  record(`${folder}/b.lpb`, LONG, "AL  -Ada");
  const { driver } = sitDown();
  assertStringIncludes((await driver.run("import", folder).runJob()).text(), "Your name");
  await driver.type("Ada").press("enter").runJob();
  assertStringIncludes(driver.notice!.text, 'not yours, but signed by "Bob"');
  assertMatch(driver.text(), /Your best +5 +0/);
});

Deno.test("a recording beside the pack is help, unless the player signed or imported it", async () => {
  async function takeOver(name: string, isImported: boolean): Promise<boolean> {
    const [path, home] = [packFile(), scratchFolder()];
    const file = record(`${folderOf(path)}/small_0001.lpb`, LONG, "AL  -Ada");
    if (isImported) {
      await script([SHORT], home, path);
      await runProgram(["import", path, file, "--mine"], { home });
    }
    const { driver, context } = sitDown({ path, home, level: 1 });
    assertStringIncludes(driver.notice!.text, "1 recording lies beside");
    context.settings.change({ name });
    await driver.press("y").runJob();
    if (isImported) driver.press("2");
    assertStringIncludes(driver.text(), "small_0001.lpb");
    driver.press("right", "right", "enter");
    if (driver.dialog) driver.press("y");
    return (await driver.settled()).text().includes("helped");
  }
  assertEquals([
    await takeOver("Bob", false),
    await takeOver("ada", false),
    await takeOver("Bob", true),
  ], [true, false, false]);
});

Deno.test("the list of recordings gives their scores, names the bad ones, and imports", async () => {
  const path = packFile();
  record(`${folderOf(path)}/small_0001.lpb`, SHORT);
  record(`${folderOf(path)}/try.lpb`, "RF", "");
  Deno.writeTextFileSync(`${folderOf(path)}/torn.lpb`, "x");
  const { driver } = sitDown({ path, level: 2 });
  await driver.press("y").runJob();
  assertMatch(driver.text(), /Level 1 +Bricks +3\/1 +Grace.*\n.*no win +try\.lpb[^]*1 skipped/);
  assertStringIncludes(driver.press("!").prose(), "torn.lpb");
  await driver.press("escape", "y").runJob();
  assertStringIncludes(driver.press("m").text(), 'Are you "Grace"?');
  await driver.press("y").runJob();
  assertMatch(driver.press("[").text(), /Your best +3 +1/);
});

Deno.test("the import and export commands keep help apart, and pick out the records", async () => {
  const [path, home, out] = [packFile(), scratchFolder(), scratchFolder()];
  const run = (...args: string[]) => runProgram(args, { home });
  const moves = `${out}/mine.moves`;
  Deno.writeTextFileSync(moves, `1 ${LONG}\n1 RF\n`);
  const first = await run("import", path, moves, "--helped");
  assertEquals([first.code, first.stdout.trim().split("\n").at(-1)], [
    1,
    "Kept 1 of 2 solutions. 1 counts as won with help. 1 does not win.",
  ]);
  assertMatch((await run("levels", path)).stdout, /5\/0 helped/);
  assertStringIncludes((await run("export", path, out, "--records")).stderr, "no .ghs file");

  Deno.writeFileSync(
    path.replace(".lvl", ".ghs"),
    makeHighScores([{ moves: 4, shots: 0, initials: "Ace" }]),
  );
  assertEquals([(await run("export", path, out, "--records")).code, listFolder(out)], [0, [
    "mine.moves",
  ]]);
  Deno.writeTextFileSync(moves, `1 ${SHORT}\n`);
  assertEquals((await run("import", path, moves)).code, 0);
  assertStringIncludes((await run("export", path, out, "--records")).stderr, "unsigned");
  assertEquals((await run("export", path, out, "--records", "--player", "Grace")).code, 0);
  assertEquals(exported(out), [SHORT, "Grace", 3, "Grac"]);
  assertEquals((await runProgram(["import", path, moves], { home: path })).code, 1);
});

testWithSharedData("real recordings go in and come out with the same scores", async () => {
  const folder = sharedDataPath("puzzle/packs/Tutor-with-Playbacks");
  const [pack, home, out] = [
    `${folder}/Tutor-with-Playbacks.LVL`,
    scratchFolder(),
    scratchFolder(),
  ];
  const run = (...args: string[]) => runProgram(args, { home });
  assertStringIncludes((await run("import", pack, folder, "--mine")).stdout, "Kept 112 of 112");
  assertEquals((await run("export", pack, out)).code, 0);
  assertStringIncludes((await run("verify", pack, out)).stdout, "0 beaten, 112 equalled");
});

testWithSharedData("play goes on while a ride that takes years is being imported", async () => {
  const moves = `${scratchFolder()}/ride.moves`;
  Deno.writeTextFileSync(moves, "5 U");
  const { driver } = sitDown({ path: sharedDataPath("puzzle/packs/No_HS-LPB.lvl") });
  await driver.run("import", moves).runJob(2);
  assertStringIncludes(driver.notice!.text, "Importing");
  assertStringIncludes(driver.press("]").text(), "Level 2 of 44");
  assertStringIncludes(driver.run("import", moves).notice!.text, "not finished yet");
  assert(driver.press("escape").done);
});
