/** A moment of the game, and what it shows in each cell. */
import type { Glide } from "../../../board/bitmap/bitmap_art.ts";
import { type Direction, DIRECTIONS } from "../../../core/grid.ts";
import {
  BOARD_SIDE,
  type Cell,
  CELL_COUNT,
  type Heading,
  HEADINGS,
  nextCell,
  OFF_BOARD,
  opposite,
} from "../rules/board.ts";
import type { Shooter } from "../rules/events.ts";
import { headingOf, isAntiTank, SOLID, WATER } from "../rules/pieces.ts";
import type { Position } from "../rules/position.ts";
import { type Figure, figure, figureOfPiece } from "./figures.ts";
import { ACROSS, bareTile, type Highlight, type Sides, type Tile, UPRIGHT } from "./tile.ts";

export interface BoardPicture {
  position: Position;
  beam?: Beam;
  /** Marks the open cells in which an anti-tank would see the tank. */
  linesOfFire?: boolean;
  highlights?: ReadonlyMap<Cell, Highlight>;
  /** Cells that flash, as where a laser hits. */
  sparks?: readonly Cell[];
  glides?: readonly Glide[];
}

export interface Beam {
  owner: Shooter;
  /** The lit cells, the head last. Both directions are the way that the laser is going. */
  steps: readonly { cell: Cell; entering: Direction; leaving: Direction }[];
  impact?: Cell;
}

/** The tile of every cell, in reading order. */
export function tilesOf(picture: BoardPicture): Tile[] {
  const { position, beam, linesOfFire, highlights, sparks = [] } = picture;
  const tiles: Tile[] = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) tiles.push(tileAt(position, cell));
  tiles[position.tank]!.tank = tankFigure(position);
  // The victor has pulled up the flag.
  if (position.outcome === "won") tiles[position.tank]!.terrain = figure("ground");
  if (linesOfFire) markLinesOfFire(tiles, position);
  if (beam) markBeam(tiles, beam);
  for (const cell of sparks) tiles[cell]!.isImpact = true;
  for (const [cell, highlight] of highlights ?? []) {
    if (tiles[cell]) tiles[cell].highlight = highlight;
  }
  return tiles;
}

function tileAt(position: Position, cell: Cell): Tile {
  const terrain = position.terrainAt(cell);
  const tile = bareTile(position.isBridge(cell) ? figure("bridge") : figureOfPiece(terrain));
  tile.isAlternate = (cell + Math.floor(cell / BOARD_SIDE)) % 2 === 1;
  if (position.isWreck(cell)) {
    tile.object = figure("wreck");
    tile.wreckHeading = position.wreckHeading(cell);
  } else if (!position.isOpen(cell)) tile.object = figureOfPiece(position.objectAt(cell));
  const piece = position.pieceAt(cell);
  if (piece === WATER || (piece === SOLID && !position.isWreck(cell))) {
    tile.rim = rimOf(position, cell);
  }
  return tile;
}

function rimOf(position: Position, cell: Cell): Sides {
  const piece = position.pieceAt(cell);
  let rim = 0;
  for (const side of HEADINGS) {
    const next = nextCell(cell, side);
    const joins = next !== OFF_BOARD && position.pieceAt(next) === piece && !position.isWreck(next);
    if (!joins) rim |= 1 << side;
  }
  return rim;
}

function tankFigure({ outcome, facing }: Position): Figure {
  if (outcome === "dead") return figure("deadTank");
  return outcome === "won" ? figure("victor") : figure("tank", facing);
}

function markLinesOfFire(tiles: readonly Tile[], position: Position): void {
  for (let gun = 0; gun < CELL_COUNT; gun++) {
    const piece = position.objectAt(gun);
    if (!isAntiTank(piece)) continue;
    const heading = headingOf(piece);
    const line = ACROSS & 1 << heading ? ACROSS : UPRIGHT;
    for (let cell = nextCell(gun, heading); position.isOpen(cell); cell = nextCell(cell, heading)) {
      tiles[cell]!.lineOfFire |= line;
    }
  }
}

function markBeam(tiles: readonly Tile[], { owner, steps, impact }: Beam): void {
  for (const { cell, entering, leaving } of steps) {
    tiles[cell]!.beam |= sideBehind(entering) | 1 << DIRECTIONS.indexOf(leaving);
    tiles[cell]!.shooter = owner;
  }
  if (impact === undefined) return;
  tiles[impact]!.isImpact = true;
  tiles[impact]!.shooter = owner;
}

function sideBehind(direction: Direction): Sides {
  return 1 << opposite(DIRECTIONS.indexOf(direction) as Heading);
}
