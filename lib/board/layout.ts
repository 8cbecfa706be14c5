/** A board with its coordinates, in the largest art that a window has room for. */
import { contains, type Point, type Size } from "../core/grid.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Look } from "../terminal/style.ts";
import { type Art, painterOf } from "./art.ts";
import { BOARD_ORIGIN, drawBezel, framedSize } from "./bezel.ts";

/** What a game says of its board. */
export interface Board<Tile> {
  /** In cells. */
  readonly grid: Size;
  /** From the largest down. The last is used even where it does not fit. */
  arts(look: Look): readonly Art<Tile>[];
}

/** The most columns that a cell may take. */
const WIDEST_CELL = { small: 2, medium: 4, large: 8, auto: Infinity };
export type ArtSize = keyof typeof WIDEST_CELL;

/** It depends on its arguments alone and is cheap: make one for every frame and every click. */
export class BoardLayout<Tile> {
  /** With the coordinates. */
  readonly size: Size;
  /** The art in use, and then the smaller ones. */
  readonly arts: readonly Art<Tile>[];
  readonly #grid: Size;

  constructor({ grid, arts }: Board<Tile>, space: Size, look: Look, artSize: ArtSize) {
    this.arts = arts(look).filter(({ cell }, index, all) => {
      const { width, height } = framedSize(grid, cell);
      return index === all.length - 1 ||
        cell.width <= WIDEST_CELL[artSize] && width <= space.width && height <= space.height;
    });
    this.size = framedSize(grid, this.arts[0]!.cell);
    this.#grid = grid;
  }

  /** `tiles` are in reading order. The coordinates of `focus` stand out. */
  drawTiles(screen: Screen, tiles: readonly Tile[], { focus }: { focus?: Point } = {}): void {
    const { cell } = this.arts[0]!;
    const paint = painterOf(this.arts[0]!, screen.look);
    drawBezel(screen, this.#grid, cell, focus);
    tiles.forEach((tile, i) => {
      const x = BOARD_ORIGIN.x + i % this.#grid.width * cell.width;
      screen.paste(x, BOARD_ORIGIN.y + Math.floor(i / this.#grid.width) * cell.height, paint(tile));
    });
  }

  /** The cell under a point of the screen that the board is drawn on. */
  pointAt({ x, y }: Point): Point | undefined {
    const { width, height } = this.arts[0]!.cell;
    const point = {
      x: Math.floor((x - BOARD_ORIGIN.x) / width),
      y: Math.floor((y - BOARD_ORIGIN.y) / height),
    };
    return contains({ x: 0, y: 0, ...this.#grid }, point) ? point : undefined;
  }
}
