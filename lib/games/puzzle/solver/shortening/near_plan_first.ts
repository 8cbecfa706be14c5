/**
 * The order that shortens a plan: first the boards most like one that the plan passes through, and
 * reached at least as cheaply. That finds other orders for its actions, and other ways to do them.
 */
import { BOARD_SIDE, type Cell, CELL_COUNT } from "../../rules/board.ts";
import { type Cost, MOVE } from "../moves/actions.ts";
import { type Changes, FACT_COUNT, factOf } from "../moves/changes.ts";
import { lowestBit } from "../moves/rows.ts";
import type { PlanStage } from "../plans/plan_player.ts";
import type { Expansion, Strategy } from "../search/strategy.ts";

// In moves: a cell that differs from the plan's board, and a fact that the plan never has.
const DIFFERENCE_WEIGHT = 9;
const FOREIGN_WEIGHT = 9;
/** A lead over the plan may come from skipping something, so three quarters count, up to this. */
const LONGEST_LEAD = 60;
/** A stage further than this beyond the nearest, in moves, is seldom the nearest to a child. */
const NEAR_ENOUGH = 36;
const NO_RANK = 0x3fff_ffff;
const RANKS_A_MOVE = 1024;
const RANKS_A_DIFFERENCE = DIFFERENCE_WEIGHT * RANKS_A_MOVE;

export class NearPlanFirst implements Strategy {
  readonly costsMatter = true;
  /** Of each stage, in ranks. */
  readonly #costs: Int32Array;
  /** By stage and cell. */
  readonly #planned: Uint8Array;
  /** The places in `#planned` that differ from the stage before, and where each stage's end. */
  readonly #steps: Int32Array;
  readonly #stepEnds: Int32Array;
  readonly #inPlan = new Uint8Array(FACT_COUNT);
  /** For each stage, the cells in which the node being expanded differs from it. */
  readonly #differences: Int32Array;
  /** The first `#nearCount` are the stages that its children may be most like. */
  readonly #near: Int32Array;
  #nearCount = 0;
  #foreign = 0;
  #pieces: Uint8Array = new Uint8Array(0);

  constructor(stages: readonly PlanStage[]) {
    const planned = this.#planned = new Uint8Array(stages.length * CELL_COUNT);
    const steps: number[] = [];
    this.#costs = Int32Array.from(stages, ({ cost }) => inRanks(cost));
    this.#stepEnds = Int32Array.from(stages, ({ position }, stage) => {
      for (let cell = 0, at = stage * CELL_COUNT; cell < CELL_COUNT; cell++, at++) {
        this.#inPlan[factOf(cell, planned[at] = position.pieceAt(cell))] = 1;
        if (stage > 0 && planned[at] !== planned[at - CELL_COUNT]) steps.push(at);
      }
      return steps.length;
    });
    this.#steps = Int32Array.from(steps);
    this.#differences = new Int32Array(stages.length);
    this.#near = new Int32Array(stages.length);
  }

  enter({ board: { pieces, changed }, cost }: Expansion): void {
    const planned = this.#planned;
    const differences = this.#differences;
    let difference = 0;
    this.#pieces = pieces;
    this.#foreign = 0;
    for (let y = 0; y < BOARD_SIDE; y++) {
      for (let rest = changed[y]!; rest !== 0; rest &= rest - 1) {
        const cell = y * BOARD_SIDE + lowestBit(rest);
        difference++;
        this.#foreign += 1 - this.#inPlan[factOf(cell, pieces[cell]!)]!;
      }
    }
    const spent = inRanks(cost);
    let least = NO_RANK;
    for (let stage = 0, step = 0; stage < differences.length; stage++) {
      for (const end = this.#stepEnds[stage]!; step < end; step++) {
        const at = this.#steps[step]!;
        const piece = pieces[at & (CELL_COUNT - 1)];
        if (planned[at] === piece) difference--;
        else if (planned[at - CELL_COUNT] === piece) difference++;
      }
      differences[stage] = difference;
      least = Math.min(least, this.#remoteness(stage, difference, spent));
    }
    this.#nearCount = 0;
    for (let stage = 0; stage < differences.length; stage++) {
      const remoteness = this.#remoteness(stage, differences[stage]!, spent);
      if (remoteness <= least + NEAR_ENOUGH * RANKS_A_MOVE) this.#near[this.#nearCount++] = stage;
    }
  }

  rank({ cells, pieces, count }: Changes, _tank: Cell, cost: Cost): number {
    const now = this.#pieces;
    let foreign = this.#foreign;
    for (let index = 0; index < count; index++) {
      const cell = cells[index]!;
      foreign += this.#inPlan[factOf(cell, now[cell]!)]! -
        this.#inPlan[factOf(cell, pieces[index]!)]!;
    }
    const spent = inRanks(cost);
    let nearest = NO_RANK;
    for (let near = 0; near < this.#nearCount; near++) {
      const stage = this.#near[near]!;
      let difference = this.#differences[stage]!;
      for (let index = 0; index < count; index++) {
        const planned = this.#planned[stage * CELL_COUNT + cells[index]!];
        if (planned === now[cells[index]!]) difference++;
        else if (planned === pieces[index]) difference--;
      }
      nearest = Math.min(nearest, this.#remoteness(stage, difference, spent));
    }
    return nearest + FOREIGN_WEIGHT * RANKS_A_MOVE * foreign;
  }

  /** Of a board from a stage, if it differs in so many cells and is reached at such a cost. */
  #remoteness(stage: number, difference: number, spent: number): number {
    const lag = spent - this.#costs[stage]!;
    const lateness = lag > 0 ? lag : Math.max(lag - (lag >> 2), -LONGEST_LEAD * RANKS_A_MOVE);
    return RANKS_A_DIFFERENCE * difference + lateness;
  }
}

function inRanks(cost: Cost): number {
  return (cost / (MOVE / RANKS_A_MOVE)) | 0;
}
