import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { makeHighScores } from "../../lib/games/puzzle/formats/high_scores.ts";
import { readPack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { readScoresBeside } from "../../lib/games/puzzle/packs/score_files.ts";
import { projectPath } from "../../scripts/packages.ts";
import { runProgram, scratchFolder } from "../support/program.ts";
import {
  sharedDataPath,
  testWithConformanceCases,
  testWithSharedData,
} from "../support/shared_data.ts";

const PACK = projectPath("tests/fixtures/puzzle/sample.ltp");
const MOVES = projectPath("tests/fixtures/puzzle/sample.moves");

type Run = (...args: string[]) => ReturnType<typeof runProgram>;

/** Gives a test a scratch folder, and a way to run the program in it. */
function inFolder(test: (run: Run, folder: string) => Promise<void>): () => Promise<void> {
  return () => {
    const cwd = scratchFolder();
    return test((...args) => runProgram(args, { cwd }), cwd);
  };
}

function jsonLines(text: string): Record<string, unknown>[] {
  return text.trim().split("\n").map((line) => JSON.parse(line));
}

Deno.test(
  "verify sets scores beside the records, and says why a solution fails",
  inFolder(async (run, folder) => {
    Deno.copyFileSync(PACK, `${folder}/Pack.LTP`);
    const records = [2, 4].map((moves) => ({ moves, shots: 1, initials: "Ada" }));
    Deno.writeFileSync(`${folder}/pack.GHS`, makeHighScores(records));
    Deno.writeTextFileSync(`${folder}/bad.moves`, "\ufeff2\tdd\r\n3 dd\r\n1\r\n");
    const { code, stdout } = await run("verify", "Pack.LTP", MOVES, "bad.moves");
    assertEquals(code, 1);
    assertMatch(stdout, /1 +Café door +won +2 +1 +2\/1 Ada +equal\n +2 +Wet feet .* BETTER\n/);
    assertEquals(stdout.split("\n").slice(-5), [
      "bad.moves:1: key 2 loses the tank at A2, to water",
      "bad.moves:2: after key 2 the game never comes to rest",
      "bad.moves:3: the keys run out with the tank at B4",
      "Won: 3 of 6 solutions. World records: 1 beaten, 1 equalled, 0 missed.",
      "",
    ]);
  }),
);

Deno.test(
  "levels filters by difficulty, author and name, and prints no control code",
  inFolder(async (run, folder) => {
    const listed = async (...filters: string[]) =>
      jsonLines((await run("levels", PACK, "--json", ...filters)).stdout).map(({ level }) => level);
    assertEquals(await listed("--difficulty", "hard,Unrated"), [2, 3]);
    assertEquals(await listed("--name", "CAFE", "--author", "tank"), [1]);
    Deno.writeTextFileSync(
      `${folder}/a.ltp`,
      Deno.readTextFileSync(PACK).replace("Odd", "\\u001b[2J"),
    );
    assertMatch((await run("levels", "a.ltp")).stdout, /3 +\?\[2J codes +Unrated/);
  }),
);

Deno.test(
  "convert takes solutions to recordings and back, and replaces only by force",
  inFolder(async (run, folder) => {
    assertStringIncludes(
      (await run("convert", PACK, "a.lvl")).stderr,
      "no room for par and chapter",
    );
    assertEquals((await run("convert", MOVES, "out", "--pack", "a.lvl")).code, 0);
    assertEquals((await run("verify", "a.lvl", "out", "out/a_0002.lpb")).code, 0);
    Deno.writeTextFileSync(`${folder}/back.moves`, "precious");
    assertEquals((await run("convert", "out", "back.moves")).code, 2);
    assertEquals(Deno.readTextFileSync(`${folder}/back.moves`), "precious");
    assertEquals((await run("convert", "out", "back.moves", "--force")).code, 0);
    assertMatch(
      Deno.readTextFileSync(`${folder}/back.moves`),
      /^1 FUU #.*\n2 RFRRR #.*\n3 RRR #.*\n$/,
    );
  }),
);

Deno.test(
  "bad puzzle files get one line with the file and the cause, and exit 2",
  inFolder(async (run, folder) => {
    Deno.writeTextFileSync(`${folder}/empty.lvl`, "");
    Deno.writeTextFileSync(`${folder}/huge.lvl`, "");
    Deno.truncateSync(`${folder}/huge.lvl`, 65_536 * 576);
    Deno.writeTextFileSync(`${folder}/far.moves`, "1 U\n4 U\n");
    Deno.writeTextFileSync(
      `${folder}/wide.ltp`,
      Deno.readTextFileSync(PACK).replace("Wet", "Łódź"),
    );
    const cases = [
      [["levels", "empty.lvl"], '"empty.lvl": the file is empty'],
      [["levels", "huge.lvl"], '"huge.lvl": it is larger than the limit of 65,535 levels'],
      [["verify", PACK, "far.moves"], '"far.moves": line 2 is for level 4'],
      [["convert", "wide.ltp", "wide.lvl"], '"wide.lvl": level 2: the name has "Ł"'],
      [["convert", MOVES, "one.lpb"], "give the pack with --pack"],
    ] as const;
    for (const [args, message] of cases) {
      const { code, stdout, stderr } = await run(...args);
      assertEquals([code, stdout, stderr.trim().split("\n").length], [2, "", 1], stderr);
      assertStringIncludes(stderr, message);
    }
  }),
);

testWithConformanceCases(
  "verify --json reproduces the original on every conformance case",
  inFolder(async (run) => {
    const packs = { generated: "conformance/generated.lvl", walks: "packs/LaserTank.lvl" };
    for (const [name, pack] of Object.entries(packs)) {
      const cases = sharedDataPath(`puzzle/conformance/${name}`);
      const { stdout } = await run(
        "verify",
        sharedDataPath(`puzzle/${pack}`),
        `${cases}.moves`,
        "--json",
      );
      const expected = Deno.readTextFileSync(`${cases}.expected.jsonl`).split("\n");
      const lines = stdout.split("\n");
      expected.forEach((line, index) => assertEquals(lines[index], line));
    }
  }),
);

testWithSharedData(
  "verify wins with every player's recording, at the recorded scores",
  inFolder(async (run) => {
    async function verify(
      name: string,
    ): Promise<{ pack: string; results: Record<string, unknown>[] }> {
      const folder = sharedDataPath(`puzzle/packs/${name}`);
      const pack = `${folder}/${name}.LVL`;
      const { code, stdout } = await run("verify", pack, folder, "--json");
      assertEquals(code, 0);
      return { pack, results: jsonLines(stdout) };
    }
    assertEquals((await verify("Game-Objects-in-LT")).results.length, 16);
    const { pack, results } = await verify("Tutor-with-Playbacks");
    assertEquals(results.length, 112);
    assertEquals<unknown>(
      results.map(({ moves, shots }) => [moves, shots]),
      readScoresBeside(readPack(pack), ".ghs", console.error).map((
        best,
      ) => [best?.moves, best?.shots]),
    );
  }),
);

function convertsBothWays(name: string) {
  return inFolder(async (run, folder) => {
    const path = sharedDataPath(`puzzle/${name}`);
    assertEquals((await run("convert", path, "a.ltp", "--force")).code, 0);
    assertEquals((await run("convert", "a.ltp", "a.lvl", "--force")).code, 0);
    assertEquals([...readPack(`${folder}/a.lvl`).levels()], [...readPack(path).levels()]);
  });
}

testWithSharedData(
  "convert takes a real pack to text and back without loss",
  convertsBothWays("packs/LaserTank.lvl"),
);

testWithConformanceCases(
  "convert takes the generated boards to text and back without loss",
  convertsBothWays("conformance/generated.lvl"),
);
