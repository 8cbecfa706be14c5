/** Bitmap boards on a real pty, whose output is decoded back into pixels. */
import { assert, assertEquals } from "@std/assert";
import { levelPng, readSkin } from "../../lib/games/puzzle/art/mod.ts";
import { skinFile } from "../games/puzzle/art/skins.ts";
import { levelOf, packFile } from "../games/puzzle/play/table.ts";
import { answer, colorAt, differences, isBlank, pixelsAfter } from "../support/pixels.ts";
import { readPng, repliesOf } from "../support/pixels.ts";
import { click, KEY, pause, type Pty, ptyTest } from "../support/pty.ts";

/** Two rows make a cell of 32 pixels, as in a PNG of the level. */
const CELL = { width: 8, height: 16 };
const WINDOW = { width: 120, height: 40 };
const START = levelOf("Start", [".~", ".", "T.F"]);
const STEPPED = levelOf("Start", [".~", "T", "..F"]);
const HAS_BITMAP = /_Ga=p|P0;1;q/;

function pixelsOf(pty: Pty, cell = CELL) {
  return pixelsAfter(pty.output, { width: pty.terminal.cols, height: pty.terminal.rows }, cell);
}

/** The column and row of the first cell, by the coordinates around it. */
function cornerOf(pty: Pty): { x: number; y: number } {
  const y = pty.rows().findIndex((row) => /A +B +C/.test(row));
  return { x: pty.rows()[y]?.search(/A +B +C/)! - 1, y: y + 1 };
}

async function until(what: string, holds: () => Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + 30_000; !await holds(); await pause(20)) {
    assert(Date.now() < deadline, `Waited in vain for ${what}`);
  }
}

function waitForBoard(pty: Pty, png: Uint8Array): Promise<void> {
  return until("the board", async () => {
    const { x, y } = cornerOf(pty);
    const shown = await pixelsOf(pty);
    return differences(shown, readPng(png), x * CELL.width, y * CELL.height, 16) === 0;
  });
}

for (const protocol of ["kitty", "sixel"] as const) {
  ptyTest(
    `by ${protocol}, the board is right after a step, a dialog and a resize`,
    async (start) => {
      const pty = start([packFile([START])], WINDOW);
      answer(pty, () => repliesOf(protocol, CELL));
      await waitForBoard(pty, levelPng(START));
      await pty.send(KEY.up);
      await waitForBoard(pty, levelPng(STEPPED));

      await pty.send("?");
      await pty.waitFor("yours to drive");
      const y = pty.rows().findIndex((row) => row.includes("yours to drive"));
      const x = pty.rows()[y]!.indexOf("yours to drive");
      await until("the dialog", async () => {
        return colorAt(await pixelsOf(pty), x * CELL.width, y * CELL.height)[3] === 0;
      });
      await pty.send(KEY.escape);
      await waitForBoard(pty, levelPng(STEPPED));

      await pty.resize(130, 42);
      await pty.waitFor(() => pty.output.split("\x1b[c").length === 3);
      await waitForBoard(pty, levelPng(STEPPED));

      await pty.send(KEY.ctrlC);
      assertEquals([await pty.exitCode(), pty.leftovers()], [130, []]);
      assert(isBlank(await pixelsOf(pty)));
    },
  );
}

ptyTest("a skin is shown with its author's name, and a click drives to its cell", async (start) => {
  const skin = skinFile();
  const pty = start([packFile([START]), "--skin", skin], WINDOW);
  answer(pty, () => repliesOf("kitty", CELL));
  await waitForBoard(pty, levelPng(START, readSkin(skin)));
  await pty.waitFor("Art by Zoë?[2J: Flat");
  const { x, y } = cornerOf(pty);
  await pty.send(click(x + 3, y + 3));
  await waitForBoard(pty, levelPng(STEPPED, readSkin(skin)));
});

ptyTest("with the mouse in pixels, a click in the editor finds its cell", async (start) => {
  const pty = start(["edit", packFile([START])], { width: 100, height: 34 });
  answer(pty, () => repliesOf("kitty", CELL, true));
  await pty.waitFor(() => pty.output.includes("\x1b[?1016h") && HAS_BITMAP.test(pty.output));
  const shown = await pixelsOf(pty);
  const isWater = (i: number) => shown.rgba[i * 4]! < 32 && shown.rgba[i * 4 + 2]! > 128;
  const corner = Array.from({ length: shown.width * 80 }, (_, i) => i)
    .filter((i) => i % shown.width < 200).findLast(isWater)!;
  const [x, y] = [corner % shown.width, Math.floor(corner / shown.width)];
  await pty.send(click(x, y));
  await pty.waitFor(" at B1");
  await pty.send(click(x + 1, y + 1));
  await pty.waitFor(" at C2");
  pty.signal("SIGTERM");
  await pty.exitCode();
  assert(pty.output.includes("\x1b[?1016l") && isBlank(await pixelsOf(pty)));
});

ptyTest(
  "a late reply holds up no frame, and is taken in before the program leaves",
  async (start) => {
    const pty = start([packFile([START])]);
    let wasRunning = false;
    answer(pty, async () => {
      await pty.waitFor("Your best");
      await pty.send(KEY.ctrlC);
      await pause(100);
      wasRunning = pty.terminal.buffer.active.type === "alternate";
      return repliesOf("kitty", CELL);
    });
    assertEquals(await pty.exitCode(), 130);
    assert(wasRunning && !pty.output.includes("OK"));
  },
);

ptyTest("Ctrl-Z removes the pictures, and they come back", async (start) => {
  const pty = start([packFile([START])], WINDOW);
  answer(pty, () => repliesOf("kitty", CELL));
  await waitForBoard(pty, levelPng(START));
  await pty.send(KEY.ctrlZ);
  await pty.waitFor(() => pty.output.includes("\x1b[?1049l"));
  assert(isBlank(await pixelsAfter(pty.output.split("\x1b[?1049l")[0]!, WINDOW, CELL)));
  pty.signal("SIGCONT");
  await pty.waitFor(() => HAS_BITMAP.test(pty.output.split("\x1b[?1049l")[1]!));
  await waitForBoard(pty, levelPng(START));
});

ptyTest("nothing is asked where the board must be text, or there is none", async (start) => {
  const pack = packFile([START]);
  const cases: [string[], Record<string, string>?][] = [
    [[pack, "--graphics", "off"]],
    [[pack, "--ascii"]],
    [[pack], { NO_COLOR: "1" }],
    [[pack], { TERM: "tmux-256color" }],
    [["twos"]],
  ];
  for (const [args, env] of cases) {
    const pty = start(args, { env });
    await pty.waitFor("undo");
    assert(!/\[c|_G/.test(pty.output), args.join(" "));
  }
});

ptyTest("a silent terminal gets text, unless a protocol is chosen", async (start) => {
  const silent = start([packFile([START])]);
  await silent.waitFor("Your best");
  await silent.send(KEY.ctrlC);
  assertEquals(await silent.exitCode(), 130);
  assert(!HAS_BITMAP.test(silent.output));
  const chosen = start(["--graphics", "sixel", packFile([START])]);
  await chosen.waitFor(() => HAS_BITMAP.test(chosen.output));
});

ptyTest("a skin that cannot be shown is said to need graphics", async (start) => {
  const pty = start([packFile([START]), "--skin", skinFile()]);
  answer(pty, () => "\x1b[?1;2c");
  await pty.waitFor("needs kitty or sixel graphics");
});
