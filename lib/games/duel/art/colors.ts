/** The colours that every size of art shares. */
import { blend, PALETTE } from "../../../board/palette.ts";
import { type Color, color } from "../../../terminal/style.ts";
import {
  type BeamStrength,
  type BlastStage,
  isPlayers,
  type Shooter,
  type TankKind,
  type Tile,
  type TileBeam,
} from "./tile.ts";

export const TANK_COLORS: Record<TankKind, Color> = {
  player: color(0x5fff5f, "brightGreen"),
  rival: color(0x4fc3ff, "brightCyan"),
  sentry: color(0xff4f4f, "brightRed"),
  turret: color(0xff9a3c, "yellow"),
  patrol: color(0x5f9dff, "brightBlue"),
  hunter: color(0xff5fc8, "brightMagenta"),
  sniper: color(0xb48cff, "magenta"),
  guard: color(0xc9b787, "white"),
  flanker: color(0x3fe0d0, "cyan"),
  sapper: color(0xffe14f, "brightYellow"),
  mortar: color(0xd08050, "red"),
  dozer: color(0xffc400, "brightYellow"),
  battery: color(0xff6a3c, "brightRed"),
  warden: color(0xe8d8ff, "brightWhite"),
  scout: color(0x5fff5f, "brightGreen"),
  bull: color(0x5fff5f, "brightGreen"),
  prism: color(0x5fff5f, "brightGreen"),
};

export const WALL = color(0x596170, "brightBlack");
export const WALL_TOP = color(0x7b8494, "brightBlack");
export const DRUM = color(0xd7381e, "red");
export const CINDER = color(0x463c3e, "brightBlack");
export const SHIELD = color(0x87ffff, "brightCyan");

/** Marks on the floor. */
export const DANGER_COLORS = {
  now: color(0xe04848, "brightRed"),
  next: color(0xc39a2c, "yellow"),
};

const DANGER_GROUNDS = { now: color(0x64141a, "black"), next: color(0x3c3418, "black") };
const HOME_GROUNDS = { player: color(0x0b4016, "black"), rival: color(0x0b3458, "black") };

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
export function groundOf({ isAlternate, danger, tank, beam, blast, glow }: Tile): Color {
  let ground = isAlternate ? PALETTE.alternateGround : PALETTE.ground;
  if (danger) ground = DANGER_GROUNDS[danger];
  if (tank && isPlayers(tank) && tank.state !== "wrecked" && danger !== "now") {
    ground = HOME_GROUNDS[tank.kind === "rival" ? "rival" : "player"];
  }
  if (tank?.state === "shielded") ground = blend(ground, SHIELD, 0.45);
  if (beam) ground = blend(ground, hueOf(beam), SPILL[beam.strength]);
  if (blast) ground = blend(ground, PALETTE.flame, blast === "smoke" ? 0.12 : 0.45);
  if (glow === "target") return blend(ground, PALETTE.white, 0.4);
  return glow ? blend(ground, PALETTE.gold, 0.45) : ground;
}

/** The colour of a mirror or a swivel, which a laser lights up. */
export function glassOf({ piece, beam }: Tile): Color {
  if (beam && beam.strength !== "aim") return PALETTE.white;
  return piece.startsWith("swivel") ? PALETTE.gold : color(0x87e7f5, "brightCyan");
}
