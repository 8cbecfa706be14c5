import { blend, PALETTE as P } from "../../../../board/palette.ts";
import { type Inks, strip } from "../../../../board/sprite.ts";
import type { Shooter } from "../../rules/events.ts";
import type { Kind } from "../figures.ts";
import { LASER_HUES, TUNNEL_HUES } from "../hues.ts";

export interface SpriteSheet {
  /** In pixels, of which a row of text holds two. */
  readonly side: number;
  /**
   * A piece that turns is drawn heading up, or with its face to the upper left. A beam runs from
   * the top edge to the middle.
   */
  readonly sprites: Readonly<Record<Kind | "tankBeam" | "antiTankBeam" | "impact", string>>;
}

type Strips = Record<"floors" | "objects" | "actors" | "lasers", string>;

/** From strips of sprites that stand side by side, in the order in which they are named here. */
export function spriteSheet(
  side: number,
  { floors, objects, actors, lasers }: Strips,
): SpriteSheet {
  const sprites = {
    ...strip(["ground", "water", "ice", "thinIce", "bridge", "conveyor", "tunnel"], floors),
    ...strip(["solid", "bricks", "block", "crystal", "mirror", "rotaryMirror"], objects),
    ...strip(["flag", "tank", "victor", "deadTank", "antiTank", "wreck"], actors),
    ...strip(["tankBeam", "antiTankBeam", "impact"], lasers),
  };
  return { side, sprites };
}

const TANK_INKS: Inks = { l: P.tankLight, m: P.tank, d: P.tankDark, t: P.stone, u: P.void };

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
