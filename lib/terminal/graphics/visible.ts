/** What shows of a screen's bitmaps, once text and later bitmaps have covered their parts. */
import { overlap, type Rect, type Size } from "../../core/grid.ts";
import { CELL_LENGTH, EFFECTS, type Picture, PIXELS } from "../screen.ts";
import type { Placement } from "./image.ts";

/** A placement in the pixels of the whole window, of which only `area` shows. */
export interface Part extends Placement {
  readonly area: Rect;
}

/** Parts that look the same have the same name. */
export type Parts = ReadonlyMap<number | string, Part>;

/** Sends a terminal what changes from one frame's bitmaps to the next. */
export interface BitmapWriter {
  /** It follows the frame's text, and may leave the cursor anywhere. */
  changes(shown: Parts, next: Parts): string;
  /** Removes all that it has drawn and that clearing the screen would leave. */
  readonly erasure: string;
}

const LEVELS = 4;
const MOST_PIXELS = 2 ** 15;

export function visibleParts(picture: Picture, cell: Size): Parts {
  const parts = new Map<number | string, Part>();
  const isTaken = new Uint8Array(picture.width * picture.height);
  for (const { area: bounds, placements } of picture.bitmaps.toReversed()) {
    const windows = rectanglesIn(bounds, (x, y) => {
      const index = y * picture.width + x;
      // A sixel that touches the last row scrolls the screen.
      return y < picture.height - 1 && isTaken[index]!++ === 0 &&
        (picture.cells[index * CELL_LENGTH + EFFECTS]! & PIXELS) !== 0;
    });
    for (const window of windows.map((each) => inPixels(each, cell))) {
      for (const { image, level, x: across, y: down } of placements) {
        const x = bounds.x * cell.width + across, y = bounds.y * cell.height + down;
        const area = overlap(window, { x, y, width: image.width, height: image.height });
        if (!area) continue;
        // A number is much the quicker name, and nearly every part is whole.
        const name = ((image.id * LEVELS + level) * MOST_PIXELS + y) * MOST_PIXELS + x;
        const isWhole = area.width === image.width && area.height === image.height;
        parts.set(isWhole ? name : `${name} ${Object.values(area)}`, { image, level, x, y, area });
      }
    }
  }
  return parts;
}

export function inPixels({ x, y, width, height }: Rect, cell: Size): Rect {
  return {
    x: x * cell.width,
    y: y * cell.height,
    width: width * cell.width,
    height: height * cell.height,
  };
}

/** Covers the points of `bounds` that `isIn` picks. It is asked once for each. */
export function rectanglesIn(bounds: Rect, isIn: (x: number, y: number) => boolean): Rect[] {
  const found: { x: number; y: number; width: number; height: number }[] = [];
  const right = bounds.x + bounds.width;
  for (let y = bounds.y; y < bounds.y + bounds.height; y++) {
    for (let x = bounds.x, end = x; x < right; x = ++end) {
      while (end < right && isIn(end, y)) end++;
      if (end === x) continue;
      const width = end - x;
      const above = found.find((at) => at.x === x && at.width === width && at.y + at.height === y);
      if (above) above.height++;
      else found.push({ x, y, width, height: 1 });
    }
  }
  return found;
}
