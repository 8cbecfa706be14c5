/** All that one cell of a field shows. */
import type { Direction } from "../../../core/grid.ts";
import type { Piece } from "../rules/field.ts";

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
] as const;
export type TankKind = typeof TANK_KINDS[number];

export interface TankFigure {
  readonly kind: TankKind;
  readonly facing: Direction;
  /** The way that it is about to turn. */
  readonly turning?: Direction;
  readonly state?: "shielded" | "wrecked";
}

export type Shooter = "player" | "rival" | "enemy";

/** A laser at its brightest, then fading, or only where one would go. */
export type BeamStrength = "bright" | "dim" | "faint" | "aim";

export interface TileBeam {
  readonly shooter: Shooter;
  readonly strength: BeamStrength;
  /** The sides of the cell that it touches. */
  readonly arms: readonly Direction[];
}

/** An explosion, from its start to its end. */
export const BLAST_STAGES = ["flash", "fire", "smoke"] as const;
export type BlastStage = typeof BLAST_STAGES[number];

export interface Tile {
  /** The floor is chequered, so that cells can be counted. */
  isAlternate: boolean;
  piece: Piece;
  /** Of a wall: the sides on which no other wall joins it. All, if absent. */
  rim?: readonly Direction[];
  isScorched?: boolean;
  /** Deadly now, or soon. */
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
    piece,
    rim?.join(" ") ?? "all",
    isScorched,
    danger,
    arrow,
    tank && `${tank.kind} ${tank.facing} ${tank.turning} ${tank.state}`,
    beam && `${beam.shooter} ${beam.strength} ${beam.arms}`,
    blast,
    glow,
  ].join();
}

export function hasRim({ rim }: Tile, side: Direction): boolean {
  return rim?.includes(side) ?? true;
}

export function isPlayers({ kind }: TankFigure): boolean {
  return kind === "player" || kind === "rival";
}
