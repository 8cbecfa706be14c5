/** Where everything goes: the largest board that the window holds, and a panel if there is room. */
import type { Point, Rect, Size } from "../../../core/grid.ts";
import type { ArtSize } from "../../../shell/settings.ts";
import type { Look } from "../../../terminal/style.ts";

export interface Layout {
  readonly board: Rect;
  /** From one tile to the next, the gap before it included. */
  readonly pitch: Size;
  /** The columns between tiles. */
  readonly gap: number;
  /** Tiles are half a row apart, not a whole one. */
  readonly halfGap: boolean;
  /** The rows above the first tile. Without colour the board has a frame. */
  readonly rim: number;
  /** Without it, one line above the board gives the score. */
  readonly panel?: Rect;
  /** The row of the notice. The keys are in the next. */
  readonly footer: number;
}

const PANEL: Size = { width: 18, height: 17 };
const PANEL_GAP = 2;
const FOOTER_ROWS = 2;
/** Six digits and a gap. */
const SMALLEST_PITCH: Size = { width: 7, height: 2 };
const TALLEST_PITCH: Record<ArtSize, number> = { small: 3, medium: 5, large: 12, auto: 12 };
/** From this pitch on, gaps are a whole row, which costs far fewer bytes than half blocks. */
const ROOMY_PITCH = 5;
const NARROWEST_WINDOW = 40;

export function minimumSize(size: number): Size {
  return {
    width: Math.max(NARROWEST_WINDOW, size * SMALLEST_PITCH.width + 1),
    height: 1 + (size * SMALLEST_PITCH.height + 2) + FOOTER_ROWS,
  };
}

export function layOut(window: Size, look: Look, size: number, artSize: ArtSize): Layout {
  const beside = PANEL_GAP + PANEL.width;
  const hasPanel = window.height >= PANEL.height + FOOTER_ROWS &&
    window.width >= Math.max(NARROWEST_WINDOW, minimumSize(size).width) + beside;
  const headerRows = hasPanel ? 0 : 1;
  const room = {
    width: window.width - (hasPanel ? beside : 0),
    height: window.height - headerRows - FOOTER_ROWS,
  };
  const rim = look.depth === "none" ? 1 : 0;
  const pitch = pitchFor({ ...room, height: room.height - rim }, size, TALLEST_PITCH[artSize]);
  const gap = pitch.height >= ROOMY_PITCH ? 2 : 1;
  const width = size * pitch.width + gap;
  const height = rim + size * pitch.height + 1;
  const rows = Math.max(height, hasPanel ? PANEL.height : 0);
  const x = (room.width - width) >> 1;
  const y = headerRows + ((room.height - rows + 1) >> 1);
  return {
    board: { x, y: y + ((rows - height) >> 1), width, height },
    pitch,
    gap,
    rim,
    halfGap: gap === 1 && !look.ascii,
    panel: hasPanel ? { x: x + width + PANEL_GAP, y, width: PANEL.width, height: rows } : undefined,
    footer: y + rows,
  };
}

/**
 * A cell is about twice as tall as wide. Tiles are a little wider than square, for the digits, and
 * an odd number of columns, so that a digit in the middle takes whole cells and fewer bytes.
 */
function pitchFor(room: Size, size: number, tallest: number): Size {
  const widest = Math.max(SMALLEST_PITCH.width, Math.floor((room.width - 2) / size));
  const fitting = Math.min(tallest, Math.floor((room.height - 1) / size), (widest - 1) >> 1);
  const height = Math.max(SMALLEST_PITCH.height, fitting);
  return { width: Math.min(widest, 2 * height + (height >= ROOMY_PITCH ? 3 : 4)), height };
}

/** The cells of a tile, with the row of gap above it. `place` has fractions during a slide. */
export function tileArea({ board, pitch, gap, rim }: Layout, place: Point): Rect {
  return {
    x: board.x + gap + Math.round(place.x * pitch.width),
    y: board.y + rim + Math.round(place.y * pitch.height),
    width: pitch.width - gap,
    height: pitch.height,
  };
}
