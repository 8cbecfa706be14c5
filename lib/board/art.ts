import { cached } from "../core/cached.ts";
import type { Size } from "../core/grid.ts";
import { Screen } from "../terminal/screen.ts";
import type { Look } from "../terminal/style.ts";

/** A way to draw a game's tiles, at one size. A tile is all that one cell shows. */
export interface Art<Tile> {
  /** In columns and rows. */
  readonly cell: Size;
  /** Different for tiles that differ, since each is painted only once. */
  keyOf(tile: Tile): number | string;
  /** `screen` has the size of a cell. */
  paint(screen: Screen, tile: Tile): void;
}

const painted = new Map<object, Map<string, Map<number | string, Screen>>>();

/** Gives each tile as a screen to paste, and keeps it for every later frame in this look. */
export function painterOf<Tile>(art: Art<Tile>, look: Look): (tile: Tile) => Screen {
  const byLook = cached(painted, art, () => new Map());
  const tiles = cached(byLook, `${look.depth} ${look.ascii}`, () => new Map());
  return (tile) =>
    cached(tiles, art.keyOf(tile), () => {
      const screen = Screen.blank(art.cell, look);
      art.paint(screen, tile);
      return screen;
    });
}
