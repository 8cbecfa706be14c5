/** Sprites are square: rows of letters, with a full stop where what lies beneath shows. */
import type { Color } from "../../../../terminal/style.ts";
import type { Shooter } from "../../rules/events.ts";
import type { Kind } from "../figures.ts";
import { blend, LASER_HUES, PALETTE as P, TUNNEL_HUES } from "../palette.ts";

/** The colour of each letter. `l`, `m` and `d` are a piece's light, middle and dark shades. */
export type Inks = Readonly<Record<string, Color>>;

export interface SpriteSheet {
  /** In pixels, of which a row of text holds two. */
  readonly side: number;
  /**
   * A piece that turns is drawn heading up, or with its face to the upper left. A beam runs from
   * the top edge to the middle.
   */
  readonly sprites: Readonly<Record<Kind | "tankBeam" | "antiTankBeam" | "impact", string>>;
}

const TANK_INKS: Inks = { l: P.tankLight, m: P.tank, d: P.tankDark, t: P.tread, u: P.treadDark };

const INKS: Readonly<Record<Exclude<Kind, "tunnel">, Inks>> = {
  ground: {},
  bridge: { l: P.plankLight, m: P.plank, d: P.plankDark, b: P.water },
  flag: { w: P.white, m: P.gold, d: P.goldDark, u: P.stoneDark },
  water: { l: P.wave, m: P.water, d: P.ripple },
  ice: { l: P.glint, m: P.ice },
  thinIce: { l: P.ice, m: P.thinIce, d: P.crack },
  conveyor: { l: P.arrow, m: P.belt, d: P.rail },
  solid: { l: P.stoneLight, m: P.stone, d: P.stoneShade },
  wreck: { m: P.ash, d: P.char, r: P.ember },
  block: { l: P.woodLight, m: P.wood, d: P.woodDark },
  bricks: { l: P.brickLight, m: P.brick, d: P.mortar },
  crystal: { l: P.crystalLight, m: P.crystal, d: P.crystalDark },
  antiTank: { l: P.enemyLight, m: P.enemy, d: P.enemyDark },
  mirror: { w: P.silver, m: P.mirrorBack, d: P.mirrorDark },
  rotaryMirror: { w: P.silver, m: P.rotor, d: P.rotorDark, u: P.stoneDark },
  tank: TANK_INKS,
  deadTank: { ...TANK_INKS, w: P.white, y: P.gold, r: P.flame, c: P.char },
  victor: { ...TANK_INKS, w: P.white, y: P.gold },
};

export function inksOf(kind: Kind, variant: number): Inks {
  if (kind !== "tunnel") return INKS[kind];
  const hue = TUNNEL_HUES[variant]!;
  return { l: blend(hue, P.white, 0.35), m: hue, d: blend(hue, P.void, 0.45), k: P.void };
}

export function laserInks(shooter: Shooter): Inks {
  const hue = LASER_HUES[shooter];
  return { w: P.white, y: P.gold, l: blend(hue, P.white, 0.6), m: hue };
}

/** A sprite's letters in reading order, after some quarter turns clockwise. */
export function lettersOf(sprite: string, quarterTurns: number): string[] {
  let letters = [...sprite.replace(/\s/g, "")];
  const side = Math.sqrt(letters.length);
  for (let turn = 0; turn < quarterTurns; turn++) {
    letters = letters.map((_, i, old) => old[(side - 1 - i % side) * side + Math.floor(i / side)]!);
  }
  return letters;
}

/** Cuts a strip of sprites that stand side by side, and gives each its name. */
export function strip<Name extends string>(
  names: readonly Name[],
  picture: string,
): Record<Name, string> {
  const rows = picture.trim().split("\n").map((row) => row.trim().split(/ +/));
  const sprites = names.map((name, column) => [name, rows.map((row) => row[column]).join(" ")]);
  return Object.fromEntries(sprites);
}
