/** A number of moves that no play can beat, which lets a search drop hopeless positions. */
import { type Cell, CELL_COUNT, HEADINGS, nextCell } from "../../rules/board.ts";
import {
  CRYSTAL,
  FLAG,
  headingOf,
  isConveyor,
  isIce,
  isRotaryMirror,
  isTunnel,
  type Piece,
  SOLID,
} from "../../rules/pieces.ts";
import type { Position } from "../../rules/position.ts";

interface Step {
  readonly from: Cell;
  readonly moves: 0 | 1;
}

/**
 * For each cell, the moves to a flag if all that can ever move were gone, all water were bridged,
 * and ice, conveyors and tunnels helped whenever asked. `Infinity` where even that is not enough.
 */
export function fewestMovesToFlag(position: Position): Float64Array {
  const stepsInto = relaxedSteps(position);
  const fewest = new Float64Array(CELL_COUNT).fill(Infinity);
  const pending: Cell[] = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (position.terrainAt(cell) !== FLAG) continue;
    fewest[cell] = 0;
    pending.push(cell);
  }
  for (const cell of pending) {
    for (const { from, moves } of stepsInto[cell]!) {
      if (fewest[cell]! + moves >= fewest[from]!) continue;
      fewest[from] = fewest[cell]! + moves;
      pending.push(from);
    }
  }
  return fewest;
}

function relaxedSteps(position: Position): Step[][] {
  const stepsInto = Array.from({ length: CELL_COUNT }, (): Step[] => []);
  for (let from = 0; from < CELL_COUNT; from++) {
    const terrain = position.terrainAt(from);
    for (const heading of HEADINGS) {
      const to = nextCell(from, heading);
      if (isBarred(position, to)) continue;
      const carried = isIce(terrain) ||
        (isConveyor(terrain) && headingOf(terrain) === heading);
      stepsInto[to]!.push({ from, moves: carried ? 0 : 1 });
    }
    if (!isTunnel(terrain)) continue;
    for (let to = 0; to < CELL_COUNT; to++) {
      if (position.terrainAt(to) === terrain) stepsInto[to]!.push({ from, moves: 0 });
    }
  }
  return stepsInto;
}

/** An object that no laser can move or remove. */
export function isFixture(piece: Piece): boolean {
  return piece === SOLID || piece === CRYSTAL || isRotaryMirror(piece);
}

/** A wreck that waits on a tunnel may yet jump. */
function isBarred(position: Position, cell: Cell): boolean {
  return isFixture(position.objectAt(cell)) && !position.isWaiting(cell);
}
