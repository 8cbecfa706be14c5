/** Pieces, floors and what lies on them as shapes, for a terminal that shows pixels. */
import {
  allRound,
  box,
  disc,
  type Drawing,
  faded,
  fill,
  line,
  paired,
  polygon,
  ring,
  star,
  turned,
} from "../../../board/bitmap/drawing.ts";
import { lettering } from "../../../board/bitmap/lettering.ts";
import {
  BRICKS,
  darker,
  ground,
  lighter,
  shadow,
  wall,
  wallEdges,
} from "../../../board/bitmap/pieces.ts";
import { blend, PALETTE as P } from "../../../board/palette.ts";
import type { Color } from "../../../terminal/style.ts";
import type { Zone } from "../rules/field.ts";
import { DRUM, MARK_COLORS } from "./colors.ts";
import type { FloorMark, PieceFigure, Tile } from "./tile.ts";
import { sceneryColorsOf } from "./zones.ts";

const DRUM_OUTLINE = box(P.void, [6, 2, 20, 28], 4);

const BARREL: Drawing = [
  ...shadow(DRUM_OUTLINE),
  DRUM_OUTLINE,
  box(DRUM, [7, 3, 18, 26], 3),
  box(lighter(DRUM, 0.3), [9, 4, 3, 24], 1),
  box(darker(DRUM, 0.3), [21, 4, 3, 24], 1),
  ...[7, 24].map((y) => box(darker(DRUM, 0.6), [7, y, 18, 1.5])),
  polygon(P.gold, [16, 9.5, 23, 22, 9, 22]),
  box(P.void, [15, 13.5, 2, 4.5]),
  box(P.void, [15, 19, 2, 1.8]),
];

/** Slanted as `/`. Both of its sides reflect. */
function mirrorDrawing(glass: Color): Drawing {
  const diagonal = [4.5, 27.5, 27.5, 4.5];
  return [
    ...shadow(line(0, 6, diagonal)),
    line(P.void, 6.5, diagonal),
    line(glass, 4.5, diagonal),
    line(P.white, 1.5, diagonal),
  ];
}

const TURNTABLE: Drawing = [
  star(P.rotorDark, 12, 14, 10.5),
  disc(P.rotorDark, 12),
  disc(darker(P.stoneDark, 0.65), 10.5),
];

const WEDGE_BACK = polygon(P.void, [28, 1, 31, 1, 31, 31, 1, 31, 1, 28]);
const CRATE_OUTLINE = box(P.void, [1, 1, 30, 30], 1.5);
const KEEP = polygon(P.void, [1, 3, 31, 3, 31, 13, 28, 15, 29, 31, 3, 31, 4, 15, 1, 13]);

export const PIECE_DRAWINGS: Record<PieceFigure, (hue: Color) => Drawing> = {
  bricks: () => BRICKS,
  barrel: () => BARREL,
  mirror: mirrorDrawing,
  swivel: (glass) => [...TURNTABLE, ...mirrorDrawing(glass), disc(P.rotorDark, 2.5)],
  wedge: (glass) => [
    WEDGE_BACK,
    polygon(P.mirrorDark, [30, 3, 30, 30, 3, 30]),
    polygon(P.mirrorBack, [27.5, 9, 27.5, 27.5, 9, 27.5]),
    ...mirrorDrawing(glass).slice(1),
  ],
  water: (hue) => [
    fill(darker(P.water, 0.15)),
    ...[[3, 9], [16, 22]].map(([x = 0, y = 0]) =>
      line(hue, 1.5, [x, y, x + 3, y - 2, x + 6, y, x + 9, y - 2, x + 12, y])
    ),
  ],
  crate: (hue) => [
    CRATE_OUTLINE,
    box(hue, [2, 2, 28, 28], 1),
    box(darker(hue, 0.4), [6, 6, 20, 20]),
    ...[7, 13.5, 20].map((y) => box(darker(hue, 0.18), [7, y, 18, 5.5])),
    ...allRound(disc(darker(hue, 0.6), 1, 4, 4)),
    box(lighter(hue, 0.3), [2, 2, 28, 1]),
  ],
  base: (hue) => [
    ...shadow(KEEP),
    KEEP,
    polygon(darker(hue, 0.2), [5, 13, 27, 13, 28, 30, 4, 30]),
    box(hue, [2, 8, 28, 5]),
    ...[2, 13, 24].map((x) => box(hue, [x, 4, 6, 5])),
    box(P.void, [11, 18, 10, 13], 4),
    box(P.tank, [12, 19, 8, 11], 3.5),
  ],
  core: (hue) => [
    polygon(P.void, [16, 0, 32, 16, 16, 32, 0, 16]),
    line(P.ice, 2, [16, 2, 30, 16, 16, 30, 2, 16, 16, 2]),
    faded(disc(hue, 9.5), 0.4),
    star(hue, 8, 9, 6),
    disc(lighter(hue, 0.7), 3.5),
  ],
};

