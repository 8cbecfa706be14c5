import type { Size } from "../../core/grid.ts";
import { cached } from "../../core/cached.ts";
import type { Art } from "../art.ts";
import { type BitmapArt, placeTiles } from "./bitmap_art.ts";

const made = new Map<object, Map<string, Art<never>>>();

/** Single tiles in pixels, for a legend or a palette. `cell` is in characters of that size. */
export function iconArt<Tile>(art: BitmapArt<Tile>, cell: Size, character: Size): Art<Tile> {
  const tile = { width: cell.width * character.width, height: cell.height * character.height };
  const tiling = { origin: { x: 0, y: 0 }, columns: 1, tile };
  return cached(
    cached(made, art, () => new Map()),
    JSON.stringify([cell, tile]),
    (): Art<Tile> => ({
      cell,
      keyOf: art.keyOf,
      paint: (screen, shown) => screen.showBitmap(placeTiles(art, tiling, [shown])),
    }),
  );
}
