/**
 * Starting over, unaware of the best plan. Polishing cannot change the idea of a plan, and one with
 * a better idea is usually the longer until it has been polished too.
 */
import type { Random } from "../../../../core/random.ts";
import { Exploration } from "../guidance/exploration.ts";
import { HASTY, THRIFTY, variedWeights } from "../guidance/weights.ts";
import { Problem } from "../search/problem.ts";
import { Polish } from "./polish.ts";
import { SearchSlot } from "./search_slot.ts";

/** In nodes, for polishing a rival plan. */
const PATIENCE = 1500;

export class Rival {
  readonly #problem: Problem;
  readonly #bytes: number;
  readonly #random: Random;
  #slot: SearchSlot | undefined = undefined;

  constructor(problem: Problem, bytes: number, random: Random) {
    this.#problem = problem;
    this.#bytes = bytes;
    this.#random = random;
  }

  /** Finds and polishes one plan after another for about so many nodes, and offers each. */
  run(nodes: number): void {
    const { budget } = this.#problem;
    const pauseAt = budget.nodes + nodes;
    while (budget.nodes < pauseAt && !budget.isSpent) {
      const slot = this.#slot ??= this.#begin();
      const isExhausted = slot.exhausts(pauseAt - budget.nodes);
      if (!isExhausted && !slot.isEmpty && !slot.problem.best) return;
      this.close();
      if (!slot.problem.best) return;
      const polish = new Polish(slot.problem, this.#bytes);
      polish.exhausts(PATIENCE);
      polish.close();
      const { actions, cost } = slot.problem.best;
      if (cost < this.#problem.bound) this.#problem.offer(actions);
    }
  }

  close(): void {
    this.#slot?.vacate();
    this.#slot = undefined;
  }

  #begin(): SearchSlot {
    const { start, budget } = this.#problem;
    const random = this.#random;
    const slot = new SearchSlot(new Problem(start, budget, () => {}), this.#bytes);
    const weights = variedWeights(random, random.pick([HASTY, THRIFTY]));
    slot.begin(new Exploration(slot.problem, weights, random));
    return slot;
  }
}
