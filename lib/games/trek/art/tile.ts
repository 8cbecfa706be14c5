/** All that one sector of the scan shows. */
import type { Foe, Occupant } from "../rules/model.ts";

/** Ours are `phaser`, `torpedo` and `wake`. The last three show a Klingon's plan. */
export type StrokeKind =
  | "phaser"
  | "torpedo"
  | "wake"
  | "beam"
  | "aim"
  | "threat"
  | "lane"
  | "route";

/** The part of a straight line that crosses a tile. */
export interface Stroke {
  readonly kind: StrokeKind;
  /** Both ends, in the square of a drawing. */
  readonly points: readonly number[];
  /** What text shows for it, if the line is near enough to the tile's middle. */
  readonly glyph?: string;
}

export type Flash = "shot" | "enemy shot" | "hit" | "blast" | "sparks" | "target" | "berth";

export interface Tile {
  /** Tiles differ in their far stars. */
  readonly sky: number;
  what?: Occupant;
  /** Quarter turns clockwise, from facing up. */
  heading?: number;
  /** A Klingon's energy, in at most three characters. */
  energy?: string;
  /** This Klingon will attack. */
  attacks?: boolean;
  /** How hard beams would hit the ship here, from 1 to 3; or that it lies in a lane. */
  danger?: 1 | 2 | 3 | "lane";
  /** Who will move here. */
  goal?: Foe;
  strokes?: Stroke[];
  flash?: Flash;
}

export function keyOf(tile: Tile): string {
  return JSON.stringify(tile);
}
