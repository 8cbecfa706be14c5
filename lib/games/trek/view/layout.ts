/** Where the panels go. The grids grow in steps with the window, and the log takes the rest. */
import { clamp, type Rect, type Size } from "../../../core/grid.ts";
import { type GridPanel, gridSize } from "./grid.ts";

// The least window for each scale, the most columns that it uses, and the size of its cells.
const SCALES = [
  { width: 195, height: 52, widest: 240, rows: 4, sector: 9, quadrant: 10 },
  { width: 190, height: 43, widest: 220, rows: 3, sector: 8, quadrant: 10 },
  { width: 160, height: 43, widest: 190, rows: 3, sector: 7, quadrant: 9 },
  { width: 150, height: 34, widest: 180, rows: 2, sector: 5, quadrant: 8 },
  { width: 120, height: 34, widest: 150, rows: 2, sector: 4, quadrant: 6 },
  { width: 100, height: 34, widest: 120, rows: 2, sector: 3, quadrant: 5 },
  { width: 120, height: 0, widest: 150, rows: 1, sector: 4, quadrant: 6 },
  { width: 100, height: 0, widest: 120, rows: 1, sector: 3, quadrant: 5 },
  { width: 0, height: 0, widest: 100, rows: 1, sector: 2, quadrant: 4 },
] as const;
const TALLEST = 64;
/** With this many columns, or rows under the grids, there is room for the tactical panel. */
const ROOMY = { width: 140, height: 14 };
const TACTICAL_WIDTH = 48;
/** The systems in two columns, with their box. */
const SYSTEMS_HEIGHT = 7;

export interface Layout {
  readonly header: Rect;
  readonly scan: GridPanel;
  readonly status: Rect;
  readonly map: GridPanel;
  readonly log: Rect;
  readonly systems: Rect;
  readonly tactical?: Rect;
  /** All to the right of the log. */
  readonly side: Rect;
  /** All the panels together, which a page covers. */
  readonly body: Rect;
  readonly guidance: Rect;
  readonly prompt: Rect;
}

export function layOut(window: Size): Layout {
  const scale = SCALES.find(({ width, height }) =>
    window.width >= width && window.height >= height
  )!;
  const width = Math.min(window.width, scale.widest);
  const height = Math.min(window.height, TALLEST);
  const x = (window.width - width) >> 1;
  const y = (window.height - height) >> 1;
  const grid = (columns: number) => {
    const cell = { width: columns, height: scale.rows };
    return { y: y + 1, cell, ...gridSize(cell) };
  };
  const [scan, map] = [grid(scale.sector), grid(scale.quadrant)];
  const row = (at: number): Rect => ({ x: x + 1, y: y + at, width: width - 2, height: 1 });
  return {
    header: row(0),
    scan: { ...scan, x },
    status: { ...scan, x: x + scan.width, width: width - scan.width - map.width },
    map: { ...map, x: x + width - map.width },
    ...layOutBottom({ x, y: scan.y + scan.height, width, height: height - scan.height - 3 }),
    body: { x, y: scan.y, width, height: height - 3 },
    guidance: { ...row(height - 2), width: width - 1 },
    prompt: row(height - 1),
  };
}

function layOutBottom(area: Rect): Pick<Layout, "log" | "systems" | "tactical" | "side"> {
  const isWide = area.width >= ROOMY.width;
  const width = clamp(12 + Math.floor(area.width / 5), 28, 36) + (isWide ? TACTICAL_WIDTH : 0);
  const log = { ...area, width: area.width - width };
  const side = { ...area, x: area.x + log.width, width };
  if (isWide) {
    const systems = { ...side, x: side.x + TACTICAL_WIDTH, width: width - TACTICAL_WIDTH };
    return { log, side, systems, tactical: { ...side, width: TACTICAL_WIDTH } };
  }
  if (area.height < ROOMY.height) return { log, side, systems: side };
  const tactical = { ...side, height: area.height - SYSTEMS_HEIGHT };
  const systems = { ...side, y: side.y + tactical.height, height: SYSTEMS_HEIGHT };
  return { log, side, systems, tactical };
}

/** The smallest area that holds both. */
export function spanning(left: Rect, right: Rect): Rect {
  return { ...left, width: right.x + right.width - left.x };
}
