/** What one cell of the board shows, and the cache that paints each such sight only once. */
import type { Size } from "../../../core/grid.ts";
import { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { DOWN, LEFT, RIGHT, UP } from "../rules/board.ts";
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

/** A way to draw tiles, at one size. */
export interface Art {
  /** In columns and rows. */
  readonly cell: Size;
  /** `screen` has the size of a cell. */
  paint(screen: Screen, tile: Tile): void;
}

/** An art in one look. It keeps every tile that it has painted. */
export class TileSet {
  static readonly #made = new Map<Art, Map<string, TileSet>>();

  readonly cell: Size;
  readonly #art: Art;
  readonly #look: Look;
  readonly #painted = new Map<number, Screen>();

  private constructor(art: Art, look: Look) {
    this.cell = art.cell;
    this.#art = art;
    this.#look = look;
  }

  static of(art: Art, look: Look): TileSet {
    const byLook = TileSet.#made.get(art) ?? new Map<string, TileSet>();
    const name = `${look.depth} ${look.ascii}`;
    if (!byLook.has(name)) TileSet.#made.set(art, byLook.set(name, new TileSet(art, look)));
    return byLook.get(name)!;
  }

  draw(screen: Screen, x: number, y: number, tile: Tile): void {
    const key = keyOf(tile);
    let painted = this.#painted.get(key);
    if (!painted) {
      painted = Screen.blank(this.cell, this.#look);
      this.#art.paint(painted, tile);
      this.#painted.set(key, painted);
    }
    screen.paste(x, y, painted);
  }
}

/** Different for tiles that differ. */
function keyOf(tile: Tile): number {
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
