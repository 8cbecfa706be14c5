/** A relaxed plan as tables, and how a board stands to it. */
import { BOARD_SIDE, type Cell } from "../../rules/board.ts";
import { isObject, type Piece } from "../../rules/pieces.ts";
import type { Bitboard } from "../moves/bitboard.ts";
import { type Changes, FACT_COUNT, factOf } from "../moves/changes.ts";
import type { Reach } from "../moves/reach.ts";
import { lowestBit } from "../moves/rows.ts";
import { countPushes, NO_PUSHES, possibleBeams, type Pushes } from "./pushes.ts";
import type { RelaxedPlan } from "./relaxed_plan.ts";

export class PlanGuide {
  /** `pushes` are by kind of object, to where the plan wants one. */
  constructor(
    readonly steps: readonly number[],
    readonly pushes: readonly (Pushes | undefined)[],
  ) {}

  static of({ steps, destinations }: RelaxedPlan, { board: { pieces }, rows }: Reach): PlanGuide {
    const pushes: Pushes[] = [];
    const beams = possibleBeams(pieces, rows);
    for (const { object } of destinations) {
      const cells = destinations.filter((other) => other.object === object).map(({ cell }) => cell);
      pushes[object] ??= countPushes(pieces, beams, object, [...new Set(cells)]);
    }
    return new PlanGuide(steps, pushes);
  }

  pushesOf(object: Piece): Pushes {
    return (object < this.pushes.length && this.pushes[object]) || NO_PUSHES;
  }
}

/** Before any has been made. */
export const NO_PLAN: PlanGuide = new PlanGuide([], []);

export class PlanProgress {
  /** Of the cells changed since the milestone, those that are as the plan wants them. */
  onPlan = 0;
  /** The objects that have come to any other. */
  offPlan = 0;
  /** The place of the latest step that the board shows. */
  furthest = 0;
  /** For each fact, its place in the plan from 1, or else 0. */
  readonly #places = new Uint16Array(FACT_COUNT);
  #plan = NO_PLAN;

  enter({ pieces, changed }: Bitboard, plan: PlanGuide, atMilestone: Uint8Array): void {
    if (plan !== this.#plan) this.#follow(plan);
    this.onPlan = this.offPlan = this.furthest = 0;
    for (let y = 0; y < BOARD_SIDE; y++) {
      for (let rest = changed[y]!; rest !== 0; rest &= rest - 1) {
        const cell = y * BOARD_SIDE + lowestBit(rest);
        const piece = pieces[cell]!;
        const place = this.placeOf(cell, piece);
        if (place > this.furthest) this.furthest = place;
        if (piece === atMilestone[cell]) continue;
        if (place !== 0) this.onPlan++;
        else if (isObject(piece)) this.offPlan++;
      }
    }
  }

  placeOf(cell: Cell, piece: Piece): number {
    return this.#places[factOf(cell, piece)]!;
  }

  /** The latest place in the plan of what a change brings about. */
  placeAfter({ cells, pieces, count }: Changes): number {
    let place = 0;
    for (let index = 0; index < count; index++) {
      place = Math.max(place, this.placeOf(cells[index]!, pieces[index]!));
    }
    return place;
  }

  #follow(plan: PlanGuide): void {
    for (const fact of this.#plan.steps) this.#places[fact] = 0;
    plan.steps.forEach((fact, index) => this.#places[fact] = index + 1);
    this.#plan = plan;
  }
}
