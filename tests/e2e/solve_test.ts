import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { makeHighScores } from "../../lib/games/puzzle/formats/high_scores.ts";
import { writePack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { cellsOf } from "../games/puzzle/rules/scene.ts";
import { CROSSING, HOPELESS } from "../games/puzzle/solver/samples.ts";
import { runProgram, scratchFolder, spawnProgram } from "../support/program.ts";

const LEVELS = { Bricks: "T%F ...", Moat: "T.~F", Crossing: CROSSING, Hopeless: HOPELESS };

/** A folder with `Four.lvl`, and a world record for its first level. */
function folderWithPack(): string {
  const cwd = scratchFolder();
  const levels = Object.entries(LEVELS).map(([name, picture], index) => (
    { name, author: "", hint: "", difficulty: index < 2 ? 1 : 4, cells: cellsOf(picture) }
  ));
  writePack(`${cwd}/Four.lvl`, levels);
  Deno.writeFileSync(`${cwd}/Four.ghs`, makeHighScores([{ moves: 4, shots: 0, initials: "AB" }]));
  return cwd;
}

function solve(cwd: string, words: string): ReturnType<typeof runProgram> {
  return runProgram(["solve", "Four.lvl", ...words.split(" ")], { cwd });
}

function objectsIn(output: string): Record<string, unknown>[] {
  return output.trimEnd().split("\n").map((line) => JSON.parse(line));
}

Deno.test("solve tells a proof from a spent budget, and sums up by difficulty", async () => {
  const { code, stdout } = await solve(folderWithPack(), "--nodes 800 --jobs 2");
  assertEquals(code, 1);
  assertMatch(stdout, /1 +Bricks +2 +1 +4\/0 .* NEW RECORD\n +2 +Moat .* no solution exists\n/);
  assertMatch(stdout, /3 +Crossing .* solved\n +4 +Hopeless .* budget ran out\n/);
  assertMatch(stdout, /Kids +2 +1 +0\.50 +0 +1\nMedium +2 +1\nAll +4 +2 /);
});

Deno.test("solve --json keeps the order asked for, and --nodes repeats exactly", async () => {
  const cwd = folderWithPack();
  async function run(): Promise<Record<string, unknown>[]> {
    const { code, stdout } = await solve(cwd, "--levels 3,1 --nodes 800 --jobs 1 --json");
    assertEquals(code, 0);
    return objectsIn(stdout).map(({ seconds, ...rest }) => ({ ...rest, timed: typeof seconds }));
  }
  const results = await run();
  assertEquals(results.map(({ level, solved }) => [level, solved]), [[3, true], [1, true]]);
  const { keys, moves, shots, complete, timed } = results[1]!;
  assertEquals([keys, moves, shots, complete, timed], ["RFRR", 2, 1, true, "number"]);
  assertEquals(await run(), results);
});

Deno.test("solve with several jobs on one level ends at the first solution with --first", async () => {
  const { code, stdout } = await solve(folderWithPack(), "--levels 3 --jobs 3 --time 9999 --first");
  assertEquals(code, 0);
  assertMatch(stdout, /\n3 [UDLRF]+\n$/);
});

Deno.test("solve --out replaces only a worse win, and leaves the rest of the file alone", async () => {
  const cwd = folderWithPack();
  const path = `${cwd}/mine.moves`;
  Deno.writeTextFileSync(path, "\uFEFF# Mine\r\n1 ddrrruu  # round\r\n1 L\r\n9 UU");
  await solve(cwd, "--levels 1,3 --nodes 2000 --jobs 1 --out mine.moves");
  const written = Deno.readTextFileSync(path);
  assertMatch(written, /^# Mine\r\n1 RFRR {2}# round\r\n1 L\r\n3 [UDLRF]+\r\n9 UU\r\n$/);
  const { stderr } = await solve(cwd, "--levels 1,3 --first --jobs 1 --out mine.moves");
  assertEquals(Deno.readTextFileSync(path), written);
  assertStringIncludes(stderr, "kept 2");
  assertStringIncludes(stderr, 'line 3 of "mine.moves" does not win level 1');
  const { stdout } = await solve(cwd, "--levels 3 --nodes 1 --jobs 1 --out mine.moves");
  assertMatch(stdout, /budget ran out; kept \d+\/\d+\n/);
});

Deno.test("solve --out fills a folder with recordings that verify accepts", async () => {
  const cwd = folderWithPack();
  await solve(cwd, "--levels 1-3 --first --out found/");
  const { code, stdout } = await runProgram(["verify", "Four.lvl", "found", "--json"], { cwd });
  assertEquals([code, objectsIn(stdout).map(({ level }) => level)], [0, [1, 3]]);

  Deno.copyFileSync(`${cwd}/found/Four_0001.lpb`, `${cwd}/found/Four_0003.lpb`);
  const refused = await solve(cwd, "--levels 3 --out found");
  assertEquals(refused.code, 2);
  assertStringIncludes(refused.stderr, "does not win level 3");
});

Deno.test("solve loses no solution to Ctrl-C", async () => {
  const cwd = folderWithPack();
  const words = "solve Four.lvl --levels 1,4 --jobs 1 --time 9999 --out mine.moves".split(" ");
  const child = spawnProgram(words, { cwd });
  let stdout = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    if (text.includes("Bricks")) child.kill("SIGINT");
    stdout += text;
  }
  await Promise.all([child.stdin.close(), child.stderr.cancel()]);
  assertEquals((await child.status).code, 130);
  assertEquals(Deno.readTextFileSync(`${cwd}/mine.moves`), "1 RFRR\n");
  assert(!stdout.includes("budget ran out"));
});

Deno.test("solve names what is wrong with its arguments", async () => {
  const cwd = folderWithPack();
  const cases = {
    "--levels 2-5": '"Four.lvl" has 4 levels',
    "--levels 3-1": "3-1 runs backwards",
    "--levels 1,x": '"x" is not a level',
    "--time 0": '--time "0" is not allowed',
    "--memory lots": '--memory "lots" is not allowed',
    "--out -": "--out names a file or a folder",
    "--out Four.lvl": "--out is a .moves file or a folder",
  };
  for (const [words, message] of Object.entries(cases)) {
    const { code, stdout, stderr } = await solve(cwd, words);
    assertEquals([code, stdout], [2, ""]);
    assertStringIncludes(stderr, message);
  }
});
