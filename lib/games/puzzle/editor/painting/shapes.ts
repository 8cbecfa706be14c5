/** The drawing tools: which cells each one covers, and the board that painting them gives. */
import { type Cell, cellAt, HEADINGS, nextCell, OFF_BOARD, pointOf } from "../../rules/board.ts";
import { GROUND, type Piece, TANK_START, usualCode } from "../../rules/pieces.ts";

export const TOOLS = ["brush", "line", "frame", "box", "fill"] as const;
export type Tool = typeof TOOLS[number];

/** One use of a tool. A single cell has the same `from` and `to`. */
export interface Stroke {
  readonly tool: Tool;
  readonly piece: Piece;
  readonly from: Cell;
  readonly to: Cell;
}

/** A level has one tank, so whatever the tool, painting the tank moves it. */
export function painted(cells: Uint8Array, stroke: Stroke): Uint8Array {
  if (stroke.piece === TANK_START) {
    return cells.map((code, cell) =>
      cell === stroke.to ? TANK_START : code === TANK_START ? GROUND : code
    );
  }
  const result = cells.slice();
  for (const cell of coveredCells(cells, stroke)) result[cell] = stroke.piece;
  return result;
}

function coveredCells(cells: Uint8Array, { tool, from, to }: Stroke): Cell[] {
  switch (tool) {
    case "brush": // A quick drag skips cells, and the brush must not.
    case "line":
      return line(from, to);
    case "frame":
      return box(from, to).filter((cell) => isInLine(cell, from) || isInLine(cell, to));
    case "box":
      return box(from, to);
    case "fill":
      return area(cells, to);
  }
}

function line(from: Cell, to: Cell): Cell[] {
  const [a, b] = [pointOf(from), pointOf(to)];
  const steps = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const part = step / Math.max(1, steps);
    return cellAt(Math.round(a.x + (b.x - a.x) * part), Math.round(a.y + (b.y - a.y) * part));
  });
}

/** In reading order. */
export function box(from: Cell, to: Cell): Cell[] {
  const [a, b] = [pointOf(from), pointOf(to)];
  const covered: Cell[] = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) covered.push(cellAt(x, y));
  }
  return covered;
}

function isInLine(cell: Cell, corner: Cell): boolean {
  const [a, b] = [pointOf(cell), pointOf(corner)];
  return a.x === b.x || a.y === b.y;
}

/** The cells that hold the same piece as `start` and are joined to it side by side. */
function area(cells: Uint8Array, start: Cell): Cell[] {
  const piece = usualCode(cells[start]!);
  const found = new Set([start]);
  for (const cell of found) {
    for (const heading of HEADINGS) {
      const next = nextCell(cell, heading);
      if (next !== OFF_BOARD && usualCode(cells[next]!) === piece) found.add(next);
    }
  }
  return [...found];
}
