import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { HIDE_CURSOR, moveTo, SHOW_CURSOR } from "../../lib/terminal/diff.ts";
import { Display } from "../../lib/terminal/display.ts";
import { blankImage, flatten, paintPixel } from "../../lib/terminal/graphics/image.ts";
import { Screen } from "../../lib/terminal/screen.ts";
import { differences, pixelsAfter, type Protocol, repliesOf } from "../support/pixels.ts";
import { FULL_COLOR } from "../support/scenes.ts";
import { pixelOptionsOf, ScriptedTerminal } from "./stand_ins.ts";

const WINDOW = { width: 12, height: 8 };
const CELL = { width: 5, height: 11 };

async function connected(protocol: Protocol) {
  const display = new Display(pixelOptionsOf("auto"));
  const terminal = new ScriptedTerminal(
    WINDOW,
    () => repliesOf(protocol, CELL),
    display.takeReply.bind(display),
  );
  const blank = () => Screen.blank(WINDOW, { ...FULL_COLOR, ...display.look });
  while (!display.look.graphics) {
    const screen = blank();
    screen.picture.wantsPixels = true;
    await new Promise<void>((resolve) => {
      display.onChange = resolve;
      display.show(terminal, screen);
    });
  }
  return { terminal, display, blank };
}

function striped(width: number, height: number, rgb: number, opacity = 1) {
  const image = blankImage({ width, height });
  for (let i = 0; i < width * height; i++) paintPixel(image, i, rgb + i % 7 * 16, opacity);
  return image;
}

const FLOORS = [0x802000, 0x208000].map((rgb) => striped(60, 88, rgb));
const PIECE = striped(13, 13, 0xffff00, 0.6);

const anyArea = fc.record({
  x: fc.nat(9),
  y: fc.nat(5),
  width: fc.integer({ min: 1, max: 12 }),
  height: fc.integer({ min: 1, max: 8 }),
});
/** Text, or else a bitmap with a piece somewhere on it. */
const anyLayer = fc.record({ area: anyArea, floor: fc.nat(2), x: fc.nat(30), y: fc.nat(30) });
const anyFrames = fc.array(fc.array(anyLayer, { maxLength: 3 }), { minLength: 2, maxLength: 5 });

for (const protocol of ["kitty", "sixel"] as const) {
  Deno.test(`Display shows just the last frame's pixels by ${protocol}, after any frames`, async () => {
    const property = fc.asyncProperty(anyFrames, async (frames) => {
      const { terminal, display, blank } = await connected(protocol);
      // Each frame keeps the first layer of all, so that most changes are partial.
      for (const layers of frames.map((layers) => [...frames[0]!.slice(0, 1), ...layers])) {
        const screen = blank();
        const expected = blankImage({ width: 60, height: 88 });
        for (const { area, floor, x, y } of layers) {
          const image = FLOORS[floor];
          const placements = image
            ? [{ image, x: 0, y: 0, level: 0 }, { image: PIECE, x, y, level: 1 }]
            : [];
          if (image) screen.region(area).showBitmap(placements);
          else screen.fill(area);
          const [left, top] = [area.x * CELL.width, area.y * CELL.height];
          const width = Math.min(area.width * CELL.width, 60 - left);
          const height = Math.min(area.height * CELL.height, 77 - top); // Never on the last row.
          const { rgba } = flatten(placements, { x: 0, y: 0, width, height });
          for (let row = 0; row < height; row++) {
            const line = rgba.subarray(row * width * 4, (row + 1) * width * 4);
            expected.rgba.set(line, ((top + row) * 60 + left) * 4);
          }
        }
        display.show(terminal, screen);
        assertEquals(differences(await pixelsAfter(terminal.output, WINDOW, CELL), expected), 0);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  Deno.test(`Display writes nothing by ${protocol} for a frame that is the same`, async () => {
    const { terminal, display, blank } = await connected(protocol);
    const [once, twice] = [1, 2].map(() => {
      const screen = blank();
      screen.showBitmap([{ image: FLOORS[0]!, x: 0, y: 0, level: 0 }]);
      terminal.output = "";
      display.show(terminal, screen);
      return terminal.output;
    });
    assert(once!.length > 100);
    assertEquals(twice, "");
  });

  Deno.test(`Display hides the cursor while it sends pixels by ${protocol}`, async () => {
    const { terminal, display, blank } = await connected(protocol);
    for (const image of FLOORS) {
      const screen = blank();
      screen.showBitmap([{ image, x: 0, y: 0, level: 0 }]);
      screen.placeCursor(2, 7);
      terminal.output = "";
      display.show(terminal, screen);
    }
    const { output } = terminal;
    assert(output.indexOf(HIDE_CURSOR) >= 0 && output.indexOf(HIDE_CURSOR) < 100);
    assert(output.endsWith(moveTo(2, 7) + SHOW_CURSOR));
  });
}
