/** Tiles in true pixels: our own drawings or a skin's, and the marks that go over both. */
import type { BitmapArt, Layers } from "../../../board/bitmap/bitmap_art.ts";
import {
  allRound,
  box,
  type Drawing,
  faded,
  fill,
  moved,
  turned,
} from "../../../board/bitmap/drawing.ts";
import { beam, blast, brackets } from "../../../board/bitmap/pieces.ts";
import { PALETTE as P } from "../../../board/palette.ts";
import { HEADINGS } from "../rules/board.ts";
import { type Skin, SKIN_FRAMES, SkinSprites } from "./skin_sprites.ts";
import { drawingOf } from "./drawings.ts";
import { HIGHLIGHT_HUES, LASER_HUES } from "./hues.ts";
import { ACROSS, hidesSomething, keyOf, type Tile, UPRIGHT } from "./tile.ts";

const OUR_ART: BitmapArt<Tile> = { keyOf, layersOf: (tile) => withMarks(ourLayers(tile), tile) };
const skinArts = new WeakMap<Skin, BitmapArt<Tile>[]>();

/** `beat` chooses among a skin's frames. */
export function bitmapArt(skin?: Skin, beat = 0): BitmapArt<Tile> {
  if (!skin) return OUR_ART;
  if (!skinArts.has(skin)) skinArts.set(skin, framesOf(skin));
  return skinArts.get(skin)![beat % SKIN_FRAMES]!;
}

function framesOf(skin: Skin): BitmapArt<Tile>[] {
  const sprites = new SkinSprites(skin);
  return Array.from({ length: SKIN_FRAMES }, (_, frame) => ({
    keyOf: (tile) => keyOf(tile) * HEADINGS.length + tile.wreckHeading,
    layersOf: (tile) => withMarks(sprites.layersOf(tile, frame), tile),
    moves: (tile) => sprites.moves(tile),
    credit: creditOf(skin),
  }));
}

function creditOf({ name, author }: Skin): string {
  return author === "" ? name : `Art by ${author}: ${name}`;
}

function ourLayers(tile: Tile): Layers {
  const floor = drawingOf(tile.terrain, tile);
  const pieces = [tile.object, tile.tank].filter((shown) => shown !== undefined);
  return {
    floor,
    piece: pieces.flatMap((shown) => drawingOf(shown, tile)),
    effects: [
      ...hidesSomething(tile) ? inset(floor) : [],
      ...beam(LASER_HUES[tile.shooter], tile.beam),
    ],
  };
}

function withMarks({ effects = [], ...layers }: Layers, tile: Tile): Layers {
  const impact = tile.isImpact ? blast(LASER_HUES[tile.shooter]) : [];
  return { ...layers, effects: [...effects, ...impact, ...marksOf(tile)] };
}

/** A small copy of the floor in a corner, where a piece hides it. */
function inset(floor: Drawing): Drawing {
  return [box(P.white, [17, 17, 15, 15], 1.5), ...moved(floor, 18, 18, 13 / 32)];
}

const DASHES: Drawing = [2, 10, 18, 26].map((x) => faded(box(P.enemy, [x, 15, 4, 2]), 0.8));

function marksOf({ lineOfFire, highlight }: Tile): Drawing {
  const hue = highlight && HIGHLIGHT_HUES[highlight];
  return [
    ...lineOfFire ? [faded(fill(P.enemy), 0.14)] : [],
    ...lineOfFire & ACROSS ? DASHES : [],
    ...lineOfFire & UPRIGHT ? turned(DASHES, 1) : [],
    ...hue ? [faded(fill(hue), 0.25)] : [],
    ...highlight === "cursor" ? brackets(hue!) : [],
    ...highlight === "selection" ? allRound(box(hue!, [0, 0, 32, 1])) : [],
    ...highlight === "alert" ? allRound(box(hue!, [0, 0, 32, 2])) : [],
  ];
}
