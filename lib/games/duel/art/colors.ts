/** The colours that every size of art shares. */
import { blend, PALETTE } from "../../../board/palette.ts";
import type { Inks } from "../../../board/sprite.ts";
import { type Color, color } from "../../../terminal/style.ts";
import {
  type BeamStrength,
  type BlastStage,
  figureOf,
  type FloorMark,
  type PieceFigure,
  type Shooter,
  type TankFigure,
  type TankKind,
  type Tile,
  type TileBeam,
} from "./tile.ts";
import { sceneryColorsOf } from "./zones.ts";

export const TANK_COLORS: Record<TankKind, Color> = {
  player: color(0x5fff5f, "brightGreen"),
  rival: color(0x4fc3ff, "brightCyan"),
  sentry: color(0xff4f4f, "brightRed"),
  turret: color(0xff9a3c, "yellow"),
  patrol: color(0x5f9dff, "brightBlue"),
  hunter: color(0xff5fc8, "brightMagenta"),
  sniper: color(0xb48cff, "magenta"),
  guard: color(0xc9b787, "white"),
  flanker: color(0xff9484, "brightRed"),
  sapper: color(0xffe14f, "brightYellow"),
  mortar: color(0xcc6440, "red"),
  dozer: color(0xffb000, "brightYellow"),
  battery: color(0xff6a3c, "brightRed"),
  warden: color(0xdc64ff, "brightMagenta"),
  scout: color(0x5fff5f, "brightGreen"),
  bull: color(0x5fff5f, "brightGreen"),
  prism: color(0x5fff5f, "brightGreen"),
};

export const DRUM = color(0xd7381e, "red");
export const CINDER = color(0x463c3e, "brightBlack");
export const SHIELD = color(0x87ffff, "brightCyan");

/** Marks on the floor. */
export const DANGER_COLORS = {
  now: color(0xff5a52, "brightRed"),
  next: color(0xd9ae34, "yellow"),
};

/** Short of white, or in a legend it would be lost in a white window. */
const GUN = color(0xdfe6f0, "brightWhite");
const GLASS = color(0x87e7f5, "brightCyan");
const FIND = color(0x9cf5d4, "brightCyan");
const ARRIVAL = color(0xff7ae0, "brightMagenta");

export const MARK_COLORS: Record<FloorMark, Color> = {
  flag: PALETTE.gold,
  shield: FIND,
  sidestep: FIND,
  mirror: FIND,
  pierce: FIND,
  "arrival 1": ARRIVAL,
  "arrival 2": blend(ARRIVAL, PALETTE.void, 0.2),
  shell: PALETTE.white,
};

const PIECE_COLORS: Record<PieceFigure, Color> = {
  bricks: PALETTE.brickLight,
  barrel: DRUM,
  mirror: GLASS,
  swivel: GLASS,
  wedge: GLASS,
  water: PALETTE.wave,
  crate: color(0xc99c4a, "yellow"),
  base: color(0xe4f0dc, "brightWhite"),
  core: PALETTE.enemy,
};

const DANGER_GROUNDS = { now: color(0x64141a, "black"), next: color(0x4e4010, "black") };

export const BLAST_COLORS: Record<BlastStage, readonly [core: Color, edge: Color]> = {
  flash: [PALETTE.white, PALETTE.gold],
  fire: [PALETTE.gold, PALETTE.flame],
  smoke: [PALETTE.ember, PALETTE.char],
};

const LASERS: Record<Shooter, Color> = {
  player: TANK_COLORS.player,
  rival: TANK_COLORS.rival,
  enemy: PALETTE.enemy,
};
/** How much of a laser's colour falls on the floor around it. */
const SPILL: Record<BeamStrength, number> = { bright: 0.42, dim: 0.24, faint: 0.1, aim: 0 };

export function hueOf({ shooter, hue }: TileBeam): Color {
  return hue ?? LASERS[shooter];
}

export function beamColor(beam: TileBeam): Color {
  if (beam.strength === "bright") return blend(hueOf(beam), PALETTE.white, 0.5);
  return beam.strength === "faint" ? blend(hueOf(beam), PALETTE.ground, 0.5) : hueOf(beam);
}

/** The floor, with all the light that falls on it. */
export function groundOf(tile: Tile): Color {
  const { isAlternate, piece, danger, tank, beam, blast, glow } = tile;
  let ground = sceneryColorsOf(tile).grounds[isAlternate ? 1 : 0];
  if (tile.arrival) ground = blend(ground, ARRIVAL, tile.arrival === 1 ? 0.25 : 0.1);
  if (danger) ground = DANGER_GROUNDS[danger];
  if (piece === "water") ground = PALETTE.water;
  if (tank?.state === "shielded") ground = blend(ground, SHIELD, 0.3);
  if (beam) ground = blend(ground, hueOf(beam), SPILL[beam.strength]);
  if (blast) ground = blend(ground, PALETTE.flame, blast === "smoke" ? 0.12 : 0.45);
  if (glow === "target") return blend(ground, PALETTE.white, 0.4);
  return glow ? blend(ground, PALETTE.gold, 0.45) : ground;
}

/** The letters of every sprite. */
export function shadesOf(hue: Color): Inks {
  return {
    l: blend(hue, PALETTE.white, 0.5),
    m: hue,
    d: blend(hue, PALETTE.void, 0.45),
    w: PALETTE.white,
    y: PALETTE.gold,
    k: PALETTE.void,
    r: PALETTE.enemy,
    s: PALETTE.stoneLight,
    c: GLASS,
    // A swivel's plate, a wedge's back, and the player's at home.
    p: color(0xa8600f, "yellow"),
    b: color(0x23849c, "blue"),
    h: PALETTE.tankDark,
  };
}

export function tankInks({ kind, state }: TankFigure): Inks {
  const tracks = kind === "rival" ? color(0x1f6fb8, "blue") : PALETTE.tankDark;
  return { ...shadesOf(TANK_COLORS[kind]), w: GUN, t: state === "shielded" ? SHIELD : tracks };
}

export function blastInks(stage: BlastStage): Inks {
  return { m: BLAST_COLORS[stage][0], d: BLAST_COLORS[stage][1] };
}

/** A laser lights up glass, and a glow any piece. */
export function pieceColor(tile: Tile): Color {
  const { piece, beam, glow } = tile;
  const { wall, grain } = sceneryColorsOf(tile);
  if (piece === "floor") return grain;
  const hue = piece === "wall" ? wall : PIECE_COLORS[figureOf(piece).name];
  if (hue === GLASS && beam && beam.strength !== "aim") return PALETTE.white;
  return glow ? blend(hue, groundOf(tile), 0.4) : hue;
}

export function pieceInks(tile: Tile): Inks {
  const hue = pieceColor(tile);
  const { piece } = tile;
  if (piece === "wall") {
    return { l: sceneryColorsOf(tile).wallTop, m: hue, d: blend(PALETTE.void, hue, 0.5) };
  }
  // Among 16 colours a shade is its own hue, in which joints would not show.
  const joints = piece === "bricks" ? PALETTE.mortar : PALETTE.plankDark;
  const inks = shadesOf(hue);
  if (piece !== "bricks" && piece !== "crate") return inks;
  return { ...inks, l: blend(hue, PALETTE.white, 0.15), d: joints };
}
