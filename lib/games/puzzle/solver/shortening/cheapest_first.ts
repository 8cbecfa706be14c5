/** The order of A*: slow to find a plan, but the soonest to prove that none is better. */
import type { Cell } from "../../rules/board.ts";
import type { Cost } from "../moves/actions.ts";
import type { Changes } from "../moves/changes.ts";
import type { Problem } from "../search/problem.ts";
import type { Strategy } from "../search/strategy.ts";

export class CheapestFirst implements Strategy {
  readonly costsMatter = true;
  readonly #problem: Problem;

  constructor(problem: Problem) {
    this.#problem = problem;
  }

  enter(): void {}

  rank(_changes: Changes, tank: Cell, cost: Cost): number {
    return cost + this.#problem.leastCostFrom(tank);
  }
}