const GRAINS: Record<Zone, (grain: Color) => Drawing> = {
  yard: (grain) => [
    line(grain, 0.8, [4, 22, 9, 24, 11, 28]),
    ...[[7, 7], [24, 12], [20, 25], [26, 15]].map(([x, y]) => disc(grain, 0.8, x, y)),
  ],
  docks: (grain) => [
    ...[7, 15, 23, 31].map((y) => faded(box(P.void, [0, y, 32, 1]), 0.45)),
    ...[[4, 3], [20, 11], [10, 19], [26, 27]].map(([x, y]) => disc(grain, 0.8, x, y)),
  ],
  glassworks: (grain) => [
    faded(polygon(grain, [0, 14, 14, 0, 21, 0, 0, 21]), 0.25),
    faded(box(grain, [0, 0, 32, 1]), 0.6),
    faded(box(grain, [0, 0, 1, 32]), 0.6),
  ],
};

export function floorDrawing(tile: Tile): Drawing {
  const { zone, isAlternate } = tile;
  if (!zone) return ground(isAlternate);
  const { grounds, grain } = sceneryColorsOf(tile);
  const pattern = turned(
    GRAINS[zone](lighter(grain, 0.05)),
    zone === "yard" && isAlternate ? 2 : 0,
  );
  return [fill(blend(grounds[isAlternate ? 1 : 0], grain, 0.3)), ...pattern];
}

const WALL_FACES: Record<Zone, (face: Color) => Drawing> = {
  yard: (face) => [
    line(darker(face, 0.25), 0.8, [20, 5, 18, 11, 22, 15]),
    ...paired(disc(darker(face, 0.3), 1.2, 7, 22)),
  ],
  docks: (face) =>
    [2, 10, 18, 26].flatMap((x) => [
      box(darker(face, 0.3), [x, 0, 3, 32]),
      box(lighter(face, 0.12), [x + 3, 0, 1, 32]),
    ]),
  glassworks: (face) => [
    polygon(darker(face, 0.22), [16, 4, 27, 15, 16, 26, 5, 15]),
    polygon(lighter(face, 0.15), [16, 8, 23, 15, 16, 22, 9, 15]),
  ],
};

/** `rim` has bit `1 << heading` for each side where the wall ends. */
export function wallDrawing(tile: Tile, rim: number): Drawing {
  if (!tile.zone) return wall(rim);
  const face = sceneryColorsOf(tile).wall;
  return [fill(face), ...WALL_FACES[tile.zone](face), ...wallEdges(face, rim)];
}

/** A shell of light around a tank. */
export function bubble(hue: Color): Drawing {
  return [faded(disc(hue, 15), 0.3), ...ring(hue, 14.8, 1.6)];
}

function token(...sign: Drawing): Drawing {
  const hue = MARK_COLORS.shield;
  return [faded(disc(hue, 14), 0.2), disc(P.void, 11.5), disc(hue, 10.5), ...sign];
}

function arrival(turns: 1 | 2): Drawing {
  const hue = MARK_COLORS[`arrival ${turns}`];
  return [
    faded(fill(hue), turns === 1 ? 0.25 : 0.1),
    ...allRound(line(hue, 2, [2, 9, 2, 2, 9, 2])),
    ...lettering(String(turns), turns === 1 ? P.white : hue, 14, 1.1),
  ];
}

export const MARK_DRAWINGS: Record<FloorMark, Drawing> = {
  flag: [
    faded(disc(P.gold, 14), 0.18),
    box(P.stoneLight, [5, 27, 10, 3], 1),
    line(P.void, 4, [10, 3, 10, 27]),
    polygon(P.void, [10, 1.5, 31, 10, 10, 19]),
    polygon(P.gold, [11, 3, 28, 10, 11, 17.3]),
    line(P.white, 2, [10, 3, 10, 27]),
  ],
  shield: token(polygon(P.void, [16, 9, 22, 11, 21.5, 18, 16, 24, 10.5, 18, 10, 11])),
  sidestep: token(...[10, 17].map((x) => line(P.void, 2.5, [x, 11, x + 5, 16, x, 21]))),
  mirror: token(line(P.void, 4.5, [11, 21, 21, 11]), line(P.white, 1.5, [11, 21, 21, 11])),
  pierce: token(
    line(P.void, 2, [13, 10, 13, 22]),
    line(P.void, 2.5, [8, 16, 20, 16]),
    polygon(P.void, [18, 11.5, 25, 16, 18, 20.5]),
  ),
  "arrival 1": arrival(1),
  "arrival 2": arrival(2),
  shell: [
    ...ring(P.white, 9, 1.6),
    ...allRound(line(P.white, 1.6, [16, 3, 16, 10])),
    disc(P.white, 2),
  ],
};
