import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { fill } from "../../lib/board/bitmap/drawing.ts";
import { type Board, BoardLayout } from "../../lib/board/layout.ts";
import { flatten } from "../../lib/terminal/graphics/image.ts";
import { inPixels, visibleParts } from "../../lib/terminal/graphics/visible.ts";
import { Screen } from "../../lib/terminal/screen.ts";
import type { Look } from "../../lib/terminal/style.ts";
import { colorAt } from "../support/pixels.ts";
import { BARE, FULL_COLOR } from "../support/scenes.ts";

/** A tile is its cell's number, which pixels show as an amount of blue. */
const TILES = Array.from({ length: 13 * 9 }, (_, index) => index);
const keyOf = (tile: number) => tile;
const BITMAP = { keyOf, layersOf: (tile: number) => ({ floor: [fill(0xff0000 + tile)] }) };
const BOARD: Board<number> = {
  grid: { width: 13, height: 9 },
  arts: () =>
    [{ width: 6, height: 3 }, { width: 4, height: 2 }].map((cell) => ({
      cell,
      keyOf,
      paint: (screen, tile) => screen.write(0, 0, String(tile)),
    })),
  bitmap: () => BITMAP,
};

function withPixels(width: number, height: number, hasPixelMouse: boolean): Look {
  const cell = { width, height };
  return { ...FULL_COLOR, graphics: { protocol: "kitty", cell, colors: 256, hasPixelMouse } };
}

Deno.test("BoardLayout draws a grid of any size under its coordinates", () => {
  const layout = new BoardLayout(BOARD, { width: 60, height: 22 }, BARE, "auto");
  const screen = Screen.blank(layout.size, BARE);
  layout.drawTiles(screen, TILES);
  assertEquals(layout.size, { width: 56, height: 20 });
  assertEquals(screen.rows()[0], "  + A   B   C   D   E   F   G   H   I   J   K   L   M  +");
  assertEquals(screen.rows()[17], " 9|104 105 106 107 108 109 110 111 112 113 114 115 116 |");
});

Deno.test("BoardLayout says when a few more rows would give a larger board", () => {
  const footFor = (width: number, height: number) => {
    const layout = new BoardLayout(BOARD, { width, height }, BARE, "auto");
    const screen = Screen.blank(layout.size, BARE);
    layout.drawSizeHint(screen);
    return screen.rows().at(-1)!;
  };
  assertStringIncludes(footFor(90, 26), "3 more rows: a larger board");
  assertStringIncludes(footFor(90, 28), "1 more row:");
  assertEquals([footFor(90, 20), footFor(70, 26), footFor(90, 29)], ["", "", ""]);
});

Deno.test("BoardLayout fills its space with pixels, and a click finds the cell that shows", async () => {
  const property = fc.property(
    fc.record({
      width: fc.integer({ min: 32, max: 70 }),
      height: fc.integer({ min: 12, max: 24 }),
    }),
    fc.constantFrom([8, 16], [7, 15], [6, 13], [9, 22], [7, 19]),
    fc.boolean(),
    (space, [width, height], isExact) => {
      const look = withPixels(width, height, isExact);
      const layout = new BoardLayout(BOARD, space, look, "auto");
      const spare = [space.width - layout.size.width, space.height - layout.size.height];
      assert(Math.min(...spare) >= 0 && (!isExact || Math.min(...spare) <= 2), `spare ${spare}`);

      const screen = Screen.blank({ ...space, height: space.height + 1 }, look);
      layout.drawTiles(screen, TILES);
      const parts = [...visibleParts(screen.picture, { width, height }).values()];
      const shown = flatten(parts, inPixels({ x: 0, y: 0, ...space }, { width, height }));
      for (let y = 0; y < shown.height; y += 3) {
        for (let x = 0; x < shown.width; x += 5) {
          const exact = { x: (x + 0.5) / width, y: (y + 0.5) / height };
          const click = { x: Math.floor(exact.x), y: Math.floor(exact.y), ...isExact && { exact } };
          const point = layout.pointAt(click);
          const [red, green, blue] = colorAt(shown, x, y);
          const cell = red === 255 && green === 0 ? blue : undefined;
          assert((point && point.y * 13 + point.x) === cell, `at ${x}, ${y}`);
        }
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
