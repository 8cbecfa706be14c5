/** All that one cell of a field shows. */
import { type Direction, DIRECTIONS } from "../../../core/grid.ts";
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

/** A sapper and a mortar have no gun to point. */
export function hasFront({ kind }: TankFigure): boolean {
  return kind !== "sapper" && kind !== "mortar";
}

/** A laser is seen to cross it. */
export function isOpen(piece: Piece): boolean {
  return piece === "floor" || piece === "water";
}

export type FloorMark = "flag" | Find | `arrival ${1 | 2}` | "shell";

/** Of all that lies on a cell or is marked there, the one that is drawn. */
export function floorMarkOf({ hasFlag, arrival, find, hasShell }: Tile): FloorMark | undefined {
  if (arrival) return `arrival ${arrival}`;
  return hasFlag ? "flag" : find ?? (hasShell ? "shell" : undefined);
}

/** Something that matters to the player stands where the sign of a danger would be. */
export function hidesDanger(tile: Tile): boolean {
  const { tank, piece, arrow } = tile;
  if (tank) return isPlayers(tank);
  return piece === "base" || piece === "floor" && (arrow ?? floorMarkOf(tile)) !== undefined;
}

/** Where a tile has room for one thing, an aim or a spent laser gives way to all else. */
export function showsBeam(tile: Tile): boolean {
  const isWeak = tile.beam?.strength === "aim" || tile.beam?.strength === "faint";
  return !isWeak || (tile.danger ?? tile.arrow ?? floorMarkOf(tile)) === undefined;
}

/** And so does smoke. */
export function showsBlast({ blast, tank, piece }: Tile): boolean {
  return blast !== "smoke" || !tank && piece === "floor";
}

type Standing = Exclude<Piece, "floor" | "wall">;
export type PieceFigure =
  | "bricks"
  | "barrel"
  | "mirror"
  | "swivel"
  | "wedge"
  | "water"
  | "crate"
  | "base"
  | "core";

/** One picture serves for every way that a piece can stand: `/`, or glass to the north-west, is up. */
export function figureOf(piece: Standing): { name: PieceFigure; facing: Direction } {
  const turns = ["nw", "ne", "se", "sw"].findIndex((corner) => piece.endsWith(` ${corner}`));
  const facing = DIRECTIONS[piece.endsWith("\\") ? 1 : Math.max(0, turns)]!;
  return { name: /^\w+/.exec(piece)![0] as PieceFigure, facing };
}
