import { assertEquals, assertStringIncludes } from "@std/assert";
import { DRAFT_FORMAT } from "../../lib/games/puzzle/editor/saves.ts";
import { namesIn, packOf, screenPoint } from "../games/puzzle/editor/author.ts";
import { runProgram, scratchFolder } from "../support/program.ts";
import { click, KEY, pause, ptyTest } from "../support/pty.ts";
import { testContext } from "../support/scenes.ts";

const CTRL_S = "\x13";
/** A question takes no key that may have been sent before it was drawn. */
const SEEN_MS = 300;

ptyTest("edit draws a level that solve solves and verify accepts", async (start) => {
  const cwd = scratchFolder();
  const pty = start(["edit", "mine.lvl"], { cwd });
  await pty.waitFor("There is no flag");

  // A river across row 8 by keyboard, then a flag and a block to bridge it by mouse.
  await pty.send(`~i${KEY.left.repeat(7)} ${KEY.right.repeat(15)} bF`);
  await pty.send(click(...screenPoint("H6")));
  await pty.waitFor(() => !pty.text().includes("no flag") && pty.text().includes("Cannot be won"));
  await pty.send(`B${click(...screenPoint("H10"))}`);
  await pty.waitFor("Can be won in 10 moves, 2 shots");

  await pty.send(KEY.enter);
  await pty.waitFor("back to the editor");
  await pty.send("q");
  await pty.waitFor("Level editor");
  await pty.send(`eThe ford${CTRL_S}S`);
  await pty.waitFor("another file");
  await pause(SEEN_MS);
  await pty.send(KEY.enter);
  await pty.waitFor('Saved 1 level in "mine.lvl"');
  await pty.send("q");
  assertEquals([await pty.exitCode(), pty.leftovers()], [0, []]);
  assertEquals(namesIn(`${cwd}/mine.lvl`), "The ford");

  const solved = await runProgram(["solve", "mine.lvl", "--out", "mine.moves"], { cwd });
  assertEquals(solved.code, 0);
  const verified = await runProgram(["verify", "mine.lvl", "mine.moves", "--json"], { cwd });
  assertEquals([verified.code, JSON.parse(verified.stdout).outcome], [0, "won"]);
});

ptyTest("edit offers unsaved work after a kill, and again after a hang-up", async (start) => {
  const [path, home] = [packOf("a"), scratchFolder()];
  const killed = start(["edit", path], { home });
  await killed.waitFor("Level editor");
  await killed.send(`eb${CTRL_S}`);
  await killed.waitFor("Unsaved changes");
  await killed.waitFor(() => hasDraft(home));
  killed.signal("SIGKILL");

  const hungUp = start(["edit", path], { home });
  await hungUp.waitFor('"ab"');
  await pause(SEEN_MS);
  await hungUp.send(`${KEY.enter}ec${CTRL_S}`);
  await hungUp.waitFor("abc");
  hungUp.hangUp();
  await hungUp.waitFor(() => hungUp.status("Pid") === undefined);

  const last = start(["edit", path], { home });
  await last.waitFor('"abc"');
  await pause(SEEN_MS);
  await last.send(`${KEY.enter}q`);
  await last.waitFor("Save them?");
  await pause(SEEN_MS);
  await last.send("y");
  assertEquals([await last.exitCode(), namesIn(path)], [0, "abc"]);
});

ptyTest(
  "a save past ulimit -f is a warning, with the pack whole and the work kept",
  async (start) => {
    const [path, home] = [packOf(Array(200).fill("a").join(" ")), scratchFolder()];
    const before = Deno.readFileSync(path);
    const pty = start(["edit", path], { home, width: 160 });
    await pty.waitFor("Level editor");
    pty.limitFileSize(25_600);
    await pty.send(`x${CTRL_S}`);
    await pty.waitFor("Not saved");
    await pty.send("\x03");
    assertEquals([await pty.exitCode(), pty.leftovers(), hasDraft(home)], [130, [], true]);
    assertEquals(Deno.readFileSync(path), before);
  },
);

ptyTest("edit refuses what it cannot open before it takes the screen", async (start) => {
  const cwd = scratchFolder();
  Deno.writeTextFileSync(`${cwd}/short.lvl`, "not a pack");
  const refusals = [
    [["notes.txt"], "ends in .lvl or .ltp"],
    [["short.lvl"], "cut short"],
    [["new.lvl", "--level", "2"], '"new.lvl" has 1 level'],
  ] as const;
  for (const [args, cause] of refusals) {
    const pty = start(["edit", ...args], { cwd, width: 160 });
    assertEquals(await pty.exitCode(), 2);
    assertStringIncludes(pty.text(), cause);
  }
});

function hasDraft(home: string): boolean {
  return testContext({ home }).store.keys(DRAFT_FORMAT).length > 0;
}
