import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { makeHighScores } from "../../lib/games/puzzle/formats/high_scores.ts";
import { writePack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { cellsOf } from "../games/puzzle/rules/scene.ts";
import { CROSSING, HOPELESS } from "../games/puzzle/solver/samples.ts";
import { testWithSignals } from "../support/needs.ts";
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

/** A `.moves` file without what the solver says of its own lines. */
function untagged(path: string): string {
  return Deno.readTextFileSync(path).replace(/ # level: "\w+" by: "laserTank solver"/g, "");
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

Deno.test("solve --out replaces only a worse win with help, and leaves the rest of the file alone", async () => {
  const cwd = folderWithPack();
  const path = `${cwd}/mine.moves`;
  Deno.writeTextFileSync(path, '\uFEFF# Mine\r\n1 ddrrruu  # round by: "Help"\r\n1 L\r\n9 UU');
  await solve(cwd, "--levels 1,3 --nodes 2000 --jobs 1 --out mine.moves");
  const written = Deno.readTextFileSync(path);
  assertMatch(written, /^# Mine\r\n1 RFRR # .*solver" round\r\n1 L\r\n3 [UDLRF]+ #.*\r\n9 UU\r\n$/);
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

testWithSignals("solve loses no solution to Ctrl-C", async () => {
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
  assertEquals(untagged(`${cwd}/mine.moves`), "1 RFRR\n");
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

Deno.test("solve --improve takes only the levels given, and never reports worse", async () => {
  const cwd = folderWithPack();
  Deno.writeTextFileSync(`${cwd}/old.moves`, "1 DDRRRUU\n1 DD.RLLRRRRRUU\n2 R\n");
  const { code, stdout, stderr } = await solve(cwd, "--improve old.moves --json --out new.moves");
  const [first, second, ...rest] = objectsIn(stdout);
  assertEquals([first!.keys, first!.complete, first!.before], ["RFRR", true, {
    moves: 4,
    shots: 0,
  }]);
  assertEquals([code, second!.solved, rest], [1, false, []]);
  assertStringIncludes(stderr, "old.moves:3 does not win level 2");
  assertEquals(untagged(`${cwd}/new.moves`), "1 RFRR\n");

  const hurried = await solve(cwd, "--improve old.moves --levels 1 --first");
  assertMatch(hurried.stdout, /1 +Bricks +4 +0 .* solved; kept 4\/0\n/);
  assertMatch((await solve(cwd, "--improve old.moves --levels 1")).stdout, /; was 4\/0\n/);
  assertEquals((await solve(cwd, "--improve old.moves --levels 3")).code, 2);
});

Deno.test("a second solve --out starts from the stored solution", async () => {
  const cwd = folderWithPack();
  const [first] = objectsIn((await solve(cwd, "--levels 3 --first --json --out found/")).stdout);
  const [second] = objectsIn((await solve(cwd, "--levels 3 --nodes 1 --json --out found/")).stdout);
  assertEquals([second!.solved, second!.before], [true, {
    moves: first!.moves,
    shots: first!.shots,
  }]);
  assertEquals([...Deno.readDirSync(`${cwd}/found`)].map(({ name }) => name), ["Four_0003.lpb"]);
});

/** A folder with `Many.lvl`, whose levels are won at once. */
function folderWithMany(count: number): string {
  const cwd = scratchFolder();
  const level = { name: "Easy", author: "", hint: "", difficulty: 1, cells: cellsOf("T%F") };
  writePack(`${cwd}/Many.lvl`, Array.from({ length: count }, () => level));
  return cwd;
}

Deno.test("two runs of solve --out on one file lose nothing", async () => {
  const cwd = folderWithMany(300);
  await Promise.all(["1-150", "151-"].map((levels) => {
    const words = `solve Many.lvl --first --jobs 1 --out o.moves --levels ${levels}`;
    return runProgram(words.split(" "), { cwd });
  }));
  const lines = Array.from({ length: 300 }, (_, index) => `${index + 1} RFRR\n`);
  assertEquals(untagged(`${cwd}/o.moves`), lines.join(""));
  assertEquals([...Deno.readDirSync(cwd)].map(({ name }) => name).sort(), ["Many.lvl", "o.moves"]);
});

Deno.test("solve keeps its solutions and exits with 1 if its reader leaves early", async () => {
  const cwd = folderWithMany(5000);
  const child = spawnProgram("solve Many.lvl --jobs 1 --out o.moves".split(" "), { cwd });
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    if (text.includes("Easy")) break;
  }
  await child.stdin.close();
  assertMatch(await new Response(child.stderr).text(), /levels not tried/);
  assertEquals((await child.status).code, 1);
  assertMatch(untagged(`${cwd}/o.moves`), /^1 RFRR\n/);
});

testWithSignals("a signal ends solve though its reader and its lock are stuck", async () => {
  const cwd = folderWithPack();
  // One row of this solution is more than a pipe holds.
  const given = `1 ${"LR".repeat(100_000)}FRR`;
  Deno.writeTextFileSync(`${cwd}/long.moves`, given);
  using lock = Deno.openSync(`${cwd}/.o.moves.lock`, { write: true, create: true });
  lock.lockSync(true);
  const words = "solve Four.lvl --improve long.moves --first --json --out o.moves".split(" ");
  const child = spawnProgram(words, { cwd });
  const reader = child.stdout.getReader();
  await reader.read();
  child.kill("SIGTERM");
  assertEquals((await child.status).code, 143);
  assertEquals(Deno.readTextFileSync(`${cwd}/o.moves`), `${given} # level: "Bricks"\n`);
  await Promise.all([reader.cancel(), child.stdin.close(), child.stderr.cancel()]);
});
