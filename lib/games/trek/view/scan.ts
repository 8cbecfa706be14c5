/** The short range scan, as a board under a title. */
import { painterOf } from "../../../board/art.ts";
import { type Board, BoardLayout, type Click } from "../../../board/layout.ts";
import type { Point, Rect } from "../../../core/grid.ts";
import { drawBox } from "../../../shell/drawing.ts";
import { BAD, MUTED, TITLE } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { BITMAP_ART } from "../art/bitmap_art.ts";
import { type Marks, tilesOf, type Trace } from "../art/picture.ts";
import { TEXT_ARTS } from "../art/text_art.ts";
import type { Tile } from "../art/tile.ts";
import { isAttack, type Plan } from "../rules/battle/plans.ts";
import type { Forecast } from "../rules/battle/forecast.ts";
import {
  courseBetween,
  GRID,
  gridIndex,
  type Position,
  round,
  same,
  SIDE,
} from "../rules/geometry.ts";
import { UNIT } from "../rules/model.ts";
import { foeOf, isEnemy } from "../rules/status.ts";
import { units } from "../text/battle.ts";
import { drawOutage } from "./grid.ts";
import type { Readout } from "./readout.ts";

const BOARD: Board<Tile> = {
  grid: { width: SIDE, height: SIDE, numbered: true },
  arts: () => TEXT_ARTS,
  bitmap: () => BITMAP_ART,
};
/** The three shades of danger divide this, or the worst fire in the quadrant if that is more. */
const HEAVY_FIRE = 450 * UNIT;

type Scanned = Pick<Readout, "scan" | "ship" | "condition" | "outlook">;

function boardIn(area: Rect, look: Look): { board: BoardLayout<Tile>; corner: Point } {
  const board = new BoardLayout(BOARD, { ...area, height: area.height - 1 }, look, "auto");
  return { board, corner: { x: area.x + ((area.width - board.size.width) >> 1), y: area.y + 1 } };
}

export function sectorAt(area: Rect, look: Look, click: Click): Position | undefined {
  const { board, corner } = boardIn(area, look);
  const point = board.pointAt(click, corner);
  return point && { row: point.y + 1, column: point.x + 1 };
}

export function drawScan(screen: Screen, area: Rect, state: Scanned, marks: Marks = {}): void {
  const { scan, ship, condition, outlook } = state;
  if (!scan) {
    return drawOutage(
      drawBox(screen, area, "Scan"),
      "SENSORS DAMAGED",
      "VIS looks out of the window.",
    );
  }
  const { board, corner } = boardIn(area, screen.look);
  screen.write(corner.x + 3, area.y, "Short range scan", condition === "RED" ? BAD : TITLE);
  const hasFigures = board.size.height > 2 * SIDE;
  const beams = (outlook?.dangers ?? []).map((each) => each && !each.inLane ? each.taken : 0);
  const worst = Math.max(HEAVY_FIRE, ...beams);
  const sectors = scan.map((contact, index): Omit<Tile, "sky"> => ({
    what: contact?.what,
    heading: isEnemy(contact?.what) ? headingOf(GRID[index]!, ship.sector) : undefined,
    energy: hasFigures && contact?.energy ? figure(contact.energy) : undefined,
    danger: shadeOf(outlook?.dangers[index], worst),
  }));
  const plans = outlook?.plans ?? [];
  for (const plan of plans) {
    const { act, klingon } = plan;
    if (isAttack(plan)) sectors[gridIndex(klingon.sector)]!.attacks = true;
    if (act === "move") sectors[gridIndex(plan.to)]!.goal = foeOf(klingon);
  }
  const traces = plans.flatMap((plan) => tracesOf(plan, ship.sector, scan));
  const { glide } = marks;
  board.drawTiles(
    screen.region({ ...corner, ...board.size }),
    tilesOf(sectors, { ...marks, traces: [...traces, ...marks.traces ?? []] }),
    {
      focus: pointOf(ship.sector),
      glides: glide && [{ ...glide, from: pointOf(glide.from), to: pointOf(glide.to) }],
    },
  );
}

/** One small tile and its meaning, for a legend. */
export function drawKey(
  screen: Screen,
  { x, y }: Point,
  tile: Partial<Tile>,
  text: string,
): void {
  const art = new BoardLayout(BOARD, { width: 0, height: 0 }, screen.look, "small").arts.at(-1)!;
  screen.paste(x, y, painterOf(art, screen.look)({ sky: 0, ...tile }));
  screen.write(x + art.cell.width + 1, y, text, MUTED);
}

function tracesOf(plan: Plan, ship: Position, scan: NonNullable<Readout["scan"]>): Trace[] {
  const { act, klingon: { sector: from } } = plan;
  if (act === "move") return [{ kind: "route", from, to: plan.to }];
  if (!("lane" in plan)) return act === "beam" ? [{ kind: "threat", from, to: ship }] : [];
  const beyond = plan.lane.slice(plan.lane.findIndex((at) => same(at, ship)));
  const end = beyond.slice(1).find((at) => (scan[gridIndex(at)]?.what ?? "cloaked") !== "cloaked");
  return [{ kind: "lane", from, to: ship }, {
    kind: "lane",
    from: ship,
    to: end ?? beyond.at(-1)!,
  }];
}

function pointOf({ row, column }: Position): Point {
  return { x: column - 1, y: row - 1 };
}

/** The quarter turn that points most nearly at `to`. */
function headingOf(from: Position, to: Position): number {
  return (round((3 - courseBetween(from, to)) / 2) + 4) % 4;
}

function figure(energy: number): string {
  return units(energy) < 1000 ? String(units(energy)) : "1k+";
}

function shadeOf(danger: Forecast | undefined, worst: number): Tile["danger"] {
  if (!danger?.taken) return undefined;
  if (danger.inLane) return "lane";
  return danger.taken < 0.4 * worst ? 1 : danger.taken < 0.7 * worst ? 2 : 3;
}
