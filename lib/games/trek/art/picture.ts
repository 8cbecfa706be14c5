/** What there is to see in a quadrant at one moment, and the tiles that show it. */
import { SIDE as SQUARE } from "../../../board/bitmap/drawing.ts";
import {
  courseBetween,
  distance,
  GRID,
  gridIndex,
  onGrid,
  type Position,
  round,
  same,
  track,
} from "../rules/geometry.ts";
import type { Flash, StrokeKind, Tile } from "./tile.ts";

/** From the middle of one sector to that of another. */
export interface Trace {
  readonly kind: StrokeKind;
  readonly from: Position;
  readonly to: Position;
}

/** What is drawn over the scan for a moment. */
export interface Marks {
  readonly traces?: readonly Trace[];
  readonly flashes?: readonly { readonly sector: Position; readonly flash: Flash }[];
  /** A ship that is still on its way. Only pixels show that. */
  readonly glide?: { readonly from: Position; readonly to: Position; readonly progress: number };
}

/** By course, from 1. Plans have no glyph: text shows them on the sectors that they concern. */
const BEAMS = ["─", "/", "│", "\\"];
const GLYPHS: Partial<Record<StrokeKind, string>> = { torpedo: "•", wake: "•", aim: "○" };
/** How far past its square a tile's stroke is kept, for the width of the line. */
const OVERLAP = 4;

/** `sectors` are by row and then column. */
export function tilesOf(sectors: readonly Omit<Tile, "sky">[], marks: Marks): Tile[] {
  const tiles = GRID.map(({ row, column }, index): Tile => ({
    sky: (row + column) % 2 + 2 * ((row * 3 + column * column) % 4),
    ...sectors[index],
  }));
  for (const trace of marks.traces ?? []) addTrace(tiles, trace);
  for (const { sector, flash } of marks.flashes ?? []) {
    if (onGrid(sector)) tiles[gridIndex(sector)]!.flash = flash;
  }
  return tiles;
}

function addTrace(tiles: readonly Tile[], trace: Trace): void {
  const { kind, from, to } = trace;
  if (same(from, to)) return;
  const course = courseBetween(from, to);
  const crossed = track(from, course, distance(from, to));
  const isBeam = kind === "phaser" || kind === "beam";
  const sign = isBeam ? BEAMS[(round(course) - 1) % BEAMS.length] : GLYPHS[kind];
  GRID.forEach((sector, index) => {
    const points = partWithin(sector, trace);
    const glyph = points && crossed.some((each) => same(each, sector)) ? sign : undefined;
    if (points) (tiles[index]!.strokes ??= []).push({ kind, points, glyph });
  });
}

/** The ends of the trace's part in that sector. They are rounded, so that tiles can be reused. */
function partWithin(sector: Position, { from, to }: Trace): number[] | undefined {
  const axes = (["column", "row"] as const).map((axis) => ({
    start: (from[axis] - sector[axis] + 0.5) * SQUARE,
    run: (to[axis] - from[axis]) * SQUARE,
  }));
  let [first, last] = [0, 1];
  for (const { start, run } of axes) {
    // With no run the shares are infinite, which keeps or drops the whole line as it should.
    const shares = [-OVERLAP, SQUARE + OVERLAP].map((edge) => (edge - start) / run);
    first = Math.max(first, Math.min(...shares));
    last = Math.min(last, Math.max(...shares));
  }
  if (first >= last) return undefined;
  return [first, last].flatMap((share) => axes.map(({ start, run }) => round(start + run * share)));
}
