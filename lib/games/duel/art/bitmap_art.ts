/** Tiles in true pixels. */
import type { BitmapArt } from "../../../board/bitmap/bitmap_art.ts";
import {
  box,
  disc,
  type Drawing,
  faded,
  fill,
  line,
  moved,
  paired,
  polygon,
  star,
  turned,
} from "../../../board/bitmap/drawing.ts";
import { lettering } from "../../../board/bitmap/lettering.ts";
import { beam, blast, brackets, WRECK } from "../../../board/bitmap/pieces.ts";
import { PALETTE as P } from "../../../board/palette.ts";
import { type Direction, DIRECTIONS } from "../../../core/grid.ts";
import type { Color } from "../../../terminal/style.ts";
import { DANGER_COLORS, hueOf, pieceColor, SHIELD, TANK_COLORS } from "./colors.ts";
import {
  bubble,
  floorDrawing,
  MARK_DRAWINGS,
  PIECE_DRAWINGS,
  wallDrawing,
} from "./piece_drawings.ts";
import { tankDrawing } from "./tank_drawings.ts";
import {
  type BlastStage,
  figureOf,
  floorMarkOf,
  hasFront,
  hidesDanger,
  isPlayers,
  keyOf,
  type TankFigure,
  type Tile,
  type TileBeam,
} from "./tile.ts";

export const BITMAP_ART: BitmapArt<Tile> = {
  keyOf,
  layersOf: (tile) => ({ floor: floorOf(tile), piece: pieceOf(tile), effects: effectsOf(tile) }),
};

const DANGERS: Record<"now" | "next", Drawing> = {
  now: [
    faded(fill(P.enemy), 0.38),
    line(DANGER_COLORS.now, 2, [12, 12, 20, 20]),
    line(DANGER_COLORS.now, 2, [20, 12, 12, 20]),
  ],
  next: [faded(fill(P.gold), 0.2), disc(DANGER_COLORS.next, 2.5)],
};
/** In a corner, where the middle of the cell is taken. */
const WARNINGS: Record<"now" | "next", Drawing> = {
  now: paired(line(P.void, 4.5, [10, 10, 22, 22])),
  next: [line(P.void, 4.5, [16, 8, 16, 17]), disc(P.void, 2.5, 16, 24)],
};
const SCORCH: Drawing = [faded(star(P.void, 9, 13, 7), 0.45), faded(disc(P.void, 6), 0.4)];
const DRIVE: Drawing = [P.void, P.gold].map((hue, index) =>
  line(hue, index === 0 ? 6 : 4, [9, 21, 16, 13, 23, 21])
);
const TURN: Drawing = [
  box(P.void, [8, 0, 16, 11], 3),
  polygon(P.gold, [16, 1, 22.5, 9.5, 9.5, 9.5]),
];

const BLASTS: Record<BlastStage, Drawing> = {
  flash: [faded(fill(P.gold), 0.5), star(P.gold, 8, 16, 9), disc(P.white, 9)],
  fire: [faded(fill(P.flame), 0.25), ...blast(P.flame)],
  smoke: [[9, 12, 5], [21, 10, 6], [17, 22, 7]].map(([x, y, radius]) =>
    faded(disc(P.ash, radius!, x, y), 0.35)
  ),
};

function headingOf(direction: Direction): number {
  return DIRECTIONS.indexOf(direction);
}

function bitsOf(sides: readonly Direction[]): number {
  return sides.reduce((bits, side) => bits | 1 << headingOf(side), 0);
}

function floorOf(tile: Tile): Drawing {
  const { piece, rim, isScorched, danger, arrow, tank } = tile;
  if (piece === "wall") return wallDrawing(tile, bitsOf(rim ?? DIRECTIONS));
  if (piece === "bricks" || piece === "water") return PIECE_DRAWINGS[piece](pieceColor(tile));
  const mark = tank ? undefined : floorMarkOf(tile);
  const drive = arrow ? turned(DRIVE, headingOf(arrow)) : [];
  return [
    ...floorDrawing(tile),
    ...isScorched ? SCORCH : [],
    ...danger ? DANGERS[danger].slice(0, hidesDanger(tile) ? 1 : undefined) : [],
    ...mark ? [...MARK_DRAWINGS[mark], ...moved(drive, 16, 16, 0.5)] : drive,
  ];
}

function pieceOf(tile: Tile): Drawing {
  const { piece, tank } = tile;
  if (tank) return tankOf(tank, tile);
  if (piece === "floor" || piece === "wall" || piece === "bricks" || piece === "water") return [];
  const { name, facing } = figureOf(piece);
  return turned(PIECE_DRAWINGS[name](pieceColor(tile)), headingOf(facing));
}

function tankOf(tank: TankFigure, { danger }: Tile): Drawing {
  const { kind, facing, turning, state, hitsLeft } = tank;
  const halo = isPlayers(tank) && !danger
    ? [faded(box(TANK_COLORS[kind], [0, 0, 32, 32], 6), 0.4)]
    : [];
  if (state === "wrecked") return [...halo, ...WRECK];
  const hits = hitsLeft ? badge(P.white, lettering(String(hitsLeft), P.void, 18, 1.4)) : [];
  return [
    ...halo,
    ...tankDrawing(kind, hasFront(tank) ? headingOf(facing) : 0),
    ...turning ? turned(TURN, headingOf(turning)) : [],
    ...state === "shielded" ? bubble(SHIELD) : [],
    ...moved(hits, 0, 18, 14 / 32),
  ];
}

function badge(hue: Color, sign: Drawing): Drawing {
  return [disc(P.void, 16), disc(hue, 14), ...sign];
}

function effectsOf(tile: Tile): Drawing {
  const { beam, blast, glow, danger } = tile;
  const isWarned = danger && hidesDanger(tile) && tile.tank?.state !== "wrecked";
  return [
    ...isWarned ? moved(badge(DANGER_COLORS[danger], WARNINGS[danger]), 20, 0, 12 / 32) : [],
    ...beam ? lightOf(beam) : [],
    ...blast ? BLASTS[blast] : [],
    ...glow === "target" ? brackets(P.white) : glow ? [faded(fill(P.gold), 0.4)] : [],
  ];
}

function lightOf(light: TileBeam): Drawing {
  const { strength, arms } = light;
  const hue = hueOf(light);
  if (strength === "aim") {
    return arms.flatMap((arm) => turned([disc(hue, 1.6, 16, 8)], headingOf(arm)));
  }
  const opacity = { bright: 1, dim: 0.7, faint: 0.25 }[strength];
  return [faded(fill(hue), 0.16), ...beam(hue, bitsOf(arms))].map((shape) => faded(shape, opacity));
}
