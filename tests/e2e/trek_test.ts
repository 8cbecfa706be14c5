import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { runProgram, scratchFolder } from "../support/program.ts";
import { KEY, pause, ptyTest } from "../support/pty.ts";

Deno.test("trek in plain mode is a teletype, and a seed always gives the same game", async () => {
  const home = scratchFolder();
  const input = "lrs\r\nnav\n\x1b[2J\nto 7,7\ntor at 8,8\nres y\nsrs\n";
  const first = await runProgram(["trek", "--seed", "5"], { home, input });
  assertEquals([first.code, first.stderr], [0, ""]);
  assert(first.stdout.startsWith("CODE ONE ALERT") && !first.stdout.includes("\x1b"));
  assertStringIncludes(
    first.stdout,
    "COMMAND ?\nLONG RANGE SENSORS FOR QUADRANT 8,8\n 101 007 ***\n",
  );
  assertStringIncludes(first.stdout, "COMMAND ?\nTRACK 5,5 6,6 7,7 8,8\n");
  assert(/\nSCORE +11\n$/.test(first.stdout), first.stdout);
  assertEquals(await runProgram(["trek", "--seed", "5"], { home, input }), first);
});

Deno.test("trek keeps the level and the probe model through --resume", async () => {
  const home = scratchFolder();
  const flags = ["--level", "easy", "--probes", "background"];
  await runProgram(["trek", ...flags], { home, input: "lrp 1\nnav\n" });
  const { stdout } = await runProgram(["trek", "--resume"], { home, input: "lrp 1\nquit\n" });
  assertStringIncludes(stdout, "50.0 days left, easy");
  assertStringIncludes(stdout, "LRP 2 LAUNCHED");
});

Deno.test("trek refuses an unknown level", async () => {
  const { code, stderr } = await runProgram(["trek", "--level", "brutal"]);
  assertEquals(code, 2);
  assertStringIncludes(stderr, "use easy, normal or hard");
});

ptyTest(
  "the console plays a battle typed in one burst, and leaves the terminal clean",
  async (start) => {
    const pty = start(["trek", "--seed", "5"]);
    await pty.waitFor("CONDITION GREEN");
    await pty.send(`lrs\rnav to 7,7\rto${KEY.tab}${KEY.tab}\r`);
    await pty.waitFor("Klingon at 8,8 destroyed!");
    await pty.resize(120, 36);
    await pty.waitFor("<E>");
    await pty.send(KEY.escape);
    assertEquals([await pty.exitCode(), pty.leftovers()], [0, []]);
    assertMatch(pty.text(), /Mission saved as "auto-5":\s+19 Klingons/);
  },
);

ptyTest("the mission survives Ctrl-C, a hang-up and a kill", async (start) => {
  const home = scratchFolder();
  const first = start(["trek", "--seed", "5"], { home });
  await first.waitFor("COMMAND ?");
  await first.send(`she 601\r${KEY.ctrlC}`);
  assertEquals(await first.exitCode(), 130);

  for (const [shields, signal] of [[601, "SIGHUP"], [602, "SIGKILL"]] as const) {
    const pty = start(["trek"], { home });
    await pty.waitFor("A mission is in progress");
    await pty.waitFor(`${shields}.0`);
    await pause(100); // Keys that come as a question is drawn are dropped.
    await pty.send(`\rshe ${shields + 1}\r`);
    await pty.waitFor(`Shields ${shields + 1}.0,`);
    await pause(300);
    pty.signal(signal);
    await pty.exitCode();
  }
  const { stdout } = await runProgram(["trek", "--resume"], { home });
  assertStringIncludes(stdout, "SHIELDS            603.0");
});
