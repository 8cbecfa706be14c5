/** What is probably a slip in a board, though the level can still be saved and played. */
import { counted } from "../../../../core/text.ts";
import { failureOf } from "../../packs/verdict.ts";
import { type Cell, cellName } from "../../rules/board.ts";
import { startCell } from "../../rules/level.ts";
import { FLAG, type Piece, TANK_START, usualCode } from "../../rules/pieces.ts";
import { compareScores } from "../../rules/score.ts";
import type { Check } from "./checker.ts";
import { familyOf, pieceName, TUNNELS } from "../painting/palette.ts";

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

/** A proof that an edit has spoilt, or that the solver has beaten. */
export function proofWarning({ level, proof, route }: Check): Warning | undefined {
  if (!proof?.isDone) return undefined;
  const { position, win } = proof.verdict;
  if (!win) {
    return { text: `Your proof fails: ${failureOf(proof.verdict)}`, cells: [position.tank] };
  }
  if (!route?.win || compareScores(route.win, win) >= 0) return undefined;
  const moves = win.moves - route.win.moves;
  const saved = moves > 0 ? counted(moves, "move") : counted(win.shots - route.win.shots, "shot");
  const lead = `Shortcut: ${saved} under your proof`;
  // A piece that the author needed and the solver did not is what marks an unmeant route.
  const cells = [...route.untouched].filter((cell) => !proof.untouched.has(cell));
  const [spared] = cells;
  if (spared !== undefined) {
    const name = familyOf(level.cells[spared]!).name.toLowerCase();
    const others = cells.length > 1 ? ` (+${cells.length - 1})` : "";
    return { text: `${lead}, without the ${name} at ${cellName(spared)}${others}`, cells };
  }
  const parting = route.trail.findIndex((cell, step) => cell !== proof.trail[step]);
  const fork = route.trail[parting - 1];
  const way = fork === undefined ? "along the same way" : `by another way from ${cellName(fork)}`;
  return { text: `${lead}, ${way}`, cells };
}
