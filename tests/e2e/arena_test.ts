import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { parKeys, SEED, storeRun, TINY } from "../games/duel/arena/play.ts";
import { runProgram, scratchFolder } from "../support/program.ts";
import { KEY, pause, ptyTest } from "../support/pty.ts";
import { testContext } from "../support/scenes.ts";

Deno.test("arena --auto --json gives keys that clear the round in plain mode", async () => {
  const { stdout } = await runProgram(
    "arena --auto --seed 3 --runs 2 --round 4 --tier 3 --tank scout --json".split(" "),
  );
  const [first, second] = stdout.trim().split("\n").map((line) => JSON.parse(line));
  assertEquals(Object.keys(first), ["seed", "round", "par", "keys", "enemies", "goal"]);
  assertEquals([second.seed, second.round, second.par], [4, 4, second.keys.length]);
  const played = await runProgram("arena --seed 4 --round 4 --tier 3 --tank scout".split(" "), {
    input: second.keys,
  });
  assertMatch(played.stdout, /^Round 4 cleared/m);
});

Deno.test("arena names a bad option and exits with 2", async () => {
  const cases = {
    "--daily --seed 1": "--seed cannot go with --daily",
    "--daily --auto": "--auto cannot go with --daily",
    "--daily --round 2": "--round cannot go with --daily",
    "--tier 6": "from 1 to 5",
    "--tier 2": "Tier 2 is not open yet",
    "--tank scout": "reach a flag at par",
    "--watch Abc": "mistyped or cut short",
    "--round 0": "from 1 to 9999",
    "--runs 2": "--runs needs --auto",
  };
  for (const [words, message] of Object.entries(cases)) {
    const { code, stdout, stderr } = await runProgram(["arena", ...words.split(" ")]);
    assertEquals([code, stdout], [2, ""]);
    assertStringIncludes(stderr, message);
  }
});

ptyTest("a run in the arena goes on after a kill", async (start) => {
  const home = scratchFolder();
  const first = start(["arena", "--seed", `${SEED}`], { home });
  await first.waitFor("Round 1 of 15");
  await first.send(`${parKeys(1)}${KEY.enter}..`);
  await first.waitFor(/Round 2 of 15[^]*Turns {2}2/);
  await pause(500);
  first.signal("SIGKILL");
  await first.exitCode();

  const second = start(["arena"], { home });
  await second.waitFor(/Round 2 of 15[^]*Turns {2}2/);
  await second.send(KEY.escape);
  assertEquals([await second.exitCode(), second.leftovers()], [0, []]);
});

ptyTest("a burst of keys costs one life, and picks no upgrade", async (start) => {
  const dying = start(["arena"], { home: storeRun(testContext(), 4, TINY).home });
  await dying.waitFor("Round 4 of 15");
  await dying.send("sss");
  await dying.waitFor("If you mean it");
  await pause(1000);
  await dying.send(`s${KEY.enter}`.repeat(3));
  await dying.waitFor("2 lives left");
  const winning = start(["arena"], { home: storeRun(testContext(), 2, TINY).home });
  await winning.waitFor("Round 2 of 15");
  await winning.send(`df${KEY.enter.repeat(5)}1`);
  await winning.waitFor("Pick an upgrade");
  await pause(300);
  assertStringIncludes(dying.text(), "2 lives left");
  assertStringIncludes(winning.text(), "Pick an upgrade");
});

Deno.test("arena --auto prints what the manual shows", async () => {
  const manual = Deno.readTextFileSync(new URL("../../docs/play/arena.md", import.meta.url));
  const [, words, shown] = /^\$ laserTank (.+)\n(.+)/m.exec(manual)!;
  assertEquals((await runProgram(words!.split(" "))).stdout.trim(), shown);
});
