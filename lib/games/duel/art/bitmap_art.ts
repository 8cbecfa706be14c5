/** Tiles in true pixels. */
import type { BitmapArt } from "../../../board/bitmap/bitmap_art.ts";
import {
  box,
  disc,
  type Drawing,
  faded,
  fill,
  line,
  polygon,
  star,
  turned,
} from "../../../board/bitmap/drawing.ts";
import {
  beam,
  blast,
  brackets,
  BRICKS,
  ground,
  wall,
  WRECK,
} from "../../../board/bitmap/pieces.ts";
import { PALETTE as P } from "../../../board/palette.ts";
import { type Direction, DIRECTIONS } from "../../../core/grid.ts";
import { slantOf } from "../rules/laser.ts";
import { DANGER_COLORS, glassOf, hueOf, SHIELD, TANK_COLORS } from "./colors.ts";
import { BARREL, bubble, mirrorDrawing, tankDrawing, TURNTABLE } from "./drawings.ts";
import {
  type BlastStage,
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
    faded(fill(P.enemy), 0.34),
    line(DANGER_COLORS.now, 2, [12, 12, 20, 20]),
    line(DANGER_COLORS.now, 2, [20, 12, 12, 20]),
  ],
  next: [faded(fill(P.gold), 0.14), disc(DANGER_COLORS.next, 2.5)],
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

function floorOf({ piece, rim, isAlternate, isScorched, danger, arrow }: Tile): Drawing {
  if (piece === "wall") return wall(bitsOf(rim ?? DIRECTIONS));
  if (piece === "bricks") return BRICKS;
  return [
    ...ground(isAlternate),
    ...isScorched ? SCORCH : [],
    ...danger ? DANGERS[danger].slice(0, arrow ? 1 : undefined) : [],
    ...arrow ? turned(DRIVE, headingOf(arrow)) : [],
  ];
}

function pieceOf(tile: Tile): Drawing {
  const { piece, tank } = tile;
  if (tank) return figureOf(tank);
  const slant = slantOf(piece);
  if (!slant) return piece === "barrel" ? BARREL : [];
  const glass = turned(mirrorDrawing(glassOf(tile)), slant === "/" ? 0 : 1);
  return piece.startsWith("swivel") ? [...TURNTABLE, ...glass, disc(P.rotorDark, 2.5)] : glass;
}

function figureOf(tank: TankFigure): Drawing {
  const { kind, facing, turning, state } = tank;
  const halo = isPlayers(tank) ? [faded(box(TANK_COLORS[kind], [0, 0, 32, 32], 6), 0.4)] : [];
  if (state === "wrecked") return [...halo, ...WRECK];
  return [
    ...halo,
    ...tankDrawing(kind, headingOf(facing)),
    ...turning ? turned(TURN, headingOf(turning)) : [],
    ...state === "shielded" ? bubble(SHIELD) : [],
  ];
}

function effectsOf({ beam, blast, glow }: Tile): Drawing {
  return [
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
