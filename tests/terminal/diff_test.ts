import { assertEquals, assertStringIncludes } from "@std/assert";
import xterm from "@xterm/headless";
import * as fc from "fast-check";
import { renderChanges, renderLines } from "../../lib/terminal/diff.ts";
import { BOLD, INVERSE, Screen, UNDERLINE } from "../../lib/terminal/screen.ts";
import { color, DEFAULT_COLOR, type Style } from "../../lib/terminal/style.ts";
import { BARE, cellOf, FULL_COLOR } from "../support/scenes.ts";

const SIZE = { width: 7, height: 4 };
const LOOK = Deno.noColor ? BARE : FULL_COLOR;
type Emulator = InstanceType<typeof xterm.Terminal>;

interface Stroke {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly style?: Style;
}

function screenOf(strokes: readonly Stroke[], look = LOOK): Screen {
  const screen = Screen.blank(SIZE, look);
  for (const { x, y, text, style } of strokes) screen.write(x, y, text, style);
  return screen;
}

function assertShows(emulator: Emulator, screen: Screen): void {
  const rgb = (value = 0): number => value === DEFAULT_COLOR ? -1 : value & 0xffffff;
  for (let y = 0; y < SIZE.height; y++) {
    for (let x = 0; x < SIZE.width; x++) {
      const cell = emulator.buffer.active.getLine(y)!.getCell(x)!;
      const { glyph, fg, bg, effects = 0 } = cellOf(screen, x, y);
      if (glyph === "\0") continue; // The right half of a wide character.
      const seen = (cell.isBold() ? BOLD : 0) | (cell.isInverse() ? INVERSE : 0) |
        (cell.isUnderline() ? UNDERLINE : 0);
      assertEquals([cell.getChars() || " ", cell.getBgColor(), seen], [glyph, rgb(bg), effects]);
      if (glyph !== " " || effects > BOLD) assertEquals(cell.getFgColor(), rgb(fg));
    }
  }
  const { cursorX, cursorY, baseY } = emulator.buffer.active;
  assertEquals(baseY, 0, "The screen scrolled");
  if (screen.picture.cursor) assertEquals({ x: cursorX, y: cursorY }, screen.picture.cursor);
}

Deno.test("renderChanges takes a terminal through any series of screens", async () => {
  const anyColor = fc.constantFrom(DEFAULT_COLOR, color(0, "black"), color(0x123456, "blue"));
  const flag = fc.boolean();
  const point = { x: fc.nat(SIZE.width), y: fc.nat(SIZE.height - 1) };
  const stroke = fc.record({
    ...point,
    text: fc.constantFrom("a", " ", "b c", "██─é", "\x1b[2J", "fullrow", "戦車", "a猫"),
    style: fc.record({ fg: anyColor, bg: anyColor, bold: flag, inverse: flag, underline: flag }),
  });
  const change = fc.record({
    strokes: fc.array(stroke, { maxLength: 6 }),
    cursor: fc.record(point),
  });
  const emulator = new xterm.Terminal({
    cols: SIZE.width,
    rows: SIZE.height,
    allowProposedApi: true,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 2, maxLength: 6 }), async (changes) => {
      let shown: Screen | undefined;
      let output = "";
      for (const [index, { cursor }] of changes.entries()) {
        // Each screen keeps the strokes of the change before, so that most cells stay.
        const recent = changes.slice(Math.max(0, index - 1), index + 1);
        const next = screenOf(recent.flatMap(({ strokes }) => strokes));
        next.placeCursor(cursor.x, cursor.y);
        const bytes = renderChanges(shown, next);
        await new Promise<void>((resolve) => emulator.write(bytes, resolve));
        assertShows(emulator, next);
        output += bytes;
        const isCursorShown = output.lastIndexOf("\x1b[?25h") > output.lastIndexOf("\x1b[?25l");
        assertEquals(isCursorShown, next.picture.cursor !== undefined);
        shown = next;
      }
    }),
    { seed: 2, numRuns: 100 },
  );
  emulator.dispose();
});

Deno.test("renderChanges sends the changed cells and nothing else", () => {
  const shown = screenOf([{ x: 0, y: 1, text: "abcdefg" }]);
  assertEquals(renderChanges(shown, shown), "");
  const next = screenOf([{ x: 0, y: 1, text: "aXcdYZg" }]);
  assertEquals(renderChanges(shown, next), "\x1b[2;2HX\x1b[2CYZ");
});

Deno.test("renderChanges starts afresh when the size or the depth changes", () => {
  const next = screenOf([{ x: 0, y: 0, text: "a" }], FULL_COLOR);
  const whole = renderChanges(undefined, next);
  assertStringIncludes(whole, "\x1b[2J");
  assertEquals(renderChanges(Screen.blank({ width: 3, height: 4 }, FULL_COLOR), next), whole);
  assertEquals(renderChanges(screenOf([], BARE), next), whole);
});

Deno.test("renderLines ends each line in the plain style", () => {
  const screen = screenOf([{ x: 1, y: 0, text: "ab", style: { bold: true } }, {
    x: 0,
    y: 1,
    text: "c",
  }]);
  assertEquals(renderLines(screen), [" \x1b[1mab\x1b[m", "c", "", ""]);
});
