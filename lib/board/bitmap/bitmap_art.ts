/** A game's tiles as true pixels. */
import { cached } from "../../core/cached.ts";
import type { Point, Size } from "../../core/grid.ts";
import type { Image, Placement } from "../../terminal/graphics/image.ts";
import type { Drawing } from "./drawing.ts";
import { rasterize } from "./rasterize.ts";

/** The floor covers the whole square. Only the piece glides. */
export interface Layers {
  readonly floor: Drawing;
  readonly piece?: Drawing;
  readonly effects?: Drawing;
}

export interface BitmapArt<Tile> {
  /** Different for tiles that differ, since each is drawn only once. */
  keyOf(tile: Tile): number | string;
  layersOf(tile: Tile): Layers;
  /** Whether the tile looks otherwise at another `beat` of the look. */
  moves?(tile: Tile): boolean;
  /** Whose art it is, to be shown under the board. */
  readonly credit?: string;
}

/** The piece in the cell `to` is still on its way there. `progress` runs from 0 to 1. */
export interface Glide {
  readonly from: Point;
  readonly to: Point;
  readonly progress: number;
}

const FLOOR = 0, PIECE = 1, GLIDING = 2, EFFECTS = 3;

/** Enough for a few boards, with their frames and icons. Resizing a window passes through many. */
const SIZES_KEPT = 24;

interface Images {
  /** Tiles share their layers, so that a terminal is sent each only once. */
  readonly ofDrawings: Map<string, Image>;
  readonly ofTiles: Map<object, Map<number | string, (Image | undefined)[]>>;
}

const bySize = new Map<string, Images>();

function imagesAt({ width, height }: Size): Images {
  const name = `${width} ${height}`;
  const images = bySize.get(name) ?? { ofDrawings: new Map(), ofTiles: new Map() };
  bySize.delete(name);
  bySize.set(name, images);
  if (bySize.size > SIZES_KEPT) bySize.delete([...bySize.keys()][0]!);
  return images;
}

/** The same drawing gives the same image. */
export function imageOf(drawing: Drawing, size: Size): Image {
  const name = JSON.stringify(drawing, (key, value) => key === "image" ? value.id : value);
  return imageNamed(name, size, () => drawing);
}

/** For a drawing that is asked for in every frame, and is quicker to name than to make. */
export function imageNamed(name: string, size: Size, draw: () => Drawing): Image {
  return cached(imagesAt(size).ofDrawings, name, () => rasterize(draw(), size));
}

/** Where a board's cells are, in pixels. */
export interface Tiling {
  readonly origin: Point;
  readonly columns: number;
  readonly tile: Size;
}

/** `tiles` are in reading order. */
export function placeTiles<Tile>(
  art: BitmapArt<Tile>,
  { origin, columns, tile: size }: Tiling,
  tiles: readonly Tile[],
  glides: readonly Glide[] = [],
): Placement[] {
  const known = cached(imagesAt(size).ofTiles, art, () => new Map());
  const placements: Placement[] = [];
  const place = (image: Image | undefined, column: number, row: number, level: number) => {
    const x = origin.x + Math.round(column * size.width);
    if (image) placements.push({ image, level, x, y: origin.y + Math.round(row * size.height) });
  };
  tiles.forEach((tile, index) => {
    const [floor, piece, effects] = cached(known, art.keyOf(tile), () => {
      const { floor, piece, effects } = art.layersOf(tile);
      return [floor, piece, effects].map((each) => each?.length ? imageOf(each, size) : undefined);
    });
    const x = index % columns, y = Math.floor(index / columns);
    const glide = glides.find(({ to }) => to.x === x && to.y === y);
    place(floor, x, y, FLOOR);
    if (glide) {
      const { from, progress } = glide;
      place(piece, from.x + (x - from.x) * progress, from.y + (y - from.y) * progress, GLIDING);
    } else place(piece, x, y, PIECE);
    place(effects, x, y, EFFECTS);
  });
  return placements;
}
