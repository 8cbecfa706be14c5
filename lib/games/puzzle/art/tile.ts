/** What one cell of the board shows. */
import { DOWN, type Heading, LEFT, RIGHT, UP } from "../rules/board.ts";
import type { Shooter } from "../rules/events.ts";
import { isObject, type Piece, TANK_START } from "../rules/pieces.ts";
import { type Figure, figure, FIGURE_COUNT, figureOfPiece, type Kind, kindOf } from "./figures.ts";

const HIGHLIGHTS = ["cursor", "selection", "alert"] as const;
export type Highlight = typeof HIGHLIGHTS[number];

/** A set of a cell's sides: bit `1 << heading` for each. */
export type Sides = number;
export const ACROSS: Sides = 1 << LEFT | 1 << RIGHT;
export const UPRIGHT: Sides = 1 << UP | 1 << DOWN;
const SIDES_COUNT = 16;

export interface Tile {
  terrain: Figure;
  object: Figure | undefined;
  tank: Figure | undefined;
  /** Of a wreck. Only skins show it. */
  wreckHeading: Heading;
  /** Every other cell, as on a chessboard, so that the eye can count them. */
  isAlternate: boolean;
  /** Where the next cell shows another piece, and so a wall or a pool ends. */
  rim: Sides;
  /** Where the laser crosses the cell's edge. */
  beam: Sides;
  isImpact: boolean;
  shooter: Shooter;
  lineOfFire: Sides;
  highlight: Highlight | undefined;
}

export function bareTile(terrain: Figure = figure("ground")): Tile {
  return {
    terrain,
    object: undefined,
    tank: undefined,
    wreckHeading: UP,
    isAlternate: false,
    rim: 0,
    beam: 0,
    isImpact: false,
    shooter: "tank",
    lineOfFire: 0,
    highlight: undefined,
  };
}

/** A level's cell, as play starts. */
export function tileOfPiece(piece: Piece): Tile {
  const shown = figureOfPiece(piece);
  if (piece === TANK_START) return { ...bareTile(), tank: shown };
  return isObject(piece) ? { ...bareTile(), object: shown } : bareTile(shown);
}

/** What stands on the terrain, if anything does. */
export function topOf(tile: Tile): Figure | undefined {
  return tile.tank ?? tile.object;
}

const TELLING_TERRAINS: readonly Kind[] = ["flag", "conveyor", "tunnel"];

/** Whether a piece stands on a terrain of which the colour around it does not tell enough. */
export function hidesSomething(tile: Tile): boolean {
  return topOf(tile) !== undefined && TELLING_TERRAINS.includes(kindOf(tile.terrain));
}

/** A block fills its cell in text, and leaves no ice to be seen around it. */
export function hidesIce({ object, terrain }: Tile): boolean {
  return object !== undefined && kindOf(object) === "block" &&
    ["ice", "thinIce"].includes(kindOf(terrain));
}

export function keyOf(tile: Tile): number {
  let key = tile.highlight ? HIGHLIGHTS.indexOf(tile.highlight) + 1 : 0;
  key = key * 2 + Number(tile.isImpact);
  key = key * 2 + Number(tile.shooter !== "tank");
  key = key * SIDES_COUNT + tile.beam;
  key = key * FIGURE_COUNT + (tile.tank ?? 0);
  key = key * SIDES_COUNT + tile.lineOfFire;
  key = key * FIGURE_COUNT + (tile.object ?? 0);
  key = key * FIGURE_COUNT + tile.terrain;
  key = key * SIDES_COUNT + tile.rim;
  return key * 2 + Number(tile.isAlternate);
}
