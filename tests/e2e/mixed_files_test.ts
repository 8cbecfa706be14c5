/** Commands on files as people really keep them, and on inputs that could hold them up. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { makeLpb } from "../../lib/games/puzzle/formats/lpb.ts";
import { readPack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { listFolder } from "../../lib/storage/files.ts";
import { projectPath } from "../../scripts/packages.ts";
import { testWithNamedPipes } from "../support/needs.ts";
import { runProgram, scratchFolder, spawnProgram } from "../support/program.ts";
import { sharedDataPath, testWithSharedData } from "../support/shared_data.ts";

const MAP = projectPath("tests/fixtures/duel/mirrors.txt");

/** The sample pack as `mine.ltp`, and in `mixed/` a recording for it and three other files. */
function desk() {
  const cwd = scratchFolder();
  const write = (name: string, text: string) => Deno.writeTextFileSync(`${cwd}/${name}`, text);
  Deno.copyFileSync(projectPath("tests/fixtures/puzzle/sample.ltp"), `${cwd}/mine.ltp`);
  Deno.mkdirSync(`${cwd}/mixed`);
  for (const [file, name] of [["mine_0001", "Café door"], ["other_0001", "Elsewhere"]] as const) {
    const recording = makeLpb({ name, author: "Ada", level: 1, keys: "FUU" });
    Deno.writeFileSync(`${cwd}/mixed/${file}.lpb`, recording);
  }
  write("mixed/broken.lpb", "x");
  write("mixed/more.moves", "1 FUU");
  const run = (line: string, input?: string) => runProgram(line.split(" "), { cwd, input });
  return { cwd, write, run };
}

Deno.test("verify, convert and replay use what they can of a folder, and name the rest", async () => {
  const { run } = desk();
  const cases = [
    ["verify mine.ltp mixed", 1, "Won: 1 of 1"],
    ["convert mixed out.moves --pack mine.ltp", 1, "Wrote 1 solution"],
    ["replay mine.ltp mixed", 0, "reached the flag"],
  ] as const;
  for (const [line, expectedCode, result] of cases) {
    const { code, stdout, stderr } = await run(line);
    assertEquals(code, expectedCode, line);
    assertStringIncludes(stdout + stderr, result);
    assertMatch(stderr, /broken\.lpb.*cut short[^]*other_0001\.lpb.*"Elsewhere"[^]*more\.moves/);
  }
  assertEquals((await run("verify mine.ltp mixed/other_0001.lpb")).code, 2);
  assertEquals((await run("verify mine.ltp mixed typo.lpb")).code, 2);
});

