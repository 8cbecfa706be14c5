/**
 * The units of a search. Four units of depth are a halving of the chance that a line of play comes
 * about, so a search looks furthest along likely lines and on crowded boards.
 */
import { SIZES } from "../rules/moves.ts";
import { boardCost } from "./cost.ts";
import type { Ranks } from "./ranks.ts";

const DEPTH_OF_A_MOVE = 4;
/** The depth that a move and a new 2 use up, by the number of blanks. */
export const DEPTH_OF_A_TWO = Int32Array.from(
  { length: SIZES.max ** 2 + 1 },
  (_, blanks) => DEPTH_OF_A_MOVE + Math.round(4 * Math.log2(blanks)),
);
/** A 4 is nine times as rare as a 2. */
export const EXTRA_DEPTH_OF_A_FOUR = 13;

/** How much worse than the present board a lost game counts. */
export const COST_OF_LOSING = 40_000;

/** Puts a cost on the boards at the far end of a search. */
export interface Judge {
  /** The greatest depth that it can look ahead itself. */
  readonly reach: number;
  readonly lostCost: number;
  /** Of a board that is about to get its new tile. */
  cost(ranks: Ranks, depth: number): number;
  /** Grows by about one for each blank it has tried, or cell it has judged. */
  work(): number;
}

/** Judges a board of any size by its looks alone. */
export function plainJudge(start: Ranks, size: number): Judge {
  let work = 0;
  return {
    reach: 0,
    lostCost: boardCost(start, size) + COST_OF_LOSING,
    cost(ranks) {
      work += size * size;
      return boardCost(ranks, size);
    },
    work: () => work,
  };
}
