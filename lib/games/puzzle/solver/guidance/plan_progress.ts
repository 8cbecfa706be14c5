/** Telling whether a change is a step of a relaxed plan. */
import type { Bitboard } from "../moves/bitboard.ts";
import { type Changes, FACT_COUNT, factOf } from "../moves/changes.ts";
import type { RelaxedPlan } from "./relaxed_plan.ts";

export class PlanProgress {
  /** For each fact, its place in the relaxed plan from 1, or else 0. */
  readonly #places = new Uint16Array(FACT_COUNT);
  #plan: RelaxedPlan = [];

  follow(plan: RelaxedPlan): void {
    if (plan === this.#plan) return;
    for (const fact of this.#plan) this.#places[fact] = 0;
    for (let index = 0; index < plan.length; index++) this.#places[plan[index]!] = index + 1;
    this.#plan = plan;
  }

  /** Whether it leaves the board further along the relaxed plan. */
  advances({ cells, pieces, count }: Changes, board: Bitboard): boolean {
    let gain = 0;
    for (let index = 0; index < count; index++) {
      const cell = cells[index]!;
      gain += this.#places[factOf(cell, pieces[index]!)]! -
        this.#places[factOf(cell, board.pieces[cell]!)]!;
    }
    return gain > 0;
  }
}
