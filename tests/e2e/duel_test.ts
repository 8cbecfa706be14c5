import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { boardRows } from "../../lib/games/duel/classic/board.ts";
import { quickestWin, randomDuel } from "../../lib/games/duel/classic/rules/random_map.ts";
import { EXAMPLE, EXAMPLE_SCREEN, MIRROR_MAP } from "../games/duel/boards.ts";
import { runProgram, scratchFolder } from "../support/program.ts";
import { KEY, ptyTest } from "../support/pty.ts";

const ARGS = EXAMPLE.split(" ");

function loggedBoards(path: string): string[] {
  return Deno.readTextFileSync(path).split(/^-+\n/m).slice(0, -1);
}

Deno.test("the duel on pipes prints the example, and ends at the end of input", async () => {
  const stdout = `${EXAMPLE_SCREEN.join("\n")}\n`;
  assertEquals(await runProgram(ARGS), { code: 0, stdout, stderr: "" });
});

Deno.test("the duel on pipes can be lost, whatever the line endings", async () => {
  const { code, stdout, stderr } = await runProgram(ARGS, { input: "\ufeffddd\r\nd d\rq\nddddd" });
  assertEquals([code, stderr], [0, 'laserTank: Unknown key "q": use w, a, s, d or f\n']);
  assertMatch(stdout, /^\* {9}X {8}\*\n[^X]*\*\nYou lose!\n$/m);
  assert(!stdout.includes("\x1b"));
});

Deno.test("duel --seed plays that random map, which can be won", async () => {
  const letters = { up: "w", down: "s", left: "a", right: "d", fire: "f" };
  const input = quickestWin(randomDuel(7))!.map((action) => letters[action]).join("");
  const { stdout } = await runProgram(["duel", "--seed", "7"], { input });
  assertStringIncludes(stdout, boardRows(randomDuel(7)).join("\n"));
  assert(stdout.endsWith("You win!\n"));
});

Deno.test("the duel refuses bad arguments, maps and logs before play, in two lines at most", async () => {
  const cwd = scratchFolder();
  Deno.copyFileSync(MIRROR_MAP, `${cwd}/map`);
  Deno.linkSync(`${cwd}/map`, `${cwd}/link`);
  Deno.writeTextFileSync(`${cwd}/bad.txt`, "5 5\n1 1 x\n");
  Deno.writeTextFileSync(`${cwd}/huge.txt`, " ".repeat(70_000));
  Deno.writeTextFileSync(`${cwd}/commas.txt`, "9, 14\r\n1,1,r\r\n6,11,u\r\n5,10\r\n");
  const refusals: [string, number, string][] = [
    ["10 20", 2, "takes 8 arguments"],
    ["10 20 -1 1 w 5 10 n", 2, 'player_row "-1" is out of range'],
    ["duel 0x5 20 1 1 w 5 10 n --plain", 2, 'row_size "0x5" is not a whole number'],
    ["bad.txt link", 2, '"bad.txt", line 2: player_direction "x"'],
    ["huge.txt", 2, "limit of 64 KB"],
    ["map link", 2, "that is the map itself"],
    ["map link --force", 2, "that is the map itself"],
    ["map commas.txt", 2, "that file is not a log"],
    ["commas.txt map", 2, "that file is not a log"],
    ["map bad.txt", 2, "or add --force"],
    ["commas.txt map --force --graphics x", 2, "--graphics"],
    ["map no/log", 1, 'Cannot write "no/log": no such folder'],
  ];
  for (const [line, expectedCode, message] of refusals) {
    const { code, stdout, stderr } = await runProgram(line.split(" "), { cwd });
    assertEquals([code, stdout], [expectedCode, ""], line);
    assertStringIncludes(stderr, message);
    assert(stderr.trim().split("\n").length <= 2, stderr);
  }
  assertEquals(Deno.readTextFileSync(`${cwd}/map`), Deno.readTextFileSync(MIRROR_MAP));
});

Deno.test("the duel's log replaces a log or an empty file, and other text only by force", async () => {
  const log = `${scratchFolder()}/log`;
  for (const [older, ...flags] of [[""], [undefined], ["* milk\n* eggs\n", "--force"]]) {
    if (older !== undefined) Deno.writeTextFileSync(log, older);
    const { code } = await runProgram([MIRROR_MAP, log, ...flags as string[]], { input: "f" });
    assertEquals([code, loggedBoards(log).length], [0, 14]);
  }
});

ptyTest(
  "the duel plays keys typed under a laser in turn, and leaves its last board",
  async (start) => {
    const pty = start(ARGS);
    await pty.waitFor("line of fire");
    assertEquals(pty.rows().slice(0, 16).map((row) => row.slice(0, 21).trimEnd()), EXAMPLE_SCREEN);
    await pty.send("sfssssdf");
    assertEquals([await pty.exitCode(), pty.leftovers()], [0, []]);
    assertEquals([pty.rows()[5], pty.rows()[10]], ["*>        X        *", "You win!"]);
    assertStringIncludes(pty.rows()[11]!, "laserTank arena");
    assertEquals(pty.output.match(/\|/g)?.length, 7);
    assert(!pty.output.includes("ssss"));
  },
);

ptyTest("the duel's log is complete after a win, Escape and Ctrl-C", async (start) => {
  const endings: [string, number, number][] = [["f", 0, 14], [`ss${KEY.escape}`, 0, 3], [
    `ss${KEY.ctrlC}`,
    130,
    3,
  ]];
  for (const [keys, code, boards] of endings) {
    const log = `${scratchFolder()}/log`;
    const pty = start([MIRROR_MAP, log, "--no-animation"]);
    await pty.waitFor("action:");
    await pty.send(keys);
    assertEquals([await pty.exitCode(), pty.leftovers()], [code, []]);
    assertEquals(loggedBoards(log).length, boards);
    assert(!pty.output.includes("|"), "A laser was drawn in spite of --no-animation");
  }
});

ptyTest("the duel with --plain on a terminal prints no escape code", async (start) => {
  const pty = start([...ARGS, "--plain"]);
  await pty.waitFor("action:");
  await pty.send("x\rsssssdf\r");
  assertEquals(await pty.exitCode(), 0);
  assertMatch(pty.output, /Unknown key[^]*You win!/);
  assert(!pty.output.includes("\x1b"));
});
