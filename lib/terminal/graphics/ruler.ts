/**
 * xterm gives the size of its window only as that of its largest image, which is cut off at 1,000
 * pixels. A side that is cut off is measured by how far empty sixels of known sizes move the cursor.
 */
import type { Point, Size } from "../../core/grid.ts";

const XTERM_LIMIT = 1000;
/** Together they tell every side of up to 66 pixels from the next. */
const LENGTHS = [996, 984, 966, 828];
const SIDES = Array.from({ length: 200 }, (_, i) => i + 1);
/** Mode 8452 leaves the cursor to the right of an image, in its last row. */
const BEGIN = "\x1b7\x1b[?8452h";
const END = "\x1b[?8452l\x1b8";

export function isCutOff({ width, height }: Size): boolean {
  return Math.max(width, height) === XTERM_LIMIT;
}

/** Each is answered by a report of the cursor's place. */
export function rulersFor(largest: Size): string {
  const rulers = LENGTHS.map((length) => {
    const [width, height] = [largest.width, largest.height].map((side) =>
      side === XTERM_LIMIT ? length : 1
    );
    return `\x1b[H\x1bP0;1q"1;1;${width};${height}\x1b\\\x1b[6n`;
  });
  return BEGIN + rulers.join("") + END;
}

/** `reaches` are the columns and rows that each ruler took. */
export function cellByRulers(
  largest: Size,
  window: Size,
  reaches: readonly Point[],
): Size | undefined {
  function sideOf(side: keyof Size, axis: keyof Point): number | undefined {
    if (largest[side] !== XTERM_LIMIT) return largest[side] / window[side];
    const fitting = SIDES.filter((pixels) =>
      pixels * window[side] >= XTERM_LIMIT && LENGTHS.every((length, i) => {
        const reach = Math.ceil(length / pixels);
        // One that ends at the window's edge wraps the cursor, and so tells nothing.
        return reach === window[side] || reach === reaches[i]?.[axis];
      })
    );
    return fitting.length === 1 ? fitting[0] : undefined;
  }
  const [width, height] = [sideOf("width", "x"), sideOf("height", "y")];
  return width && height ? { width, height } : undefined;
}
