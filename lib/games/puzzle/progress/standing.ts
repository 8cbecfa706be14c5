/** How a best score stands beside the score to aim for: the world record, or else par. */
import { compareScores, type Score } from "../rules/score.ts";
import type { Best } from "./pack_progress.ts";

/** `won` is a win on a level that has nothing to aim for. */
export type Standing = "unsolved" | "helped" | "worse" | "won" | "equal" | "better";

export const MOST_STARS = 3;

export function standingOf(best: Best | undefined, target: Score | undefined): Standing {
  if (!best) return "unsolved";
  if (best.helped) return "helped";
  if (!target) return "won";
  const order = compareScores(best, target);
  return order < 0 ? "better" : order === 0 ? "equal" : "worse";
}

/** One for any win, two for the player's own within a quarter over par's moves, three for par. */
export function starsOf(best: Best | undefined, par: Score): number {
  if (!best) return 0;
  if (best.helped) return 1;
  if (compareScores(best, par) <= 0) return MOST_STARS;
  return best.moves <= Math.ceil(par.moves * 1.25) ? 2 : 1;
}
