/** How a board, and a change to it, stand to the relaxed plan of the last milestone. */
import { BOARD_SIDE } from "../../rules/board.ts";
import { isObject } from "../../rules/pieces.ts";
import type { Bitboard } from "../moves/bitboard.ts";
import { type Changes, FACT_COUNT, factOf } from "../moves/changes.ts";
import { lowestBit } from "../moves/rows.ts";
import type { Milestone } from "./milestones.ts";
import type { RelaxedPlan } from "./relaxed_plan.ts";

export class PlanProgress {
  /** Of the cells changed since the milestone, those that are as the plan wants them. */
  onPlan = 0;
  /** The objects that have come to any other. */
  offPlan = 0;
  /** For each fact, its place in the relaxed plan from 1, or else 0. */
  readonly #places = new Uint16Array(FACT_COUNT);
  #plan: RelaxedPlan = [];

  enter({ pieces, changed }: Bitboard, milestone: Milestone): void {
    if (milestone.plan !== this.#plan) this.#follow(milestone.plan);
    this.onPlan = this.offPlan = 0;
    for (let y = 0; y < BOARD_SIDE; y++) {
      for (let rest = changed[y]!; rest !== 0; rest &= rest - 1) {
        const cell = y * BOARD_SIDE + lowestBit(rest);
        const piece = pieces[cell]!;
        if (piece === milestone.pieces[cell]) continue;
        if (this.#places[factOf(cell, piece)] !== 0) this.onPlan++;
        else if (isObject(piece)) this.offPlan++;
      }
    }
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

  #follow(plan: RelaxedPlan): void {
    for (const fact of this.#plan) this.#places[fact] = 0;
    for (let index = 0; index < plan.length; index++) this.#places[plan[index]!] = index + 1;
    this.#plan = plan;
  }
}
