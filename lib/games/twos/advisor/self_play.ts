import { largestTile, makeMove, type Position, startPosition } from "../rules.ts";
import { SIDE } from "./packed_board.ts";
import { bestMove } from "./search.ts";

/** The fields of `twos --auto --json`, but for the time. */
export interface Result {
  readonly seed: number;
  readonly score: number;
  readonly largestTile: number;
  readonly moves: number;
}

const MOVES_BETWEEN_REPORTS = 250;

/** Lets the advisor play a whole game, and reports how it stands now and then. */
export function selfPlay(seed: number, report: (soFar: Result) => void = () => {}): Result {
  let position: Position = startPosition(SIDE, seed);
  for (let moves = 0;; moves++) {
    const direction = bestMove(position.board);
    if (direction === undefined) return resultOf(seed, position, moves);
    if (moves % MOVES_BETWEEN_REPORTS === 0) report(resultOf(seed, position, moves));
    position = makeMove(position, direction)!.after;
  }
}

function resultOf(seed: number, { board, score }: Position, moves: number): Result {
  return { seed, score, largestTile: largestTile(board), moves };
}
