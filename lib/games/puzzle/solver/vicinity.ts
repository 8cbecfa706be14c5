/**
 * The order that shortens a plan: first the boards most like one that the plan passes through, and
 * reached at least as cheaply. That finds other orders for its actions, and other ways to do them.
 */
import { CELL_COUNT } from "../rules/board.ts";
import { type Cost, MOVE } from "./actions.ts";
import { FACT_COUNT, factAt, factOf } from "./changes.ts";
import { Heap } from "./heap.ts";
import { type Expansion, NO_NODE, type Strategy } from "./search.ts";
import type { Stage } from "./stages.ts";
import type { Node } from "./tree.ts";

// In moves: a cell that differs from the plan's board, and a fact that the plan never has.
const DIFFERENCE_WEIGHT = 9;
const FOREIGN_WEIGHT = 9;
// A lead over the plan may come from skipping something that was needed.
const TRUST_IN_A_LEAD = 0.8;
const LONGEST_LEAD = 60;
/** An action seldom changes more than two cells, so only these stages can become the nearest. */
const NEAR_ENOUGH = 4;

export class Vicinity implements Strategy {
  readonly costsMatter = true;
  readonly #queue = new Heap();
  readonly #stages: readonly Stage[];
  /** By stage and cell. */
  readonly #facts: Uint16Array;
  /** For each stage, the cells that differ from the stage before. */
  readonly #changed: number[][];
  readonly #inPlan = new Uint8Array(FACT_COUNT);
  readonly #childFacts = new Uint16Array(CELL_COUNT);
  /** The facts of the node being expanded, by cell. */
  readonly #now = new Uint16Array(CELL_COUNT);
  /** For each stage, the cells in which the node being expanded differs from it. */
  readonly #differences: Int32Array;
  /** The stages that its children may be most like. */
  readonly #near: number[] = [];
  #foreign = 0;

  constructor(stages: readonly Stage[]) {
    this.#stages = stages;
    this.#differences = new Int32Array(stages.length);
    const facts = this.#facts = new Uint16Array(stages.length * CELL_COUNT);
    this.#changed = stages.map(({ position }, stage) => {
      const changed: number[] = [];
      for (let cell = 0, at = stage * CELL_COUNT; cell < CELL_COUNT; cell++, at++) {
        this.#inPlan[facts[at] = factAt(position, cell)] = 1;
        if (stage > 0 && facts[at] !== facts[at - CELL_COUNT]) changed.push(cell);
      }
      return changed;
    });
  }

  next(): Node {
    return this.#queue.size > 0 ? this.#queue.pop() : NO_NODE;
  }

  enter({ driving: { pieces } }: Expansion): void {
    const facts = this.#facts;
    const now = this.#now;
    let difference = 0;
    this.#foreign = 0;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if ((now[cell] = factOf(cell, pieces[cell]!)) === facts[cell]) continue;
      difference++;
      this.#foreign += 1 - this.#inPlan[now[cell]!]!;
    }
    let least = difference;
    for (let stage = 0; stage < this.#stages.length; stage++) {
      for (const cell of this.#changed[stage]!) {
        const at = stage * CELL_COUNT + cell;
        if (facts[at] === now[cell]) difference--;
        else if (facts[at - CELL_COUNT] === now[cell]) difference++;
      }
      this.#differences[stage] = difference;
      least = Math.min(least, difference);
    }
    this.#near.length = 0;
    for (let stage = 0; stage < this.#stages.length; stage++) {
      if (this.#differences[stage]! <= least + NEAR_ENOUGH) this.#near.push(stage);
    }
  }

  add({ changes }: Expansion, node: Node, cost: Cost): void {
    const now = this.#now;
    const childFacts = this.#childFacts;
    let foreign = this.#foreign;
    for (let index = 0; index < changes.count; index++) {
      const cell = changes.cells[index]!;
      childFacts[index] = factOf(cell, changes.pieces[index]!);
      foreign += this.#inPlan[now[cell]!]! - this.#inPlan[childFacts[index]!]!;
    }
    let nearest = Infinity;
    for (const stage of this.#near) {
      let difference = this.#differences[stage]!;
      for (let index = 0; index < changes.count; index++) {
        const cell = changes.cells[index]!;
        const fact = this.#facts[stage * CELL_COUNT + cell]!;
        if (fact === now[cell]) difference++;
        else if (fact === childFacts[index]) difference--;
      }
      const lag = (cost - this.#stages[stage]!.cost) / MOVE;
      const lateness = Math.max(lag, lag * TRUST_IN_A_LEAD, -LONGEST_LEAD);
      nearest = Math.min(nearest, DIFFERENCE_WEIGHT * difference + lateness);
    }
    this.#queue.push(node, nearest + FOREIGN_WEIGHT * foreign);
  }
}
