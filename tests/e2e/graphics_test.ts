/** Bitmap boards on a real pty, whose output is decoded back into pixels. */
import { assert, assertEquals } from "@std/assert";
import { readSkin } from "../../lib/games/puzzle/art/skin_file.ts";
import { levelPng } from "../games/puzzle/art/level_png.ts";
import { skinFile } from "../games/puzzle/art/skins.ts";
import { levelOf, packFile } from "../games/puzzle/play/table.ts";
import {
  answer,
  colorAt,
  differences,
  isBlank,
  pixelsAfter,
  type Protocol,
  readPng,
  repliesOf,
} from "../support/pixels.ts";
import { scratchFolder } from "../support/program.ts";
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
      await pty.waitFor(() => pty.output.split("\x1b[16t").length === 3);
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

ptyTest(
  "nothing is asked about pixels where the board must be text, or there is none",
  async (start) => {
    const pack = packFile([START]);
    const cases: [string[], Record<string, string>?][] = [
      [[pack, "--graphics", "off"]],
      [[pack, "--ascii"]],
      [[pack], { NO_COLOR: "1" }],
      [["twos"]],
    ];
    for (const [args, env] of cases) {
      const pty = start(args, { env });
      answer(pty, () => repliesOf("kitty", CELL));
      await pty.waitFor("undo");
      await pty.send(KEY.ctrlC);
      await pty.exitCode();
      assert(!/\[16t|_G/.test(pty.output), args.join(" "));
    }
  },
);

ptyTest(
  "F2 switches between pixels and text, and is remembered for that terminal",
  async (start) => {
    const [pack, home] = [packFile([START]), scratchFolder()];
    function open(protocol: Protocol, ...flags: string[]): Pty {
      const pty = start([pack, ...flags], { ...WINDOW, home });
      answer(pty, () => repliesOf(protocol, CELL));
      return pty;
    }
    const first = open("kitty");
    await waitForBoard(first, levelPng(START));
    await first.send(KEY.f2);
    await first.waitFor("Boards are in text");
    assert(isBlank(await pixelsOf(first)));
    await first.send(KEY.ctrlC);
    await first.exitCode();

    await waitForBoard(open("sixel"), levelPng(START));
    await waitForBoard(open("kitty", "--graphics", "auto"), levelPng(START));
    const again = open("kitty");
    await again.waitFor("Your best");
    await again.send("?");
    await again.waitFor("yours to drive");
    assert(!/_G/.test(again.output));
    await again.send(KEY.f2);
    await again.waitFor(() =>
      HAS_BITMAP.test(again.output) && again.text().includes("yours to drive")
    );
    await again.send(KEY.escape);
    await waitForBoard(again, levelPng(START));
  },
);

ptyTest("F2 says why a terminal has no pixels, and works in the arena too", async (start) => {
  const pty = start(["arena", "--round", "1"]);
  await pty.waitFor("help");
  await pty.send(KEY.f2);
  await pty.waitFor("Cannot show pixels");
});

ptyTest("a terminal that pins sixels to its corner is changed, and changed back", async (start) => {
  const pty = start([packFile([START])], WINDOW);
  answer(pty, () => `\x1b[?80;1$y${repliesOf("sixel", CELL)}`);
  await waitForBoard(pty, levelPng(START));
  await pty.send(KEY.ctrlC);
  await pty.exitCode();
  assertEquals([...new Set(pty.output.match(/\?80[lh]|P0;1;q/g))], ["?80l", "P0;1;q", "?80h"]);
});

ptyTest("frames that a slow link has yet to show are not followed by stale ones", async (start) => {
  const levels = Array.from({ length: 21 }, (_, i) =>
    levelOf(`Board ${i + 1}.`, [
      ...Array(15).fill("~%B#"[i % 4]!.repeat(16)),
      "T.F",
    ]));
  const pty = start([packFile(levels)], WINDOW);
  let link = Promise.resolve();
  answer(pty, () => link.then(() => repliesOf("sixel", CELL)));
  await waitForBoard(pty, levelPng(levels[0]!));
  const stall = Promise.withResolvers<void>();
  link = stall.promise;
  const from = pty.output.length;
  for (let press = 0; press < 20; press++) await pty.send("]").then(() => pause(50));
  const frames = pty.output.slice(from).split("\x1b[c").length - 1;
  stall.resolve();
  await waitForBoard(pty, levelPng(levels[20]!));
  assert(frames <= 3, `${frames} frames`);
});

ptyTest("a silent terminal gets text, unless a protocol is chosen", async (start) => {
  const silent = start([packFile([START])]);
  silent.answers = false;
  await silent.waitFor("Your best");
  await silent.send(KEY.ctrlC);
  assertEquals(await silent.exitCode(), 130);
  assert(!HAS_BITMAP.test(silent.output));
  const chosen = start(["--graphics", "sixel", packFile([START])]);
  chosen.answers = false;
  await chosen.waitFor(() => HAS_BITMAP.test(chosen.output));
});

ptyTest("a skin that cannot be shown is said to need graphics", async (start) => {
  const pty = start([packFile([START]), "--skin", skinFile()]);
  answer(pty, () => "\x1b[?1;2c");
  await pty.waitFor("needs kitty or sixel graphics");
});
