/**
 * Starting over, unaware of the best plan. Polishing cannot change the idea of a plan, and one with
 * a better idea is usually the longer until it has been polished too.
 */
import type { Random } from "../../../../core/random.ts";
import { Exploration } from "../guidance/exploration.ts";
import { anyStyle, HASTY, THRIFTY } from "../guidance/style.ts";
import { Problem } from "../search/problem.ts";
import { Polish } from "./polish.ts";
import { Seat } from "./seat.ts";

/** In nodes, for polishing a rival plan. */
const PATIENCE = 1500;

export class Rival {
  readonly #problem: Problem;
  readonly #bytes: number;
  readonly #random: Random;
  #seat: Seat | undefined = undefined;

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
      const seat = this.#seat ??= this.#begin();
      const isExhausted = seat.exhausts(pauseAt - budget.nodes);
      if (!isExhausted && !seat.isEmpty && !seat.problem.best) return;
      this.close();
      if (!seat.problem.best) return;
      const polish = new Polish(seat.problem, this.#bytes);
      polish.exhausts(PATIENCE);
      polish.close();
      const { actions, cost } = seat.problem.best;
      if (cost < this.#problem.bound) this.#problem.offer(actions);
    }
  }

  close(): void {
    this.#seat?.vacate();
    this.#seat = undefined;
  }

  #begin(): Seat {
    const { start, budget } = this.#problem;
    const random = this.#random;
    const seat = new Seat(new Problem(start, budget, () => {}), this.#bytes);
    const style = anyStyle(random, random.pick([HASTY, THRIFTY]));
    seat.begin(new Exploration(seat.problem, style, random));
    return seat;
  }
}
