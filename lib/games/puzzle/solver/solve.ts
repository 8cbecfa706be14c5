/** The solver: find a solution, then spend what is left on shortening it. */
import { Random } from "../../../core/random.ts";
import type { Position } from "../rules/position.ts";
import type { Win } from "../rules/score.ts";
import type { Budget } from "./budget.ts";
import { Exploration } from "./exploration.ts";
import { Problem } from "./problem.ts";
import { Search } from "./search.ts";
import { shorten } from "./shortening.ts";
import { winOf } from "./solution.ts";
import { anyStyle, HASTY } from "./style.ts";

export interface SolveOptions {
  /** Stop at the first solution. */
  readonly first: boolean;
  readonly megabytes: number;
  /** 0 is the usual strategy. Each other seed gives another. */
  readonly seed: number;
}

/** `complete` means that no solution exists, or none better than the last that was reported. */
export type Ending = "complete" | "stopped";

/** `start` is at rest. `onWin` gets the first solution and each better one. */
export function solve(
  start: Position,
  budget: Budget,
  { first, megabytes, seed }: SolveOptions,
  onWin: (win: Win) => void,
): Ending {
  if (start.isOver) {
    if (start.outcome === "won") onWin({ keys: "", moves: 0, shots: 0 });
    return "complete";
  }
  const bytes = megabytes * 2 ** 20;
  const problem = new Problem(start, budget, (plan) => onWin(winOf(start, plan)));
  const random = new Random(seed);
  let style = seed === 0 ? HASTY : anyStyle(random);
  // A search that fills its memory gives way to one that goes elsewhere.
  while (problem.best === undefined && !budget.isSpent) {
    const stop = new Search(problem, new Exploration(start, style, random), bytes).run(Infinity);
    if (stop === "exhausted") return "complete";
    style = anyStyle(random);
  }
  if (first || budget.isSpent) return "stopped";
  return shorten(problem, bytes, random) ? "complete" : "stopped";
}
