/** Finding the part of an old solution that still wins after an edit. */
import type { Work } from "../packs/verdict.ts";
import type { Cell } from "../rules/board.ts";
import { Playback, QUICK_TICKS } from "../rules/engine.ts";
import { KEY_LETTERS } from "../rules/keys.ts";
import type { Position } from "../rules/position.ts";
import { compareScores, type Win } from "../rules/score.ts";

/** Trying every ending takes the square of this. A longer solution is joined only where it passes. */
const LONGEST_TRIED_WHOLE = 1000;

/** The keys that it takes to win, and the final score, if they do win without a long ride. */
export function* winOf(
  from: Position,
  keys: string,
  beforeKey?: (position: Position) => void,
): Work<Win | undefined> {
  const position = from.clone();
  const playback = new Playback(position, keys);
  for (let ticks = 0; !playback.isDone;) {
    beforeKey?.(position);
    ticks += playback.advance(QUICK_TICKS);
    if (!position.isAtRest) return undefined;
    if (ticks < QUICK_TICKS) continue;
    ticks = 0;
    yield;
  }
  const { outcome, moves, shots } = position;
  return outcome === "won" ? { moves, shots, keys: keys.slice(0, playback.keysUsed) } : undefined;
}

/** What `solution` scores, and the best of its endings from `position`, after a turn if need be. */
export function* bestEnding(
  start: Position,
  solution: string,
  position: Position,
): Work<{ old?: Win; ending?: Win }> {
  const places: { cell: Cell; facing: number }[] = [];
  const old = yield* winOf(
    start,
    solution,
    ({ tank, facing }) => places.push({ cell: tank, facing }),
  );
  let ending: Win | undefined;
  // From the end, so that of two with one score, the shorter stays.
  for (let index = places.length - 1; index >= 0; index--) {
    const { cell, facing } = places[index]!;
    const isHere = cell === position.tank;
    if (!isHere && places.length > LONGEST_TRIED_WHOLE) continue;
    const turns = isHere && facing !== position.facing ? ["", KEY_LETTERS[facing]!] : [""];
    for (const turn of turns) {
      const win = yield* winOf(position, turn + solution.slice(index));
      if (win && (!ending || compareScores(win, ending) < 0)) ending = win;
      yield;
    }
  }
  return { old, ending };
}
