import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { selfPlay } from "../../lib/games/twos/advisor/self_play.ts";
import { Home, testInHome } from "../games/twos/play.ts";
import { runProgram } from "../support/program.ts";
import { KEY, pause, ptyTest } from "../support/pty.ts";

async function run(home: Home, args: string, input = ""): Promise<[number, string, string]> {
  const { code, stdout, stderr } = await runProgram(args.split(" "), { home: home.folder, input });
  return [code, stdout, stderr];
}

function lastPosition(output: string): string {
  return output.slice(output.lastIndexOf("Score"));
}

testInHome("twos plays from a pipe, and a seed fixes the game", async (home) => {
  const [code, output, errors] = await run(home, "2048 --seed 1", "a x\n");
  assertEquals(code, 0);
  assertEquals(lastPosition(output).trimEnd().split("\n"), [
    "Score 0  Best 0  Moves 1",
    "   .    .    2    .",
    "   2    .    .    .",
    "   .    .    .    .",
    "   2    .    .    .",
  ]);
  assertStringIncludes(errors, 'Unknown key "x"');
});

testInHome("twos in a pipe resumes only when asked", async (home) => {
  const [, played] = await run(home, "twos --seed 1", "asdw\n");
  assertMatch((await run(home, "twos"))[1], /Moves 0\n/);
  assertEquals(lastPosition((await run(home, "twos --resume"))[1]), lastPosition(played));
});

testInHome("twos --auto plays a whole game without a screen, and stores nothing", async (home) => {
  // This seed's game is a short one. Its figures change only if the advisor or the rules do.
  const [code, output, progress] = await run(home, "twos --auto --games 1 --seed 9 --json");
  const { seconds, ...result } = JSON.parse(output);
  assertEquals([code, result], [0, { seed: 9, score: 82192, largestTile: 4096, moves: 3843 }]);
  assert(seconds > 0);
  assertStringIncludes(progress, "Game 1 of 1");
  assertEquals([...Deno.readDirSync(home.folder)], []);
});

testInHome("twos --auto plays on another size, at the effort given", async (home) => {
  const [code, output] = await run(home, "twos --auto --size 3 --effort 2 --seed 1 --json");
  const { seconds: _, ...result } = JSON.parse(output);
  assertEquals([code, result], [0, selfPlay({ size: 3, effort: 2, seed: 1 })]);
});

testInHome("twos names a bad option and exits with 2", async (home) => {
  const cases = [
    ["--size 9", "from 3 to 8"],
    ["--games 2", "--games needs --auto"],
    ["--effort 6", "from 1 to 5"],
    ["--auto --effort 0", "from 1 to 5"],
    ["--resume --new", "--resume cannot go with"],
  ] as const;
  for (const [args, message] of cases) {
    const [code, output, errors] = await run(home, `twos ${args}`);
    assertEquals([code, output], [2, ""]);
    assertStringIncludes(errors, message);
  }
});

ptyTest(
  "twos plays a burst whole, and resumes after Ctrl-C, a kill and quitting",
  async (start) => {
    const home = new Home();
    const first = start(["twos", "--seed", "1"], { home: home.folder });
    await first.waitFor("SCORE");
    await first.send((KEY.up + KEY.left + KEY.down + KEY.right).repeat(8) + KEY.ctrlC);
    assertEquals([await first.exitCode(), first.leftovers()], [130, []]);

    const second = start(["twos"], { home: home.folder });
    await second.waitFor(/Moves +32/);
    await second.send("u");
    await second.waitFor("Take the move back?");
    await pause(100);
    await second.send("yu");
    await second.waitFor(() => home.moveCounts()[0] === 30);
    second.signal("SIGKILL");
    await second.exitCode();

    const third = start(["twos"], { home: home.folder });
    await third.waitFor(/Moves +30/);
    await third.send("uq");
    assertEquals([await third.exitCode(), home.moveCounts()], [0, [29]]);
  },
);

ptyTest("twos lets the computer play until a key is pressed", async (start) => {
  const pty = start(["twos", "--seed", "1"]);
  await pty.waitFor("SCORE");
  await pty.send("f");
  await pty.waitFor("Let the computer play?");
  await pause(100);
  await pty.send("y");
  await pty.waitFor(/Moves +\d\d/);
  await pty.send("x");
  await pty.waitFor("Your turn.");
  assertStringIncludes(pty.text(), "assisted");
});

ptyTest("twos slides for a drag of the mouse", async (start) => {
  const pty = start(["twos", "--seed", "1"]);
  await pty.waitFor("SCORE");
  await pty.send("\x1b[<0;30;10M\x1b[<32;24;10M\x1b[<0;20;10m");
  await pty.waitFor(/Moves +1\b/);
  await pty.send("q");
  assertEquals([await pty.exitCode(), pty.leftovers()], [0, []]);
});
