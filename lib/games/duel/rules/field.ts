/** The ground that the classic duel, the arena and versus are all played on. */
import type { Direction, Point, Size } from "../../../core/grid.ts";

/** Everything but the floor blocks tanks. */
export const PIECES = [
  "floor",
  "wall",
  "bricks",
  "barrel",
  "mirror/",
  "mirror\\",
  "swivel/",
  "swivel\\",
  // Lasers fly over it. A tank that is shoved in sinks, and a crate fills it.
  "water",
  // A laser pushes it one cell, and it shoves a tank behind it. Enemies cannot see through it.
  "crate",
  // A triangle with glass on its long side, which looks to that corner. From behind it is pushed.
  "wedge nw",
  "wedge ne",
  "wedge se",
  "wedge sw",
  // The player's, to be defended: one hit destroys it.
  "base",
  // The enemy's, to be destroyed: only a laser that a mirror has turned breaks it.
  "core",
] as const;
export type Piece = typeof PIECES[number];

/** The arena's three parts, of five rounds each. */
export const ZONES = [
  // The Yard: dust and concrete, with bricks, barrels and crates.
  "yard",
  // The Docks: wet planks and steel, with water, crates and wedges.
  "docks",
  // The Glassworks: dark polished halls, with mirrors, swivels and wedges.
  "glassworks",
] as const;
export type Zone = typeof ZONES[number];

export type Slant = "/" | "\\";

/** A place on a field, counted in reading order from the border's top left corner. */
export type Cell = number;

export interface Tank {
  readonly cell: Cell;
  readonly facing: Direction;
}

/** The arena's and versus's field: 13 x 9 cells and the border. */
export const FIELD_SIZE: Size = { width: 15, height: 11 };

/** Pieces inside a border of walls. It never changes: `with` makes another. */
export class Field implements Size {
  readonly width: number;
  readonly height: number;
  readonly pieces: readonly Piece[];

  constructor({ width, height }: Size, pieces: readonly Piece[]) {
    this.width = width;
    this.height = height;
    this.pieces = pieces;
  }

  /** `size` includes the border. */
  static empty(size: Size): Field {
    const pieces = new Array<Piece>(size.width * size.height).fill("floor");
    const field = new Field(size, pieces);
    return field.with(field.cells().filter((cell) => field.isBorder(cell)), "wall");
  }

  at(cell: Cell): Piece {
    return this.pieces[cell] ?? "wall";
  }

  with(cells: readonly Cell[], piece: Piece): Field {
    if (cells.length === 0) return this;
    const pieces = this.pieces.slice();
    for (const cell of cells) pieces[cell] = piece;
    return new Field(this, pieces);
  }

  /** Every cell, the border's too. */
  cells(): Cell[] {
    return this.pieces.map((_, cell) => cell);
  }

  cellAt({ x, y }: Point): Cell {
    return y * this.width + x;
  }

  pointOf(cell: Cell): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  isBorder(cell: Cell): boolean {
    const { width, height } = this;
    const x = cell % width;
    const y = Math.floor(cell / width);
    return x === 0 || y === 0 || x === width - 1 || y === height - 1;
  }

  next(cell: Cell, direction: Direction): Cell {
    if (direction === "up") return cell - this.width;
    if (direction === "down") return cell + this.width;
    return direction === "left" ? cell - 1 : cell + 1;
  }

  /** The way from one cell to another in its row or column. */
  directionTo(from: Cell, to: Cell): Direction | undefined {
    const across = to % this.width - from % this.width;
    if (across === 0) return to < from ? "up" : "down";
    if (across === to - from) return across < 0 ? "left" : "right";
    return undefined;
  }
}

export function clockwise(direction: Direction): Direction {
  if (direction === "up") return "right";
  if (direction === "right") return "down";
  return direction === "down" ? "left" : "up";
}

export function opposite(direction: Direction): Direction {
  return clockwise(clockwise(direction));
}

/** A steering key turns a tank that faces another way, and else drives it on, come what may. */
export function steer(field: Field, { cell, facing }: Tank, direction: Direction): Tank {
  return { cell: facing === direction ? field.next(cell, direction) : cell, facing: direction };
}
