/** Improving a problem's best plan by what lies near it. */
import type { Plan, Problem } from "../search/problem.ts";
import { Revision } from "./revision.ts";
import { SearchSlot } from "./search_slot.ts";
import { Vicinity } from "./vicinity.ts";

/** In nodes. A search that has found a better plan gives way to one around that plan. */
const STRETCH = 300;
/** Each action is held with its position, and a longer plan would outlast any budget. */
const MAX_ACTIONS = 10_000;

export class Polish {
  readonly #problem: Problem;
  readonly #slot: SearchSlot;
  #revised: Plan | undefined = undefined;

  constructor(problem: Problem, bytes: number) {
    this.#problem = problem;
    this.#slot = new SearchSlot(problem, bytes);
  }

  /** Goes on until `patience` nodes in a row bring nothing. Gives whether it ran out of nodes. */
  exhausts(patience: number): boolean {
    const problem = this.#problem;
    if (problem.best!.actions.length > MAX_ACTIONS) return false;
    for (let idle = 0; idle < patience && !problem.budget.isSpent; idle += STRETCH) {
      if (problem.best !== this.#revised) this.#revise();
      if (this.#slot.exhausts(STRETCH)) return true;
      if (problem.best !== this.#revised) idle = -STRETCH;
    }
    return false;
  }

  close(): void {
    this.#slot.vacate();
  }

  #revise(): void {
    const revision = new Revision(this.#problem, this.#problem.best!);
    revision.trim();
    revision.reorder();
    this.#revised = this.#problem.best;
    this.#slot.begin(new Vicinity(revision.stages));
  }
}