Deno.test("convert writes every solution of a level", async () => {
  const { cwd, write, run } = desk();
  write("twice.moves", "1 FU2\n1 L.U\n2 R\n");
  assertEquals((await run("convert twice.moves out --pack mine.ltp --levels 1")).code, 0);
  assertEquals(listFolder(`${cwd}/out`), ["mine_0001.lpb", "mine_0001_2.lpb"]);
  const { stderr } = await run("convert out back.moves --pack mine.ltp");
  assertEquals(stderr, 'Wrote 2 solutions to "back.moves".\n');
  assertMatch(Deno.readTextFileSync(`${cwd}/back.moves`), /^1 FUU #.*\n1 L\.U #.*\n$/);
});

Deno.test("convert --levels takes some levels of a pack, in the order given", async () => {
  const { cwd, run } = desk();
  assertEquals((await run("convert mine.ltp some.lvl --levels 3,1-1")).code, 0);
  const names = Array.from(readPack(`${cwd}/some.lvl`).levels(), ({ name }) => name);
  assertEquals(names, ["Odd codes", "Café door"]);
  assertStringIncludes((await run("convert mine.ltp b.lvl --levels 2-4")).stderr, "has 3 levels");
});

Deno.test("a recording alone replays on its pack, and other files say what they are", async () => {
  const { write, run } = desk();
  assertStringIncludes((await run("mixed/mine_0001.lpb")).stdout, "reached the flag");
  assertStringIncludes((await run("mixed/other_0001.lpb")).stderr, "no pack beside it has a level");
  const kinds = { "a.hs": "high scores", "a.GHS": "world records", "a.ltg": "a skin" };
  for (const [name, kind] of Object.entries(kinds)) {
    write(name, "x");
    const { code, stderr } = await run(name);
    assertEquals([code, stderr.includes(kind)], [2, true], stderr);
  }
});

Deno.test("the duel's log replaces no pack, recording, solution or map", async () => {
  const { cwd, write, run } = desk();
  Deno.copyFileSync(MAP, `${cwd}/map.txt`);
  Deno.copyFileSync(MAP, `${cwd}/second.txt`);
  Deno.copyFileSync(`${cwd}/mine.ltp`, `${cwd}/pack.txt`);
  Deno.copyFileSync(`${cwd}/mixed/mine_0001.lpb`, `${cwd}/recording.bak`);
  write("keys.txt", "# Mine\n1 FUU\n");
  for (const name of ["mine.ltp", "second.txt", "pack.txt", "recording.bak", "keys.txt"]) {
    const before = Deno.readFileSync(`${cwd}/${name}`);
    const { code, stderr } = await run(`map.txt ${name}`);
    assertEquals([code, Deno.readFileSync(`${cwd}/${name}`)], [2, before], stderr);
  }
  for (const _ of ["new", "older"]) assertEquals((await run("map.txt game.log")).code, 0);
});

Deno.test("levels lines up a name that takes two columns a character", async () => {
  const { cwd, write, run } = desk();
  write(
    "mine.ltp",
    Deno.readTextFileSync(`${cwd}/mine.ltp`).replace("Café door", "戦車の道の戦車"),
  );
  const [head, first] = (await run("levels mine.ltp")).stdout.split("\n");
  assertEquals(first!.indexOf("laserTank") + 7, head!.indexOf("Author"));
});

Deno.test("verify gives up on a key at --max-ticks", async () => {
  const { write, run } = desk();
  write("a.moves", "2 RFRRR\n");
  const { code, stdout } = await run("verify mine.ltp a.moves --json --max-ticks 1");
  assertEquals([code, JSON.parse(stdout).outcome], [0, "won"]);
  write("a.moves", "3 DDU\n");
  const cut = await run("verify mine.ltp a.moves --json --max-ticks 2");
  assertEquals([cut.code, JSON.parse(cut.stdout)], [1, {
    level: 3,
    outcome: "unfinished",
    keysUsed: 2,
    moves: 1,
    shots: 0,
  }]);
});

testWithSharedData("verify ends on a ride that takes years", async () => {
  const pack = sharedDataPath("puzzle/packs/No_HS-LPB.lvl");
  const { cwd, write } = desk();
  write("a.moves", "5 U");
  const { code, stdout } = await runProgram(["verify", pack, "a.moves", "--max-ticks=99999"], {
    cwd,
  });
  assertEquals(code, 1);
  assertMatch(stdout, /unfinished[^]*key 1 is still playing/);
});

Deno.test("verify's exit code is its result even when nobody reads its output", async () => {
  const { cwd, write } = desk();
  for (const [text, expected] of [["1 FUU\n1 U\n", 1], ["1 FUU\n", 0]] as const) {
    write("a.moves", text);
    for (const flags of [[], ["--json"]]) {
      const child = spawnProgram(["verify", "mine.ltp", "a.moves", ...flags], { cwd });
      await Promise.all([child.stdout.cancel(), child.stderr.cancel(), child.stdin.close()]);
      assertEquals((await child.status).code, expected);
    }
  }
});

testWithNamedPipes("no pipe that nobody feeds holds up a game or a list", async () => {
  const { cwd, run } = desk();
  await new Deno.Command("mkfifo", { args: ["mine.ghs", "pipe.lvl"], cwd }).output();
  assertStringIncludes((await run("levels mine.ltp")).stderr, "not an ordinary file");
  const { code, stderr } = await run("puzzle", "open pipe.lvl\n");
  assertEquals([code, stderr.includes("not an ordinary file")], [0, true]);
});

testWithNamedPipes("a signal ends a command that waits on a pipe", async () => {
  const { cwd } = desk();
  await new Deno.Command("mkfifo", { args: ["pipe"], cwd }).output();
  for (const line of ["verify mine.ltp pipe", "convert pipe a.moves", "replay mine.ltp pipe"]) {
    const child = spawnProgram(line.split(" "), { cwd });
    // This returns once the program has the other end.
    const pipe = await Deno.open(`${cwd}/pipe`, { write: true });
    child.kill("SIGTERM");
    assertEquals((await child.output()).code, 143);
    await child.stdin.close();
    pipe.close();
  }
});

testWithNamedPipes("the duel's log may be a pipe, and a stalled one delays no signal", async () => {
  const { cwd } = desk();
  await new Deno.Command("mkfifo", { args: ["pipe"], cwd }).output();
  const whole = runProgram([MAP, "pipe"], { cwd, input: "wd".repeat(400) });
  const log = await new Response((await Deno.open(`${cwd}/pipe`)).readable).text();
  await runProgram([MAP, "file"], { cwd, input: "wd".repeat(400) });
  assertEquals([(await whole).code, log], [0, Deno.readTextFileSync(`${cwd}/file`)]);
  assert(log.length > 65_536, "The log must be more than a pipe holds");

  const child = spawnProgram([MAP, "pipe"], { cwd });
  const pipe = await Deno.open(`${cwd}/pipe`);
  const ended = child.output();
  await new Blob(["wd".repeat(400)]).stream().pipeTo(child.stdin);
  await pipe.read(new Uint8Array(1));
  child.kill("SIGTERM");
  assertEquals((await ended).code, 143);
  pipe.close();
});
