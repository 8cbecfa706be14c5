/** One position to solve: the budget for it, and the best plan so far. */
import type { Cell, Heading } from "../../rules/board.ts";
import type { Position } from "../../rules/position.ts";
import { compareScores, type Win } from "../../rules/score.ts";
import type { Budget } from "../budget.ts";
import { type Action, type Cost, costOf, MOVE, NO_BOUND } from "../moves/actions.ts";
import { KeyPlayer } from "../moves/key_player.ts";
import { PlanPlayer } from "../plans/plan_player.ts";
import { actionsOf, winOf } from "../plans/plan_keys.ts";
import { fewestMovesToFlag } from "./lower_bound.ts";

/** Actions that win. */
export interface Plan {
  readonly actions: readonly Action[];
  readonly cost: Cost;
}

export class Problem {
  readonly keyPlayer: KeyPlayer;
  /** For whoever needs to play a plan. It keeps nothing from one use to the next. */
  readonly planPlayer: PlanPlayer;
  /** Whether turning on the spot sets nothing off. If it does, the first action is a single key. */
  readonly startsCalm: boolean;
  best: Plan | undefined = undefined;
  /** The cost of `best`. */
  bound: Cost = NO_BOUND;
  readonly #fewestMoves: Float64Array;
  readonly #onWin: (win: Win) => void;
  #reported: Win | undefined = undefined;

  /** `onWin` gets the first solution and each better one, after the engine has replayed it. */
  constructor(readonly start: Position, readonly budget: Budget, onWin: (win: Win) => void) {
    this.keyPlayer = new KeyPlayer(budget);
    this.planPlayer = new PlanPlayer(start, this.keyPlayer);
    this.startsCalm = this.#isCalm();
    this.#fewestMoves = fewestMovesToFlag(start);
    this.#onWin = onWin;
  }

  /** False only if no plan that has the tank in `cell` at this cost can beat the best. */
  canImprove(cell: Cell, cost: Cost): boolean {
    return cost + this.leastCostFrom(cell) < this.bound;
  }

  leastCostFrom(cell: Cell): Cost {
    return this.#fewestMoves[cell]! * MOVE;
  }

  offer(actions: readonly Action[]): void {
    const win = winOf(this.start, actions, this.planPlayer);
    if (win) this.#take(win, actions);
    else if (!this.budget.isOutOfTime) throw new Error("The solver made a plan that does not win");
  }

  /** Starts from the best of some solutions. Those that do not win are ignored. */
  offerKeys(solutions: readonly string[]): void {
    const [best] = solutions
      .flatMap((keys) => actionsOf(this.start, keys, this.startsCalm, this.keyPlayer) ?? [])
      .sort((a, b) => compareScores(a.win, b.win));
    if (best === undefined) return;
    this.#take(best.win, best.actions);
    // Its drives may be longer than need be.
    this.offer(best.actions);
  }

  #take(win: Win, actions: readonly Action[]): void {
    if (this.#reported && compareScores(win, this.#reported) >= 0) return;
    this.best = { actions, cost: costOf(win) };
    this.bound = Math.min(this.best.cost, NO_BOUND);
    this.#onWin(this.#reported = win);
  }

  #isCalm(): boolean {
    const { start } = this;
    const turned = start.clone();
    this.keyPlayer.press(turned, ((start.facing + 1) % 4) as Heading);
    turned.facing = start.facing;
    return turned.equals(start) && turned.shooter === start.shooter;
  }
}
