/** Where the panels go. The console grows in steps with the window, and the log takes the rest. */
import type { Rect, Size } from "../../../core/grid.ts";
import { SIDE } from "../rules/geometry.ts";

/** A box's border and margin on both sides, and the column of row numbers. */
const GRID_MARGIN = 5;
const TALLEST = 56;

// The columns given to the console, to a sector, to a quadrant and to the systems panel.
const SCALES = [
  { width: 150, sector: 5, quadrant: 8, side: 40 },
  { width: 120, sector: 4, quadrant: 6, side: 36 },
  { width: 100, sector: 3, quadrant: 5, side: 32 },
  { width: 80, sector: 2, quadrant: 4, side: 28 },
] as const;

export interface Layout {
  readonly header: Rect;
  readonly scan: Rect;
  readonly status: Rect;
  readonly map: Rect;
  readonly log: Rect;
  readonly side: Rect;
  /** All the panels together, which a page covers. */
  readonly body: Rect;
  readonly guidance: Rect;
  readonly prompt: Rect;
  readonly sector: Size;
  readonly quadrant: Size;
}

export function layOut(window: Size): Layout {
  const height = Math.min(window.height, TALLEST);
  const rowHeight = height >= 34 && window.width >= 100 ? 2 : 1;
  const fits = ({ width }: { width: number }) =>
    width <= window.width && (rowHeight === 2 || width <= 120);
  const { width, sector, quadrant, side } = SCALES.find(fits) ?? SCALES[3];
  const x = (window.width - width) >> 1;
  const y = (window.height - height) >> 1;

  const top = { y: y + 1, height: SIDE * rowHeight + 3 };
  const bottom = { y: top.y + top.height, height: height - top.height - 3 };
  const scanWidth = SIDE * sector + GRID_MARGIN;
  const mapWidth = SIDE * quadrant + GRID_MARGIN;
  const row = (at: number): Rect => ({ x: x + 1, y: y + at, width: width - 1, height: 1 });
  return {
    header: { ...row(0), width: width - 2 },
    scan: { x, width: scanWidth, ...top },
    status: { x: x + scanWidth, width: width - scanWidth - mapWidth, ...top },
    map: { x: x + width - mapWidth, width: mapWidth, ...top },
    log: { x, width: width - side, ...bottom },
    side: { x: x + width - side, width: side, ...bottom },
    body: { x, y: top.y, width, height: top.height + bottom.height },
    guidance: row(height - 2),
    prompt: row(height - 1),
    sector: { width: sector, height: rowHeight },
    quadrant: { width: quadrant, height: rowHeight },
  };
}
