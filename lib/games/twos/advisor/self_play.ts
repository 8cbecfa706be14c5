import { LONGEST_RUN } from "./limits.ts";
import { largestTile, makeMove, type Position, startPosition } from "../rules/moves.ts";
import { bestMove } from "./search.ts";

/** The fields of `twos --auto --json`, but for the time. */
export interface Result {
  readonly seed: number;
  readonly score: number;
  readonly largestTile: number;
  readonly moves: number;
  /** Present if the game was stopped at its limit of moves. */
  readonly unfinished?: true;
}

export interface SelfPlay {
  readonly size: number;
  readonly seed: number;
  readonly effort: number;
  readonly maxMoves?: number;
}

/** Lets the advisor play a whole game, and reports how it stands before each move. */
export function selfPlay(
  { size, seed, effort, maxMoves = LONGEST_RUN }: SelfPlay,
  report?: (soFar: Result) => void,
): Result {
  let position: Position = startPosition(size, seed);
  for (let moves = 0;; moves++) {
    const result = { seed, score: position.score, largestTile: largestTile(position.board), moves };
    const direction = bestMove(position.board, effort);
    if (direction === undefined) return result;
    if (moves === maxMoves) return { ...result, unfinished: true };
    report?.(result);
    position = makeMove(position, direction)!.after;
  }
}
