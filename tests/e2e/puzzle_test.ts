import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { levelOf, packFile } from "../games/puzzle/play/table.ts";
import { runProgram, scratchFolder } from "../support/program.ts";
import { hasSharedData, sharedDataPath } from "../support/shared_data.ts";
import { click, KEY, pause, ptyTest } from "../support/pty.ts";

ptyTest("a win on the screen shows in levels, and the terminal is restored", async (start) => {
  const [path, home] = [packFile(), scratchFolder()];
  const pty = start([path], { home });
  await pty.waitFor("Bricks");
  await pty.send(`${KEY.right} ${KEY.right.repeat(3)}`);
  await pty.waitFor("LEVEL WON");
  await pty.send("q");
  assertEquals(await pty.exitCode(), 0);
  assertEquals(pty.leftovers(), []);
  assertMatch((await runProgram(["levels", path], { home })).stdout, /Bricks .* 3\/1/);
  const unsolved = await runProgram(["levels", path, "--unsolved", "--json"], { home });
  assertEquals(unsolved.stdout.trim().split("\n").map((line) => JSON.parse(line).level), [2, 3, 4]);
});

ptyTest("1,000 keys at once are all played, and survive a kill", async (start) => {
  const [path, home] = [packFile(), scratchFolder()];
  const pty = start([path], { home });
  await pty.waitFor("Bricks");
  await pty.send(`${KEY.down}${KEY.down}f${KEY.up}${KEY.up}`.repeat(200));
  await pty.waitFor(/Now +400 +200/);
  await pause(500);
  pty.signal("SIGKILL");
  await start([path], { home }).waitFor(/Now +400 +200/);
});

ptyTest("a click drives the tank, and the solver finishes the level", async (start) => {
  const pty = start([packFile([levelOf("Corridor", ["T..%.F#", "#######"])]), "--ascii"]);
  await pty.waitFor("Corridor");
  const top = pty.rows().findIndex((row) => row.includes("A B C"));
  await pty.send(click(pty.rows()[top]!.indexOf("C"), top + 1));
  await pty.waitFor(/Now +2 +0/);
  await pty.send("p");
  await pty.waitFor("Ask the solver?");
  await pause(300);
  await pty.send("y");
  await pty.waitFor("won with help");
});

ptyTest("replay plays a solution, and the player takes over", async (start) => {
  const path = packFile();
  Deno.writeTextFileSync(`${path}.moves`, "1 RFRR\n");
  const pty = start(["replay", path, `${path}.moves`]);
  await pty.waitFor("Ended: key 4 of 4");
  await pty.send(KEY.enter);
  await pty.waitFor("Take over?");
  await pause(300);
  await pty.send("yd");
  await pty.waitFor("LEVEL WON");
  await pty.send("q");
  assertEquals(await pty.exitCode(), 0);
});

if (hasSharedData()) {
  ptyTest("a ride that takes years plays on, and undo and Ctrl-C work during it", async (start) => {
    const pack = sharedDataPath("puzzle/packs/No_HS-LPB.lvl");
    const pty = start([pack, "--level", "5", "--no-animation"]);
    await pty.waitFor("Boredom");
    await pty.send(KEY.up);
    await pty.waitFor(/ride: \d+,\d+,\d+ ticks/);
    await pty.send("u");
    await pty.waitFor(/Now +0 +0/);
    await pty.send("U");
    await pty.waitFor("A long ride");
    await pty.send(KEY.ctrlC);
    assertEquals([await pty.exitCode(), pty.leftovers()], [130, []]);
  });
}

ptyTest("the menu opens a game and is there again after it", async (start) => {
  const pty = start([]);
  await pty.waitFor("four classic games");
  await pty.send("2");
  await pty.waitFor("Level 1 of");
  await pty.send("q");
  await pty.waitFor(/LaserTank +played last/);
  await pty.send(KEY.escape);
  assertEquals(await pty.exitCode(), 0);
  assertEquals(pty.leftovers(), []);
});

Deno.test("the puzzle plays from a pipe, and refuses a level that the pack lacks", async () => {
  const path = packFile();
  const played = await runProgram(["puzzle", path], { input: "rf rrr\n" });
  assertEquals([played.code, played.stderr], [0, ""]);
  assertStringIncludes(played.stdout, "You reached the flag");
  const refused = await runProgram([path, "--level", "31"]);
  assertEquals(refused.code, 2);
  assertMatch(refused.stderr, /Cannot open level 31: ".*small.lvl" has 4 levels\n$/);
});
