/** Ordinary accidents, which must lose nothing and freeze nothing. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { exists, listFolder } from "../../lib/storage/files.ts";
import { testWithSignals } from "../support/needs.ts";
import { runProgram, scratchFolder, spawnProgram } from "../support/program.ts";
import { KEY, ptyTest } from "../support/pty.ts";

const WINS_LEVEL_1 = "wfwww";

function hasRecord(folder: string): boolean {
  return exists(folder) && listFolder(folder).some((name) => name.endsWith(".json"));
}

ptyTest("a win that could not be saved is saved unasked, or on the way out", async (start) => {
  for (const leavesAtOnce of [true, false]) {
    const home = scratchFolder();
    Deno.writeTextFileSync(`${home}/puzzle`, "a file where the folder should be");
    const pty = start(["puzzle", "--no-animation"], { home });
    await pty.waitFor("Warning: Cannot write");
    await pty.send(WINS_LEVEL_1);
    await pty.waitFor("puzzle/wins");
    Deno.removeSync(`${home}/puzzle`);
    if (!leavesAtOnce) await pty.waitFor(() => hasRecord(`${home}/puzzle/wins`));
    await pty.send(KEY.ctrlC);
    assertEquals([await pty.exitCode(), hasRecord(`${home}/puzzle/wins`)], [130, true]);
  }
});

ptyTest(
  "a copy that is stopped with the lock holds up no key, and costs no save",
  async (start) => {
    const home = scratchFolder();
    using lock = Deno.openSync(`${home}/.lock`, { write: true, create: true });
    lock.lockSync(true);
    const [leaver, stayer] = [1, 2].map((seed) => start(["twos", "--seed", `${seed}`], { home }));
    for (const pty of [leaver!, stayer!]) {
      await pty.waitFor("SCORE");
      await pty.send("asd?");
      await pty.waitFor("Slide all the tiles");
    }
    leaver!.signal("SIGTERM");
    assertEquals([await leaver!.exitCode(), leaver!.leftovers()], [143, []]);
    const games = () => listFolder(`${home}/twos/games`).filter((name) => name.endsWith(".json"));
    await stayer!.waitFor(() => games().length === 2);
  },
);

ptyTest("a sound that passes ulimit -f is a warning", async (start) => {
  const pty = start(["versus", "--sound", "--computer", "easy"]);
  await pty.waitFor("leave");
  pty.limitFileSize(100);
  await pty.send("\x0e\x0e");
  await pty.waitFor("Warning: Cannot");
  await pty.waitFor(() => (pty.send("f"), pty.output.includes("Cannot play sound")));
  await pty.send(KEY.ctrlC);
  assertEquals([await pty.exitCode(), pty.leftovers()], [130, []]);
});

ptyTest("a write past ulimit -f is a warning", async (start) => {
  const pty = start(["twos", "--seed", "1"]);
  await pty.waitFor("SCORE");
  pty.limitFileSize(0);
  await pty.send("asd");
  await pty.waitFor("file too large");
  await pty.send(KEY.ctrlC);
  assertEquals([await pty.exitCode(), pty.leftovers()], [130, []]);
});

testWithSignals("a signal ends plain mode in a huge line, read or not", async () => {
  for (const isRead of [true, false]) {
    const home = scratchFolder();
    const child = spawnProgram(["twos", "--seed", "1"], { home });
    const input = child.stdin.getWriter();
    const writing = input.write(new TextEncoder().encode(`as${"uU".repeat(450_000)}\n`));
    const output = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    while (!text.includes("Took back")) text += (await output.read()).value;
    child.kill("SIGINT");
    if (isRead) { while (!(await output.read()).done); }
    assertEquals((await child.status).code, 130);
    assertStringIncludes(listFolder(`${home}/twos/games`).join(), "plain_");
    await Promise.allSettled([writing, input.close(), output.cancel(), child.stderr.cancel()]);
  }
});

ptyTest(
  "export asks for a name once, and a signal there leaves the terminal whole",
  async (start) => {
    const home = scratchFolder();
    Deno.writeTextFileSync(`${home}/won.moves`, "1 UFUUU\n");
    assertEquals((await runProgram(["import", "builtin", `${home}/won.moves`], { home })).code, 0);
    const exporting = () => start(["export", "builtin", `${home}/out`], { home });
    const stopped = exporting();
    await stopped.waitFor("Your name");
    stopped.signal("SIGTERM");
    assertEquals([await stopped.exitCode(), await stopped.isRaw()], [143, false]);
    const answered = exporting();
    await answered.waitFor("Your name");
    await answered.send("Ada\r");
    assertEquals([await answered.exitCode(), await exporting().exitCode()], [0, 0]);
    assertStringIncludes(Deno.readTextFileSync(`${home}/settings/preferences.json`), "Ada");
  },
);
