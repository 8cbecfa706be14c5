/** Where the panels go. The grids grow in steps with the window, and the log takes the rest. */
import { framedSize } from "../../../board/bezel.ts";
import { clamp, type Rect, type Size } from "../../../core/grid.ts";
import { SIDE } from "../rules/geometry.ts";
import { LARGEST_GROUP } from "../rules/model.ts";
import { type GridPanel, gridSize } from "./grid.ts";

// The least window for each scale, the most columns that it uses, the rows of a sector or a
// quadrant, and the columns of a quadrant.
const SCALES = [
  { width: 180, height: 52, widest: 220, rows: 4, quadrant: 10 },
  { width: 160, height: 43, widest: 190, rows: 3, quadrant: 9 },
  { width: 150, height: 34, widest: 180, rows: 2, quadrant: 8 },
  { width: 120, height: 34, widest: 150, rows: 2, quadrant: 6 },
  { width: 100, height: 34, widest: 120, rows: 2, quadrant: 4 },
  { width: 120, height: 0, widest: 150, rows: 1, quadrant: 6 },
  { width: 100, height: 0, widest: 120, rows: 1, quadrant: 5 },
  { width: 0, height: 0, widest: 100, rows: 1, quadrant: 4 },
] as const;
const TALLEST = 64;
/** With this many columns, or rows under the grids, there is room for the tactical panel. */
const ROOMY = { width: 140, height: 14 };
const TACTICAL_WIDTH = 48;
/** The systems in two columns, with their box. */
const SYSTEMS_HEIGHT = 7;

/** The panels beside a battle's scan: their least width. */
const BATTLE_PANELS = 44;
const BATTLE_STATUS_HEIGHT = 6;
/** The status, the plans of the largest fleet, and three rows of the log. */
const BATTLE_PANELS_HEIGHT = BATTLE_STATUS_HEIGHT + LARGEST_GROUP + 2 + 5;
const SMALL_QUADRANT: Size = { width: 4, height: 1 };

interface Frame {
  readonly header: Rect;
  readonly scan: Rect;
  readonly status: Rect;
  readonly log: Rect;
  /** Where the compass goes, or the best scores. */
  readonly side: Rect;
  /** All the panels together, which a page covers. */
  readonly body: Rect;
  readonly guidance: Rect;
  readonly prompt: Rect;
}

export interface Layout extends Frame {
  readonly map: GridPanel;
  readonly systems: Rect;
  readonly tactical?: Rect;
}

/** In a war's battle the scan takes all the room that it can, and the map only what is left. */
export interface BattleLayout extends Frame {
  readonly map?: GridPanel;
  readonly plans: Rect;
  readonly legend: Rect;
}

/** With its title. */
export function scanSize(rows: number): Size {
  const { width, height } = framedSize({ width: SIDE, height: SIDE }, {
    width: 2 * rows,
    height: rows,
  });
  return { width, height: height + 1 };
}

export function layOutBattle(window: Size, klingons: number): BattleLayout {
  const { header, body, guidance, prompt } = layOut(window);
  const size =
    [4, 3].map(scanSize).find(({ width, height }) =>
      width + BATTLE_PANELS <= body.width && height + 2 <= body.height
    ) ?? scanSize(2);
  const scan = { ...body, ...size };
  const legend = { ...scan, y: scan.y + scan.height, height: body.height - scan.height };
  const right = { ...body, x: body.x + scan.width, width: body.width - scan.width };
  const { map, rest } = placeBattleMap(right);
  const status = { ...rest, height: BATTLE_STATUS_HEIGHT };
  const top = status.y + status.height;
  const bottom = Math.max(top + Math.max(1, klingons) + 2, map ? map.y + map.height : 0);
  const plans = { ...status, y: top, height: bottom - top };
  const log = { ...right, y: bottom, height: right.y + right.height - bottom };
  const side = { ...log, y: log.y + Math.min(0, log.height - 9), height: Math.max(9, log.height) };
  return { header, body, guidance, prompt, scan, legend, map, status, plans, log, side };
}

/** Beside the status, or else above it, or nowhere. `rest` begins with the status. */
function placeBattleMap(area: Rect): { map?: GridPanel; rest: Rect } {
  const { width, height } = gridSize(SMALL_QUADRANT);
  if (area.width >= BATTLE_PANELS + width) {
    const rest = { ...area, width: area.width - width };
    return {
      map: { x: rest.x + rest.width, y: area.y, width, height, cell: SMALL_QUADRANT },
      rest,
    };
  }
  if (area.height < height + BATTLE_PANELS_HEIGHT) return { rest: area };
  const cell = { width: SMALL_QUADRANT.width + Math.floor((area.width - width) / SIDE), height: 1 };
  return { map: { ...area, height, cell }, rest: { ...area, y: area.y + height } };
}

export function layOut(window: Size): Layout {
  const scale = SCALES.find(({ width, height }) =>
    window.width >= width && window.height >= height
  )!;
  const width = Math.min(window.width, scale.widest);
  const height = Math.min(window.height, TALLEST);
  const x = (window.width - width) >> 1;
  const y = (window.height - height) >> 1;
  const cell = { width: scale.quadrant, height: scale.rows };
  const map = { y: y + 1, cell, ...gridSize(cell) };
  const scan = { y: map.y, width: scanSize(scale.rows).width + 1, height: map.height };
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
