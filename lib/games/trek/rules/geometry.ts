/** Positions, courses and distances. Quadrants and sectors share one notation: `row,column`. */

/** Quadrants along the galaxy, and sectors along a quadrant. */
export const SIDE = 8;

/** From 1,1 at the top left. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

export interface Place {
  readonly quadrant: Position;
  readonly sector: Position;
}

/** Every position of an 8 x 8 grid, by row and then column. */
export const GRID: readonly Position[] = Array.from({ length: SIDE * SIDE }, (_, index) => ({
  row: Math.floor(index / SIDE) + 1,
  column: index % SIDE + 1,
}));

export const CENTRE: Position = { row: 4, column: 4 };

/** Halves go up, even when floating point has left them a hair short. */
export function round(value: number): number {
  return Math.floor(value + 0.5 + 1e-9);
}

export function label({ row, column }: Position): string {
  return `${row},${column}`;
}

export function same(a: Position, b: Position): boolean {
  return a.row === b.row && a.column === b.column;
}

export function onGrid({ row, column }: Position): boolean {
  return row >= 1 && row <= SIDE && column >= 1 && column <= SIDE;
}

export function gridIndex({ row, column }: Position): number {
  return (row - 1) * SIDE + column - 1;
}

export function distance(a: Position, b: Position): number {
  return Math.sqrt((a.row - b.row) ** 2 + (a.column - b.column) ** 2);
}

/** Whether `b` is one of the eight positions around `a`. */
export function adjacent(a: Position, b: Position): boolean {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;
}

/** Nearest first. Ties keep their order. */
export function byDistance(from: Position, positions: readonly Position[]): Position[] {
  return positions.toSorted((a, b) => distance(from, a) - distance(from, b));
}

/** The first of `choices`, which must not be empty, that costs least. */
export function least<T>(choices: readonly T[], cost: (choice: T) => number): T {
  const costs = choices.map(cost);
  return choices[costs.indexOf(Math.min(...costs))]!;
}

/** The rows of the square that reaches `radius` to each side of `centre`. */
export function square(centre: Position, radius: number): Position[][] {
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return offsets.map((down) =>
    offsets.map((right) => ({ row: centre.row + down, column: centre.column + right }))
  );
}

/** Course 1 points right, and each further unit turns 45 degrees anticlockwise. */
export function advance(from: Position, course: number, units: number): Position {
  const angle = (course - 1) * Math.PI / 4;
  return {
    row: round(from.row - units * Math.sin(angle)),
    column: round(from.column + units * Math.cos(angle)),
  };
}

/** From 1 to 8.99, to two decimals. */
export function courseBetween(from: Position, to: Position): number {
  const eighths = Math.atan2(from.row - to.row, to.column - from.column) / (Math.PI / 4);
  return (100 + (round(eighths * 100) + 800) % 800) / 100;
}

/** The sectors crossed on `course`, each once, for `units` or up to the quadrant's edge. */
export function track(from: Position, course: number, units = Infinity): Position[] {
  const sectors: Position[] = [];
  for (let step = 1; step <= Math.ceil(units); step++) {
    const sector = advance(from, course, Math.min(step, units));
    if (!onGrid(sector)) break;
    if (!same(sector, sectors.at(-1) ?? from)) sectors.push(sector);
  }
  return sectors;
}

/** A place as a position on the galaxy's single grid of 64 x 64 sectors. */
export function flatten({ quadrant, sector }: Place): Position {
  return {
    row: (quadrant.row - 1) * SIDE + sector.row,
    column: (quadrant.column - 1) * SIDE + sector.column,
  };
}

export function unflatten({ row, column }: Position): Place {
  const quadrant = {
    row: Math.floor((row - 1) / SIDE) + 1,
    column: Math.floor((column - 1) / SIDE) + 1,
  };
  const sector = {
    row: row - (quadrant.row - 1) * SIDE,
    column: column - (quadrant.column - 1) * SIDE,
  };
  return { quadrant, sector };
}
