/** Planning in a world where nothing is ever undone, so that whatever was true once stays true. */
import { Heap } from "../search/heap.ts";

/** A number for something that can become true. */
export type Goal = number;
export type Rule = number;

/** A need that is met already. */
export const MET: Goal = -1;
const NEEDS = 3;
const UNMET = 0x3fff_ffff;

export class Relaxation {
  readonly #cost: Int32Array;
  /** The cheapest rule that achieves each goal. */
  readonly #achiever: Int32Array;
  /** For each goal, a linked list of the places in `#needs` that name it. */
  readonly #firstUse: Int32Array;
  readonly #nextUse: Int32Array;
  readonly #needs: Int32Array;
  readonly #effect: Int32Array;
  readonly #ruleCost: Int32Array;
  readonly #unmetNeeds: Uint8Array;
  readonly #queue = new Heap();
  #rules = 0;

  constructor(goals: number, maxRules: number) {
    this.#cost = new Int32Array(goals);
    this.#achiever = new Int32Array(goals);
    this.#firstUse = new Int32Array(goals);
    this.#nextUse = new Int32Array(NEEDS * maxRules);
    this.#needs = new Int32Array(NEEDS * maxRules);
    this.#effect = new Int32Array(maxRules);
    this.#ruleCost = new Int32Array(maxRules);
    this.#unmetNeeds = new Uint8Array(maxRules);
  }

  clear(): void {
    this.#cost.fill(UNMET);
    this.#firstUse.fill(-1);
    this.#rules = this.#queue.size = 0;
  }

  /** `effect` follows, at a cost, once all its needs are met. */
  add(effect: Goal, cost: number, first = MET, second = MET, third = MET): Rule {
    const rule = this.#rules++;
    this.#effect[rule] = effect;
    this.#ruleCost[rule] = cost;
    this.#unmetNeeds[rule] = this.#link(NEEDS * rule, first) +
      this.#link(NEEDS * rule + 1, second) +
      this.#link(NEEDS * rule + 2, third);
    if (this.#unmetNeeds[rule] === 0) this.#apply(rule);
    return rule;
  }

  /** The rules that lead to a goal, each after those that it needs. None if it is out of reach. */
  planFor(goal: Goal): Rule[] {
    const queue = this.#queue;
    while (queue.size > 0 && queue.top !== goal) {
      const met = queue.pop();
      for (let use = this.#firstUse[met]!; use >= 0; use = this.#nextUse[use]!) {
        const rule = (use / NEEDS) | 0;
        this.#ruleCost[rule]! += this.#cost[met]!;
        if (--this.#unmetNeeds[rule]! === 0) this.#apply(rule);
      }
      this.#firstUse[met] = -1;
    }
    const plan = new Set<Rule>();
    if (this.#cost[goal] !== UNMET) this.#collect(goal, plan);
    return [...plan];
  }

  effectOf(rule: Rule): Goal {
    return this.#effect[rule]!;
  }

  needsOf(rule: Rule): Int32Array {
    return this.#needs.subarray(NEEDS * rule, NEEDS * (rule + 1));
  }

  #link(use: number, need: Goal): number {
    this.#needs[use] = need;
    if (need === MET) return 0;
    this.#nextUse[use] = this.#firstUse[need]!;
    this.#firstUse[need] = use;
    return 1;
  }

  #apply(rule: Rule): void {
    const effect = this.#effect[rule]!;
    // Needs are summed as if they shared no work, so a long chain can outgrow a word.
    const cost = Math.min(this.#ruleCost[rule]!, UNMET >> 1);
    if (cost >= this.#cost[effect]!) return;
    this.#cost[effect] = cost;
    this.#achiever[effect] = rule;
    this.#queue.push(effect, cost);
  }

  #collect(goal: Goal, plan: Set<Rule>): void {
    if (goal === MET || plan.has(this.#achiever[goal]!)) return;
    const rule = this.#achiever[goal]!;
    for (let need = 0; need < NEEDS; need++) this.#collect(this.#needs[NEEDS * rule + need]!, plan);
    plan.add(rule);
  }
}
