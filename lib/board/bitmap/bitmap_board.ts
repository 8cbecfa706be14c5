/** A whole board in pixels, with its frame. */
import type { Point, Rect, Size } from "../../core/grid.ts";
import type { Placement } from "../../terminal/graphics/image.ts";
import type { Screen } from "../../terminal/screen.ts";
import { BOARD_ORIGIN, columnName, drawBezel, drawCaption, type Grid } from "../bezel.ts";
import { PALETTE } from "../palette.ts";
import {
  type BitmapArt,
  type Glide,
  imageNamed,
  imageOf,
  placeTiles,
  type Tiling,
} from "./bitmap_art.ts";
import { fill } from "./drawing.ts";
import { lettering } from "./lettering.ts";

export interface Emphasis {
  /** Its coordinates stand out. */
  readonly focus?: Point;
  /** Text ignores them. */
  readonly glides?: readonly Glide[];
}

interface BitmapBoard<Tile> {
  readonly art: BitmapArt<Tile>;
  readonly grid: Grid;
  /** This and `size` are in columns and rows. */
  readonly cell: Size;
  readonly size: Size;
}

const BACKGROUND = 0, LABEL = 1;

/** Text cannot label cells that end within a character, so their frame is in pixels too. */
export function drawBitmapBoard<Tile>(
  screen: Screen,
  { art, grid, cell, size }: BitmapBoard<Tile>,
  tiles: readonly Tile[],
  { focus, glides }: Emphasis,
): void {
  const character = screen.look.graphics!.cell;
  const inPixels = ({ width, height }: Size): Size => ({
    width: Math.round(width * character.width),
    height: Math.round(height * character.height),
  });
  const tiling = { origin: { x: 0, y: 0 }, columns: grid.width, tile: inPixels(cell) };
  if (Number.isInteger(cell.width) && Number.isInteger(cell.height)) {
    const inside = { width: grid.width * cell.width, height: grid.height * cell.height };
    drawBezel(screen, grid, cell, focus);
    screen.region({ ...BOARD_ORIGIN, ...inside }).showBitmap(
      placeTiles(art, tiling, tiles, glides),
    );
  } else {
    const framed = { x: 0, y: 0, ...size, height: size.height - (art.credit ? 1 : 0) };
    tiling.origin = { x: BOARD_ORIGIN.x * character.width, y: BOARD_ORIGIN.y * character.height };
    screen.region(framed).showBitmap([
      ...placeFrame(inPixels(framed), grid, tiling, focus),
      ...placeTiles(art, tiling, tiles, glides),
    ]);
  }
  screen.picture.moves ||= art.moves && tiles.some(art.moves);
  if (art.credit) drawCaption(screen, size, art.credit);
}

/** Fills `whole` around the cells. The row and the column of `focus` stand out. */
export function placeFrame(whole: Size, grid: Grid, tiling: Tiling, focus?: Point): Placement[] {
  const { origin, tile } = tiling;
  const right = origin.x + grid.width * tile.width;
  const bottom = origin.y + grid.height * tile.height;
  const sides: Rect[] = [
    { x: 0, y: 0, width: whole.width, height: origin.y },
    { x: 0, y: origin.y, width: origin.x, height: bottom - origin.y },
    { x: right, y: origin.y, width: whole.width - right, height: bottom - origin.y },
    { x: 0, y: bottom, width: whole.width, height: whole.height - bottom },
  ];
  const side = Math.min(origin.y, tile.width);
  const inset = (tile.width - side) >> 1;
  const label = (text: string, isStrong: boolean, x: number, y: number): Placement => {
    const draw = () =>
      lettering(text, isStrong ? PALETTE.white : PALETTE.label, 16, isStrong ? 1.3 : 0.85);
    const image = imageNamed(`label ${text} ${isStrong}`, { width: side, height: side }, draw);
    return { x, y, level: LABEL, image };
  };
  return [
    ...sides.map((area) => ({
      ...area,
      level: BACKGROUND,
      image: imageOf([fill(PALETTE.bezel)], area),
    })),
    ...Array.from(
      { length: grid.width },
      (_, x) => label(columnName(x, grid), x === focus?.x, origin.x + x * tile.width + inset, 0),
    ),
    ...Array.from(
      { length: grid.height },
      (_, y) =>
        label(
          String(y + 1),
          y === focus?.y,
          (origin.x - side) >> 1,
          origin.y + y * tile.height + inset,
        ),
    ),
  ];
}
