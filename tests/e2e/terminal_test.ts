/** What every screen owes the player, on a real pseudo-terminal. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { projectPath } from "../../scripts/packages.ts";
import { EXAMPLE, EXAMPLE_SCREEN, MIRROR_MAP } from "../games/duel/boards.ts";
import { answer } from "../support/pixels.ts";
import { programCommand, scratchFolder, scriptCommand } from "../support/program.ts";
import {
  click,
  KEY,
  paste,
  pause,
  type Pty,
  type PtyOptions,
  ptyTest,
  shellQuote,
  type StartPty,
} from "../support/pty.ts";

const LAST_DRAWN = "Esc leave";
const START_TASK = [Deno.execPath(), "task", "-q", `--config=${projectPath("deno.json")}`, "start"];

async function startDuel(start: StartPty, line = EXAMPLE, options?: PtyOptions): Promise<Pty> {
  const pty = start(line.split(" "), options);
  await pty.waitFor(LAST_DRAWN);
  return pty;
}

async function startFaultyScene(start: StartPty): Promise<Pty> {
  const pty = start([], { command: scriptCommand(projectPath("tests/e2e/faulty_scene.ts")) });
  await pty.waitFor("keys:");
  return pty;
}

/** Types a character that only draws a warning, so that all keys before it have been played. */
async function settle(pty: Pty): Promise<void> {
  await pty.send("#");
  await pty.waitFor('Unknown key "#"');
}

/** The example's screen, without the large field beside it. */
function letters(pty: Pty): string[] {
  return pty.rows().map((row) => row.slice(0, 21).trimEnd());
}

ptyTest("three left arrows in one burst all go left", async (start) => {
  const pty = await startDuel(start, "10 20 1 8 w 5 10 n");
  await pty.send(KEY.left.repeat(3));
  await settle(pty);
  assertEquals(letters(pty)[1], "*    <             *");
});

ptyTest("a burst of 1,000 keys is played exactly, with no echo", async (start) => {
  const log = `${scratchFolder()}/log`;
  const pty = start([MIRROR_MAP, log]);
  await pty.waitFor(LAST_DRAWN);
  // Seventeen bytes a round, so that reads of eight cut each sequence at every place.
  const round = [KEY.down, "a", KEY.up, "d", "s", "\x1bOD", "w", "d", "s", "w", "\0"];
  await pty.send(round.join("").repeat(100));
  await settle(pty);
  await pty.send(KEY.ctrlC);
  await pty.exitCode();
  const facings = Deno.readTextFileSync(log).match(/(?<=^\*{12}\n\*)./gm)!;
  assertEquals(facings.join(""), `>${"v<^>v<^>v^".repeat(100)}`);
  assert(!pty.output.includes("^["));
});

ptyTest("keys that follow accented letters are not lost, however long the game", async (start) => {
  const log = `${scratchFolder()}/log`;
  const pty = start([MIRROR_MAP, log]);
  await pty.waitFor(LAST_DRAWN);
  // Enough reads for the runtime to optimise the code that takes them.
  await pty.send(`${"\0".repeat(24_000)}${"éééaéééd".repeat(50)}`);
  await settle(pty);
  await pty.send(KEY.ctrlC);
  await pty.exitCode();
  const facings = Deno.readTextFileSync(log).match(/(?<=^\*{12}\n\*)./gm)!;
  assertEquals(facings.join("").replace(/(.)\1+/g, "$1"), `>${"<>".repeat(50)}`);
});

ptyTest(
  "a sequence split by a slow link is one key, and unknown ones do nothing",
  async (start) => {
    const pty = await startFaultyScene(start);
    await pty.send("a\x1b[1;");
    await pty.waitFor("keys: a");
    await pty.send(`5D\x1b[29~\x1bOz\x1b[99;2~${click(70, 11)}z`);
    await pty.waitFor(" z");
    assertEquals(pty.rows()[0], "keys: a ctrl+left press@70,11 release@70,11 z");
  },
);

ptyTest("a paste arrives whole, and replies and Alt+Enter are no keys", async (start) => {
  const pty = await startFaultyScene(start);
  assert(pty.terminal.modes.bracketedPasteMode);
  await pty.send(`${paste("Привет, \x1b[?1;2cniveau_été\x03")}\x1b_Gi=31;OK\x1b\\\x1b\rы猫z`);
  await pty.waitFor(" z");
  assertEquals(pty.rows()[0], "keys: paste:Привет, niveau_été? ы 猫 z");
});

