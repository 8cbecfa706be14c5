/**
 * The order that shortens a plan: first the boards most like one that the plan passes through, and
 * reached at least as cheaply. That finds other orders for its actions, and other ways to do them.
 */
import { BOARD_SIDE, type Cell, CELL_COUNT } from "../../rules/board.ts";
import { type Action, type Cost, MOVE } from "../moves/actions.ts";
import { type Changes, FACT_COUNT, factOf } from "../moves/changes.ts";
import { lowestBit } from "../moves/rows.ts";
import type { Stage } from "../plans/rehearsal.ts";
import type { Expansion, Strategy } from "../search/strategy.ts";

// In moves: a cell that differs from the plan's board, and a fact that the plan never has.
const DIFFERENCE_WEIGHT = 9;
const FOREIGN_WEIGHT = 9;
// A lead over the plan may come from skipping something that was needed.
const TRUST_IN_A_LEAD = 0.8;
const LONGEST_LEAD = 60;
/** An action seldom changes more than two cells, so only these stages can become the nearest. */
const NEAR_ENOUGH = 4;
const RANKS_A_MOVE = 4096;

export class Vicinity implements Strategy {
  readonly costsMatter = true;
  readonly #costs: Float64Array;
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

  constructor(stages: readonly Stage[]) {
    const planned = this.#planned = new Uint8Array(stages.length * CELL_COUNT);
    const steps: number[] = [];
    this.#costs = Float64Array.from(stages, ({ cost }) => cost);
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

  enter({ board: { pieces, changed } }: Expansion): void {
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
    let least = difference;
    for (let stage = 0, step = 0; stage < differences.length; stage++) {
      for (const end = this.#stepEnds[stage]!; step < end; step++) {
        const at = this.#steps[step]!;
        const piece = pieces[at & (CELL_COUNT - 1)];
        if (planned[at] === piece) difference--;
        else if (planned[at - CELL_COUNT] === piece) difference++;
      }
      differences[stage] = difference;
      least = Math.min(least, difference);
    }
    this.#nearCount = 0;
    for (let stage = 0; stage < differences.length; stage++) {
      if (differences[stage]! <= least + NEAR_ENOUGH) this.#near[this.#nearCount++] = stage;
    }
  }

  rank({ cells, pieces, count }: Changes, _action: Action, _tank: Cell, cost: Cost): number {
    const now = this.#pieces;
    let foreign = this.#foreign;
    for (let index = 0; index < count; index++) {
      const cell = cells[index]!;
      foreign += this.#inPlan[factOf(cell, now[cell]!)]! -
        this.#inPlan[factOf(cell, pieces[index]!)]!;
    }
    let nearest = Infinity;
    for (let near = 0; near < this.#nearCount; near++) {
      const stage = this.#near[near]!;
      let difference = this.#differences[stage]!;
      for (let index = 0; index < count; index++) {
        const planned = this.#planned[stage * CELL_COUNT + cells[index]!];
        if (planned === now[cells[index]!]) difference++;
        else if (planned === pieces[index]) difference--;
      }
      const lag = (cost - this.#costs[stage]!) / MOVE;
      const lateness = lag > 0 ? lag : Math.max(lag * TRUST_IN_A_LEAD, -LONGEST_LEAD);
      const distance = DIFFERENCE_WEIGHT * difference + lateness;
      if (distance < nearest) nearest = distance;
    }
    return ((nearest + FOREIGN_WEIGHT * foreign) * RANKS_A_MOVE) | 0;
  }
}
