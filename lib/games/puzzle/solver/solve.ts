/** The solver: find a solution, then spend what is left on shortening it. */
import { Random } from "../../../core/random.ts";
import type { Position } from "../rules/position.ts";
import type { Budget } from "./budget.ts";
import { CheapestFirst } from "./cheapest_first.ts";
import { Exploration } from "./exploration.ts";
import { Problem } from "./problem.ts";
import { Search } from "./search.ts";
import { type Win, winOf } from "./solution.ts";

export interface SolveOptions {
  /** Stop at the first solution. */
  readonly first: boolean;
  readonly megabytes: number;
  /** Solvers with different seeds go different ways. */
  readonly seed: number;
}

/** `complete` means that no solution exists, or none better than the last that was reported. */
export type Ending = "complete" | "stopped";

/** `start` is at rest. `onWin` gets the first solution and each better one. */
export function solve(
  start: Position,
  budget: Budget,
  options: SolveOptions,
  onWin: (win: Win) => void,
): Ending {
  if (start.isOver) {
    if (start.outcome === "won") onWin({ keys: "", moves: 0, shots: 0 });
    return "complete";
  }
  const bytes = options.megabytes * 2 ** 20;
  const problem = new Problem(start, budget, bytes, (plan) => onWin(winOf(start, plan)));
  const random = new Random(options.seed);
  while (problem.best === undefined && !budget.isSpent) {
    if (new Search(problem, new Exploration(random)).run(Infinity) === "exhausted") {
      return "complete";
    }
  }
  if (options.first) return "stopped";
  const search = new Search(problem, new CheapestFirst(problem));
  let stop = search.run(Infinity);
  while (stop === "improved") stop = search.run(Infinity);
  return stop === "exhausted" ? "complete" : "stopped";
}