ptyTest("a stall between two reads does not turn an arrow into Escape", async (start) => {
  const pty = await startFaultyScene(start);
  await pty.send(`123456s${KEY.up}z`);
  await pty.waitFor(" z");
  assertEquals(pty.rows()[0], "keys: 1 2 3 4 5 6 s up z");
});

ptyTest("a signal or Ctrl-C in mid-animation restores the terminal", async (start) => {
  for (const [signal, code] of [["SIGTERM", 143], ["SIGHUP", 129], [undefined, 130]] as const) {
    const pty = await startDuel(start);
    await pty.send(`d${"f".repeat(100)}`);
    await pty.waitFor(/> *-/);
    if (signal) pty.signal(signal);
    else await pty.send(KEY.ctrlC);
    assertEquals([await pty.exitCode(), pty.leftovers(), pty.text().trim()], [code, [], ""]);
  }
});

ptyTest("a crash restores the terminal before its stack is printed", async (start) => {
  for (const key of ["c", "t"]) {
    const pty = await startFaultyScene(start);
    await pty.send(key);
    assertEquals([await pty.exitCode(), pty.leftovers()], [1, []]);
    assertMatch(pty.text(), /^error: .*Planted bug[^]*\n {4}at /m);
  }
});

ptyTest(
  "the program ends when its terminal is closed, even if no signal reaches it",
  async (start) => {
    // In a session of its own it gets no SIGHUP, and only its reads can tell.
    for (const wrapper of [[], ["setsid", "--wait"]]) {
      const pty = await startDuel(start, EXAMPLE, { command: [...wrapper, ...programCommand()] });
      assert(pty.status("Pid"));
      pty.hangUp();
      await pty.waitFor(() => pty.status("Pid") === undefined);
    }
  },
);

async function assertSuspends(start: StartPty, command: readonly string[]): Promise<void> {
  const shell = start([], { command: ["sh", "-i"], env: { PS1: "ready> ", ENV: "" } });
  await shell.waitFor("ready>");
  await shell.send(`${shellQuote(command)} ${EXAMPLE}\r`);
  await shell.waitFor(LAST_DRAWN);
  await shell.send(KEY.ctrlZ);
  await shell.waitFor(/Stopped[^]*ready>/);
  assertEquals([shell.terminal.buffer.active.type, await shell.isRaw()], ["normal", false]);
  await shell.send("fg\r");
  await shell.waitFor(() => letters(shell).join("\n").startsWith(EXAMPLE_SCREEN.join("\n")));
  await shell.send("dd");
  await shell.waitFor("* >  ");
  await shell.send(KEY.ctrlC);
  await shell.waitFor(/fg[^]*ready>/);
  await shell.send("exit\r");
  assertEquals([await shell.exitCode(), shell.leftovers()], [130, []]);
}

ptyTest("Ctrl-Z gives the shell its terminal back, and fg the whole screen", async (start) => {
  await assertSuspends(start, programCommand());
});

ptyTest("Ctrl-Z works under deno task, which catches the signal", async (start) => {
  await assertSuspends(start, START_TASK);
});

ptyTest("Ctrl-Z with no shell to go back to lets play go on", async (start) => {
  const pty = await startDuel(start, EXAMPLE, { command: START_TASK });
  await pty.send(`${KEY.ctrlZ}dd`);
  await pty.waitFor("* >  ");
  await pty.send(KEY.ctrlC);
  assertEquals([await pty.exitCode(), pty.leftovers()], [130, []]);
});

ptyTest("a tiny window gets a notice, and a resize makes the screen whole", async (start) => {
  const pty = start(EXAMPLE.split(" "), { width: 30, height: 5 });
  await pty.waitFor("The window is too small");
  await pty.resize(1, 1);
  await pty.resize(60, 12);
  await pty.waitFor(`${EXAMPLE_SCREEN[0]}   w to go/face up`);
  await pty.resize(120, 40);
  await pty.waitFor(() => pty.rows()[39]!.endsWith(LAST_DRAWN));
  assertEquals(letters(pty).slice(0, 39).join("\n").trimEnd(), EXAMPLE_SCREEN.join("\n"));
});

