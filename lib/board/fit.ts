/** How large a board's cells can be. `widest` is the most columns that one may take. */
import type { Size } from "../core/grid.ts";
import type { Graphics } from "../terminal/style.ts";
import type { Art } from "./art.ts";
import { BOARD_ORIGIN, framedSize } from "./bezel.ts";
import type { BitmapArt } from "./bitmap/bitmap_art.ts";
import { iconArt } from "./bitmap/icon_art.ts";

export interface Fit<Tile> {
  /** In columns and rows, which need not be whole. */
  readonly cell: Size;
  /** With the frame. */
  readonly size: Size;
  readonly arts: readonly Art<Tile>[];
}

/** In pixels. Larger cells show no more, and cost time and memory. */
const LARGEST_TILE = 128;
/** In rows: the least frame under cells that end within a row. */
const LEAST_BORDER = 0.25;
/** Keeps a sum that should be whole from being rounded up. */
const ROUNDING = 1e-9;
const SMALLEST_CELL: Size = { width: 2, height: 1 };
const ICON_CELLS: readonly Size[] = [{ width: 4, height: 2 }, SMALLEST_CELL];

function fits(grid: Size, cell: Size, space: Size): boolean {
  const { width, height } = framedSize(grid, cell);
  return width <= space.width && height <= space.height;
}

export function fitText<Tile>(
  all: readonly Art<Tile>[],
  grid: Size,
  space: Size,
  widest: number,
): Fit<Tile> {
  const arts = all.filter(({ cell }, index) =>
    index === all.length - 1 || cell.width <= widest && fits(grid, cell, space)
  );
  const { cell } = arts[0]!;
  return { cell, size: framedSize(grid, cell), arts };
}

/**
 * Cells fill the space, if the mouse is reported to the pixel. Otherwise each takes whole
 * characters, so that no click is in doubt.
 */
export function fitBitmap<Tile>(
  art: BitmapArt<Tile>,
  grid: Size,
  space: Size,
  graphics: Graphics,
  widest: number,
): Fit<Tile> {
  const { cell: character } = graphics;
  const creditRows = art.credit ? 1 : 0;
  const side = Math.floor(Math.min(
    (space.width - BOARD_ORIGIN.x - 1) * character.width / grid.width,
    (space.height - BOARD_ORIGIN.y - LEAST_BORDER - creditRows) * character.height / grid.height,
    widest / 2 * character.height,
    LARGEST_TILE,
  ));
  const free = { width: side / character.width, height: side / character.height };
  const whole = wholeCell(grid, space, character, Math.ceil(free.height));
  const isLarger = free.width > whole.width || free.height > whole.height;
  const cell = graphics.hasPixelMouse && isLarger ? free : whole;
  const { width, height } = framedSize(grid, cell);
  const rows = cell === whole
    ? height
    : Math.ceil(height - 1 + LEAST_BORDER - ROUNDING) + creditRows;
  const icons = ICON_CELLS.filter((icon) => icon.height <= cell.height);
  return {
    cell,
    size: { width: Math.ceil(width - ROUNDING), height: rows },
    arts: icons.map((icon) => iconArt(art, icon, character)),
  };
}

/** The largest that fits in up to `rows`, as nearly square as whole columns make it. */
function wholeCell(grid: Size, space: Size, character: Size, rows: number): Size {
  const columns = Math.max(1, Math.round(rows * character.height / character.width));
  const cell = { width: columns, height: rows };
  if (rows > 0 && fits(grid, cell, space)) return cell;
  return rows > 1 ? wholeCell(grid, space, character, rows - 1) : SMALLEST_CELL;
}
