/** Tiles in true pixels. */
import type { BitmapArt } from "../../../board/bitmap/bitmap_art.ts";
import {
  allRound,
  box,
  disc,
  type Drawing,
  faded,
  fill,
  line,
  moved,
  ring,
  star,
  turned,
} from "../../../board/bitmap/drawing.ts";
import { lettering } from "../../../board/bitmap/lettering.ts";
import { blast, lighter } from "../../../board/bitmap/pieces.ts";
import { PALETTE as P } from "../../../board/palette.ts";
import type { Color } from "../../../terminal/style.ts";
import { HUES, spaceOf, STROKE_HUES } from "./colors.ts";
import { DRAWINGS } from "./drawings.ts";
import { type Flash, keyOf, type Stroke, type Tile } from "./tile.ts";

export const BITMAP_ART: BitmapArt<Tile> = {
  keyOf,
  layersOf: (tile) => ({ floor: floorOf(tile), piece: pieceOf(tile), effects: effectsOf(tile) }),
};

const FAR_STARS = [[5, 7, 24, 22], [21, 5, 9, 26], [27, 13, 12, 18], [15, 11, 28, 28]];
const PLANS: readonly Stroke["kind"][] = ["threat", "lane", "route", "wake"];

const FLASHES: Record<Flash, Drawing> = {
  "shot": fireball(P.gold),
  "enemy shot": fireball(P.enemy),
  "hit": [faded(disc(P.white, 14), 0.45), ...ring(P.white, 14, 1.6)],
  "blast": [faded(fill(P.flame), 0.25), ...blast(P.flame)],
  "sparks": [[8, 9], [23, 12], [14, 24]].map(([x, y]) => disc(P.gold, 1.4, x, y)),
  "target": corners(P.white),
  "berth": [...DRAWINGS.ship.map((shape) => faded(shape, 0.4)), ...corners(HUES.ship)],
};

/** Thin, to leave a Klingon's energy legible. */
function corners(hue: Color): Drawing {
  return allRound(box(hue, [0, 0, 6, 1.5]), box(hue, [0, 0, 1.5, 6]));
}

function fireball(hue: Color): Drawing {
  return [faded(disc(hue, 9), 0.3), star(hue, 6, 9, 3.5), disc(P.white, 2.6)];
}

/** What is only planned lies under the ships. */
function floorOf(tile: Tile): Drawing {
  const { sky, goal, strokes = [] } = tile;
  const space = spaceOf(tile);
  const [x1, y1, x2, y2] = FAR_STARS[(sky >> 1) % FAR_STARS.length]!;
  return [
    fill(space),
    box(lighter(space, 0.45), [x1!, y1!, 0.7, 0.7]),
    box(lighter(space, 0.22), [x2!, y2!, 0.7, 0.7]),
    ...strokes.filter(({ kind }) => PLANS.includes(kind)).flatMap(strokeOf),
    ...goal ? [disc(space, 5), ...ring(HUES[goal], 5, 1.4), disc(HUES[goal], 1.5)] : [],
  ];
}

function pieceOf({ what, heading = 0, energy, attacks }: Tile): Drawing {
  if (!what) return [];
  const drawing = turned(DRAWINGS[what], heading);
  if (!energy) return drawing;
  return [
    ...moved(drawing, 4.3, 0, 0.73),
    box(attacks ? HUES[what] : P.void, [4, 23.5, 24, 8.5], 2),
    ...moved(lettering(energy, attacks ? P.void : P.white, 5.8, 1.1), 0, 11.7),
  ];
}

function effectsOf({ strokes = [], flash }: Tile): Drawing {
  return [
    ...strokes.filter(({ kind }) => !PLANS.includes(kind)).flatMap(strokeOf),
    ...flash ? FLASHES[flash] : [],
  ];
}

function strokeOf({ kind, points }: Stroke): Drawing {
  const hue = STROKE_HUES[kind];
  switch (kind) {
    case "phaser":
    case "beam":
      return [
        faded(line(hue, 7, points), 0.25),
        line(hue, 3.2, points),
        line(P.white, 1.2, points),
      ];
    case "lane":
      return [line(hue, 2.6, points)];
    case "torpedo":
    case "wake":
      return [faded(line(hue, 2.6, points), 0.5)];
    default:
      return [faded(line(hue, 1, points), 0.8)];
  }
}