ptyTest("the screen keeps to the colours that the terminal has", async (start) => {
  const palettes: [Record<string, string>, RegExp][] = [
    [{}, /^38;2;\d+;\d+;\d+$/],
    [{ COLORTERM: "" }, /^38;5;\d+$/],
    [{ COLORTERM: "", TERM: "xterm" }, /^[349][0-7]$/],
  ];
  const colorsOf = (pty: Pty): string[] =>
    pty.output.match(/(?<=[[;])(38;2(;\d+){3}|38;5;\d+|[349][0-8])(?=m)/g) ?? [];
  for (const [env, pattern] of palettes) {
    const colors = colorsOf(await startDuel(start, EXAMPLE, { env }));
    assert(new Set(colors).size >= 3);
    for (const code of colors) assertMatch(code, pattern);
  }
  assertEquals(colorsOf(await startDuel(start, EXAMPLE, { env: { NO_COLOR: "1" } })), []);
});

ptyTest("--ascii sends nothing beyond ASCII", async (start) => {
  const pty = await startDuel(start, `${EXAMPLE} --ascii`);
  await pty.send("?");
  await pty.waitFor(/closes this -+\+/);
  assertStringIncludes(pty.text(), "+- The duel -");
  assertEquals(pty.output.match(/[^\0-~]/g), null);
});

ptyTest("a reply that is cut after its Escape or in its middle is no key", async (start) => {
  for (const [cutAt, ms] of [[1, 200], [2, 1300], [5, 1300]] as const) {
    const pty = start([], { command: scriptCommand(projectPath("tests/e2e/faulty_scene.ts")) });
    pty.answers = false;
    await pty.waitFor("keys:");
    const reply = "\x1b[?62;4;22c";
    await pty.send(reply.slice(0, cutAt));
    await pause(ms);
    await pty.send(`${reply.slice(cutAt)}z`);
    await pty.waitFor("z");
    assertEquals(pty.rows()[0], "keys: z");
  }
});

ptyTest(
  "with kitty's keyboard protocol, no Escape is in doubt, and it is put back",
  async (start) => {
    const pty = start([], { command: scriptCommand(projectPath("tests/e2e/faulty_scene.ts")) });
    answer(pty, () => "\x1b[?0u\x1b[?62c");
    const switches = () => pty.output.match(/>5u|<u|1049[hl]/g)?.join(" ");
    await pty.waitFor(() => switches() === "1049h >5u");
    await pause(100);
    await pty.send("\x1b");
    await pause(700);
    await pty.send("[Az");
    await pty.waitFor(" z");
    assertEquals(pty.rows()[0], "keys: up z");
    await pty.send("\x1b[122;5u");
    await pty.waitFor(() => switches()!.includes("1049l"));
    pty.signal("SIGCONT");
    await pty.waitFor(() => switches() === "1049h >5u <u 1049l 1049h >5u");
    await pty.send("t");
    assertEquals([await pty.exitCode(), pty.leftovers()], [1, []]);
  },
);

ptyTest("a terminal with no alternate screen is left clean", async (start) => {
  const pty = start(EXAMPLE.split(" "));
  for (const final of "hl") {
    pty.terminal.parser.registerCsiHandler({ prefix: "?", final }, ([mode]) => mode === 1049);
  }
  await pty.waitFor(LAST_DRAWN);
  await pty.send(KEY.ctrlC);
  assertEquals([await pty.exitCode(), pty.text().trim()], [130, ""]);
});

ptyTest("a terminal that gives our signs two columns gets ASCII", async (start) => {
  const pty = start(["twos"]);
  answer(pty, () => "\x1b[1;9R\x1b[?1;2c");
  await pty.waitFor(/^[\n -~]*undo[\n -~]*$/);
});

ptyTest("a signal ends the program while its terminal takes no output", async (start) => {
  const pty = start(["puzzle"], { width: 200, height: 70 });
  pty.answers = false;
  await pty.waitFor("undo");
  const stall = Promise.withResolvers<void>();
  pty.onOutput = () => stall.promise;
  try {
    for (let i = 0; i < 40; i++) await pty.send("\x0c").then(() => pause(30));
    pty.signal("SIGTERM");
    await pty.waitFor(() => pty.status("Pid") === undefined);
  } finally {
    stall.resolve();
  }
  assertEquals(await pty.exitCode(), 143);
});

ptyTest("in GNU screen, the mouse is off wherever only Esc leads back", async (start) => {
  const pty = start(["puzzle"], { env: { STY: "7.pts-0" } });
  answer(pty, () => "\x1b[?1;2c");
  const hasMouse = () => pty.terminal.modes.mouseTrackingMode !== "none";
  await pty.waitFor(hasMouse);
  await pty.send("l");
  await pty.waitFor(() => !hasMouse());
  await pty.send(KEY.escape);
  await pty.waitFor(hasMouse);
});
