/** Where everything goes: the largest board that the window holds, and a panel if there is room. */
import type { Point, Rect, Size } from "../../../core/grid.ts";
import type { ArtSize } from "../../../shell/settings.ts";
import type { Look } from "../../../terminal/style.ts";

interface Spacing {
  /** From one tile to the next, the gap before it included. */
  readonly pitch: Size;
  /** The columns between tiles. */
  readonly gap: number;
}

export interface Layout extends Spacing {
  readonly board: Rect;
  /** The rows above the first tile. Without colour the board has a frame. */
  readonly rim: number;
  /** Without it, one line above the board gives the score. */
  readonly panel?: Rect;
  /** The row of the notice. The keys are in the next. */
  readonly footer: number;
}

const PANEL: Size = { width: 18, height: 17 };
/** With the list of options at its foot. */
export const FULL_PANEL_ROWS = 21;
const PANEL_GAP = 2;
const FOOTER_ROWS = 2;
/** Six digits and a gap. */
const SMALLEST_PITCH: Size = { width: 7, height: 2 };
const TALLEST_PITCH: Record<ArtSize, number> = { small: 3, medium: 5, large: 12, auto: 12 };
/** Below this pitch, tiles are made wider than square to hold their digits. */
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
  const boardRoom = { ...room, height: room.height - rim };
  const { pitch, gap } = spacingFor(boardRoom, look, size, TALLEST_PITCH[artSize]);
  const width = size * pitch.width + gap;
  const height = rim + size * pitch.height + 1;
  const rows = Math.max(height, hasPanel ? Math.min(FULL_PANEL_ROWS, room.height) : 0);
  const x = (room.width - width) >> 1;
  const y = headerRows + ((room.height - rows + 1) >> 1);
  return {
    board: { x, y: y + ((rows - height) >> 1), width, height },
    pitch,
    gap,
    rim,
    panel: hasPanel ? { x: x + width + PANEL_GAP, y, width: PANEL.width, height: rows } : undefined,
    footer: y + rows,
  };
}

/**
 * A cell is about twice as tall as wide. Tiles are a little wider than square, for the digits, and
 * an odd number of columns, so that a digit in the middle takes whole cells and fewer bytes.
 */
function spacingFor(room: Size, look: Look, size: number, tallest: number): Spacing {
  const widest = Math.max(SMALLEST_PITCH.width, Math.floor((room.width - 2) / size));
  const fitting = Math.min(tallest, Math.floor((room.height - 1) / size), (widest - 1) >> 1);
  // Without half blocks, only a tile of an odd number of rows has a middle one.
  const inWholeRows = look.ascii && look.depth !== "none";
  const height = Math.max(SMALLEST_PITCH.height, inWholeRows ? fitting & ~1 : fitting);
  const isRoomy = height >= ROOMY_PITCH;
  const gap = (look.ascii || look.depth === "none") && isRoomy ? 2 : 1;
  return { pitch: { width: Math.min(widest, 2 * height + (isRoomy ? 1 : 3) + gap), height }, gap };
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
