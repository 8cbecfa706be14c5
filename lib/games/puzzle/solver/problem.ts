/** One position to solve: the budget for it, and the best plan so far. */
import type { Cell } from "../rules/board.ts";
import type { Position } from "../rules/position.ts";
import { type Cost, MOVE, NO_BOUND, type Plan } from "./actions.ts";
import type { Budget } from "./budget.ts";
import { isCalm } from "./driving.ts";
import { fewestMovesToFlag } from "./lower_bound.ts";

export class Problem {
  readonly startsCalm: boolean;
  best: Plan | undefined = undefined;
  /** The cost of `best`. */
  bound: Cost = NO_BOUND;
  readonly #fewestMoves: Float64Array;
  readonly #onImproved: (plan: Plan) => void;

  constructor(
    readonly start: Position,
    readonly budget: Budget,
    onImproved: (plan: Plan) => void,
  ) {
    this.startsCalm = isCalm(start);
    this.#fewestMoves = fewestMovesToFlag(start);
    this.#onImproved = onImproved;
  }

  /** False only if no plan that has the tank in `cell` at this cost can beat the best. */
  canImprove(cell: Cell, cost: Cost): boolean {
    return cost + this.#fewestMoves[cell]! * MOVE < this.bound;
  }

  leastCostFrom(cell: Cell): Cost {
    return this.#fewestMoves[cell]! * MOVE;
  }

  offer(plan: Plan): void {
    if (plan.cost >= this.bound) return;
    this.best = plan;
    this.bound = plan.cost;
    this.#onImproved(plan);
  }
}
