/** What is probably a slip in a board, though the level can still be saved and played. */
import { type Cell, cellName } from "../rules/board.ts";
import { startCell } from "../rules/level.ts";
import { FLAG, type Piece, TANK_START, usualCode } from "../rules/pieces.ts";
import { pieceName, TUNNELS } from "./palette.ts";

export interface Warning {
  readonly text: string;
  /** The cells to point at. */
  readonly cells: readonly Cell[];
}

export function warningsOf(cells: Uint8Array): Warning[] {
  const warnings: Warning[] = [];
  if (!cells.includes(FLAG)) warnings.push({ text: "There is no flag", cells: [] });
  const start = startCell(cells);
  const tanks = cellsHolding(cells, TANK_START);
  if (tanks.length === 0) {
    warnings.push({ text: `No tank is placed, so it starts at ${cellName(start)}`, cells: [] });
  } else if (tanks.length > 1) {
    const text = `Of ${tanks.length} tanks, only the one at ${cellName(start)} counts`;
    warnings.push({ text, cells: tanks.filter((cell) => cell !== start) });
  }
  for (const tunnel of TUNNELS.members) {
    const ends = cellsHolding(cells, tunnel);
    if (ends.length !== 1) continue;
    const text = `${pieceName(tunnel)} at ${cellName(ends[0]!)} has no partner`;
    warnings.push({ text, cells: ends });
  }
  return warnings;
}

function cellsHolding(cells: Uint8Array, piece: Piece): Cell[] {
  const found: Cell[] = [];
  cells.forEach((code, cell) => usualCode(code) === piece && found.push(cell));
  return found;
}
