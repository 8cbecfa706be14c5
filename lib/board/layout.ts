/** A board with its coordinates, in the best art that a terminal and its window allow. */
import { contains, type Point, type Size } from "../core/grid.ts";
import { counted } from "../core/text.ts";
import type { Mouse } from "../terminal/keys.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Look } from "../terminal/style.ts";
import { type Art, painterOf } from "./art.ts";
import { BOARD_ORIGIN, drawBezel, drawCaption, type Grid } from "./bezel.ts";
import type { BitmapArt } from "./bitmap/bitmap_art.ts";
import { drawBitmapBoard, type Emphasis } from "./bitmap/bitmap_board.ts";
import { type Fit, fitBitmap, fitText } from "./fit.ts";

/** What a game says of its board. */
export interface Board<Tile> {
  readonly grid: Grid;
  /** In text, from the largest down. The last is used even where it does not fit. */
  arts(look: Look): readonly Art<Tile>[];
  /** For a terminal that shows pixels. */
  bitmap?(look: Look): BitmapArt<Tile>;
  /** No click can be in doubt, so cells in pixels need not be whole characters. */
  readonly takesNoClicks?: boolean;
}

export type Click = Pick<Mouse, "x" | "y" | "exact">;

/** The most columns that a cell may take. */
const WIDEST_CELL = { small: 2, medium: 4, large: 8, auto: Infinity };
export type ArtSize = keyof typeof WIDEST_CELL;

const FEW_ROWS = [1, 2, 3, 4, 5, 6, 7, 8];

/** It depends on its arguments alone and is cheap: make one for every frame and every click. */
export class BoardLayout<Tile> {
  /** With the coordinates. */
  readonly size: Size;
  /** For a legend: the board's art or the nearest to it, and then the smaller ones. */
  readonly arts: readonly Art<Tile>[];
  readonly #grid: Grid;
  readonly #bitmap?: BitmapArt<Tile>;
  readonly #fit: Fit<Tile>;
  readonly #fitWith: (moreRows: number) => Fit<Tile>;

  constructor(board: Board<Tile>, space: Size, look: Look, artSize: ArtSize) {
    const { grid } = board;
    const bitmap = board.bitmap?.(look);
    const graphics = look.graphics && board.takesNoClicks
      ? { ...look.graphics, hasPixelMouse: true }
      : look.graphics;
    this.#fitWith = (moreRows) => {
      const room = { width: space.width, height: space.height + moreRows };
      return bitmap && graphics
        ? fitBitmap(bitmap, grid, room, graphics, WIDEST_CELL[artSize])
        : fitText(board.arts(look), grid, room, WIDEST_CELL[artSize]);
    };
    this.#grid = grid;
    this.#bitmap = bitmap;
    this.#fit = this.#fitWith(0);
    this.size = this.#fit.size;
    this.arts = this.#fit.arts;
  }

  /** `tiles` are in reading order. */
  drawTiles(screen: Screen, tiles: readonly Tile[], emphasis: Emphasis = {}): void {
    const grid = this.#grid;
    if (this.#bitmap) screen.picture.wantsPixels = true;
    if (this.#bitmap && screen.look.graphics) {
      return drawBitmapBoard(screen, { art: this.#bitmap, grid, ...this.#fit }, tiles, emphasis);
    }
    const { cell } = this.#fit;
    const paint = painterOf(this.arts[0]!, screen.look);
    drawBezel(screen, grid, cell, emphasis.focus);
    tiles.forEach((tile, i) => {
      const x = BOARD_ORIGIN.x + i % grid.width * cell.width;
      screen.paste(x, BOARD_ORIGIN.y + Math.floor(i / grid.width) * cell.height, paint(tile));
    });
  }

  /** Says so on the frame, if a few more rows would give a much larger board. */
  drawSizeHint(screen: Screen): void {
    const { graphics } = screen.look;
    if (graphics && (graphics.hasPixelMouse || this.#bitmap?.credit)) return;
    const rows = FEW_ROWS.find((more) => this.#fitWith(more).size.height > this.size.height);
    if (rows) drawCaption(screen, this.size, `${counted(rows, "more row")}: a larger board`);
  }

  /** The cell under a click, if the board is drawn at `corner`. */
  pointAt(click: Click, corner: Point = { x: 0, y: 0 }): Point | undefined {
    const { x, y } = click.exact ?? click;
    const { width, height } = this.#fit.cell;
    const point = {
      x: Math.floor((x - corner.x - BOARD_ORIGIN.x) / width),
      y: Math.floor((y - corner.y - BOARD_ORIGIN.y) / height),
    };
    return contains({ x: 0, y: 0, ...this.#grid }, point) ? point : undefined;
  }
}
