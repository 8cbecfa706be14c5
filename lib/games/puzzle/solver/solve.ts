/** The solver: find a solution, then spend what is left on shortening it. */
import { Random } from "../../../core/random.ts";
import type { Position } from "../rules/position.ts";
import type { Win } from "../rules/score.ts";
import type { Budget } from "./budget.ts";
import { Exploration } from "./guidance/exploration.ts";
import { afterStall, HASTY, type Style, varied } from "./guidance/styles.ts";
import { Problem } from "./search/problem.ts";
import { Search, type Stop } from "./search/search.ts";
import { shorten } from "./shortening/shortening.ts";

export interface SolveOptions {
  /** Stop at the first solution. */
  readonly first: boolean;
  readonly megabytes: number;
  /** 0 is the usual strategy. Each other seed gives another. */
  readonly seed: number;
  /** Keys to start from. Those that do not win are ignored. */
  readonly given?: readonly string[];
}

/** `complete` means that no solution exists, or none better than the last that was reported. */
export type Ending = "complete" | "stopped";

/** The part of the memory that is left to compiled code and garbage. */
const OVERHEAD_MEGABYTES = 56;
const OVERHEAD_SHARE = 0.875;

/**
 * A search gives way to another after so many nodes without less work, or when its memory is full.
 * Patience grows, so that a level which can be exhausted is in the end.
 */
const FIRST_PATIENCE = 1500;
const PATIENCE_GROWTH = 1.5;

/** `start` is at rest. `onWin` gets the first solution and each better one. */
export function solve(
  start: Position,
  budget: Budget,
  { first, megabytes, seed, given = [] }: SolveOptions,
  onWin: (win: Win) => void,
): Ending {
  if (start.isOver) {
    if (start.outcome === "won") onWin({ keys: "", moves: 0, shots: 0 });
    return "complete";
  }
  const bytes = (megabytes - Math.min(OVERHEAD_MEGABYTES, OVERHEAD_SHARE * megabytes)) * 2 ** 20;
  const problem = new Problem(start, budget, onWin);
  const random = new Random(seed);
  const style = seed === 0 ? HASTY : varied(HASTY, random);
  problem.offerKeys(given);
  do {
    const isExhausted = explore(problem, style, bytes, random) ||
      (!first && !budget.isSpent && shorten(problem, bytes, random));
    if (!isExhausted) return "stopped";
    if (!problem.keyPlayer.hasDroppedKey) return "complete";
    // Only the keys that were given up as too long are left to try.
  } while (problem.keyPlayer.raiseTickLimit());
  return "stopped";
}

/** Goes on until there is a plan. Gives whether a search was exhausted first. */
function explore(problem: Problem, firstStyle: Style, bytes: number, random: Random): boolean {
  const { budget } = problem;
  let style = firstStyle;
  for (
    let patience = FIRST_PATIENCE;
    !problem.best && !budget.isSpent;
    patience *= PATIENCE_GROWTH
  ) {
    const exploration = new Exploration(problem, style, random);
    const { stall } = exploration;
    const search = new Search(problem, exploration, bytes);
    let stop: Stop = "paused";
    while (stop === "paused" && !budget.isSpent && stall.nodes < patience) {
      stop = search.run(patience - stall.nodes);
    }
    search.close();
    if (stop === "exhausted") return true;
    style = afterStall(style, stall);
  }
  return false;
}
