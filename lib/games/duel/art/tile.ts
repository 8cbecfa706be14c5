/** All that one cell of a field shows. */
import type { Direction } from "../../../core/grid.ts";
import type { Color } from "../../../terminal/style.ts";
import type { Piece, Zone } from "../rules/field.ts";

/** `rival` is the second player's. */
export const TANK_KINDS = [
  "player",
  "rival",
  "sentry",
  "turret",
  "patrol",
  "hunter",
  "sniper",
  "guard",
  // F: light and quick. It slides any way without turning, round the player's gun. In pairs.
  "flanker",
  // K: a bomb on wheels, with no gun. It blows up like a barrel, beside its target or when shot.
  "sapper",
  // M: never moves or turns, and has no laser. It lobs shells at the player's cell.
  "mortar",
  // D: the Yard's boss, a huge hunter behind a blade: its front is armoured.
  "dozer",
  // Y: the Docks' boss, a fixed fort that turns clockwise and lobs shells. Its front is armoured.
  "battery",
  // W: the Glassworks' boss, of crystal. It slides like a flanker and shoots by mirrors. No armour.
  "warden",
  // The player's, so @: light, and drives any way without turning first.
  "scout",
  // The player's, so @: heavy, with a ram in front.
  "bull",
  // The player's, so @: a crystal for a gun, whose straight shots shove and bank shots split.
  "prism",
] as const;
export type TankKind = typeof TANK_KINDS[number];

/** The kinds that borrow another's sprite. */
const STAND_INS = {
  flanker: "patrol",
  sapper: "turret",
  mortar: "sentry",
  dozer: "guard",
  battery: "turret",
  warden: "sniper",
  scout: "player",
  bull: "player",
  prism: "player",
} as const;
export type DrawnKind = Exclude<TankKind, keyof typeof STAND_INS>;

export function drawnAs(kind: TankKind): DrawnKind {
  return STAND_INS[kind as keyof typeof STAND_INS] ?? kind;
}

/** What lies on the floor until the player drives over it: a gadget, to be used once. */
export const FINDS = [
  // Takes the hits of one turn.
  "shield",
  // Slides the tank one cell.
  "sidestep",
  // Sets a mirror down.
  "mirror",
  // One shot through everything.
  "pierce",
] as const;
export type Find = typeof FINDS[number];

export interface TankFigure {
  readonly kind: TankKind;
  readonly facing: Direction;
  /** The way that it is about to turn. */
  readonly turning?: Direction;
  readonly state?: "shielded" | "wrecked";
  /** Of a boss: the hits that it still takes, from 1 to 4. */
  readonly hitsLeft?: number;
}

export type Shooter = "player" | "rival" | "enemy";

/** A laser at its brightest, then fading, or only where one would go. */
export type BeamStrength = "bright" | "dim" | "faint" | "aim";

export interface TileBeam {
  readonly shooter: Shooter;
  readonly strength: BeamStrength;
  /** In place of the shooter's colour. */
  readonly hue?: Color;
  /** The sides of the cell that it touches. */
  readonly arms: readonly Direction[];
}

/** An explosion, from its start to its end. */
export const BLAST_STAGES = ["flash", "fire", "smoke"] as const;
export type BlastStage = typeof BLAST_STAGES[number];

export interface Tile {
  /** The floor is chequered, so that cells can be counted. */
  isAlternate: boolean;
  /** Gives the floor and the walls their look. Versus and the classic duel have none. */
  zone?: Zone;
  piece: Piece;
  /** The cell to reach. Like all that lies on the floor, it must not hide a danger or an arrow. */
  hasFlag?: boolean;
  find?: Find;
  /** An enemy arrives here after this many turns, unless something stands here. */
  arrival?: 1 | 2;
  /** A mortar's shell is about to land here. `danger` says when. A tank may stand here. */
  hasShell?: boolean;
  /** Of a wall: the sides on which no other wall joins it. All, if absent. */
  rim?: readonly Direction[];
  isScorched?: boolean;
  /** Deadly now, or soon. On the floor, and on a base that is about to be hit. */
  danger?: "now" | "next";
  /** A tank is about to drive here, this way. */
  arrow?: Direction;
  tank?: TankFigure;
  beam?: TileBeam;
  blast?: BlastStage;
  /** Light on the cell: a shot would land here, or there is something to celebrate. */
  glow?: "target" | "victory";
}

export function keyOf(tile: Tile): string {
  const { isAlternate, piece, rim, isScorched, danger, arrow, tank, beam, blast, glow } = tile;
  return [
    isAlternate,
    tile.zone,
    piece,
    tile.hasFlag,
    tile.find,
    tile.arrival,
    tile.hasShell,
    rim?.join(" ") ?? "all",
    isScorched,
    danger,
    arrow,
    tank && `${tank.kind} ${tank.facing} ${tank.turning} ${tank.state} ${tank.hitsLeft}`,
    beam && `${beam.shooter} ${beam.strength} ${beam.hue} ${beam.arms}`,
    blast,
    glow,
  ].join();
}

export function hasRim({ rim }: Tile, side: Direction): boolean {
  return rim?.includes(side) ?? true;
}

export function isPlayers({ kind }: TankFigure): boolean {
  return ["player", "rival", "scout", "bull", "prism"].includes(kind);
}
