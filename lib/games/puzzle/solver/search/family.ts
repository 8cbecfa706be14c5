/** The children of the node being expanded, on their way to the frontier. */
import { type Cell, CELL_COUNT } from "../../rules/board.ts";
import type { Action, Cost } from "../moves/actions.ts";

/** Four shots and four drives from each cell. */
export const MAX_CHILDREN = 8 * CELL_COUNT;

export class Family {
  size = 0;
  /** The lowest comes first. */
  readonly ranks = new Int32Array(MAX_CHILDREN);
  readonly actions = new Uint16Array(MAX_CHILDREN);
  readonly costs = new Int32Array(MAX_CHILDREN);
  /** Where each action leaves the tank. */
  readonly tanks = new Uint8Array(MAX_CHILDREN);
  /** A word for the strategy's own use, which it gets back when the child is expanded. */
  readonly notes = new Int32Array(MAX_CHILDREN);

  add(rank: number, action: Action, cost: Cost, tank: Cell): void {
    const child = this.size++;
    this.ranks[child] = rank;
    this.actions[child] = action;
    this.costs[child] = cost;
    this.tanks[child] = tank;
  }
}
