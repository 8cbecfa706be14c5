/** Spending a budget on a better plan. Four ways of finding one take turns. */
import type { Random } from "../../../../core/random.ts";
import type { Cell } from "../../rules/board.ts";
import { Exploration } from "../guidance/exploration.ts";
import { HASTY, THRIFTY, varied } from "../guidance/styles.ts";
import type { Cost } from "../moves/actions.ts";
import type { Changes } from "../moves/changes.ts";
import { type Plan, Problem } from "../search/problem.ts";
import { Search } from "../search/search.ts";
import type { Strategy } from "../search/strategy.ts";
import { NearPlanFirst } from "./near_plan_first.ts";
import { PlanRewriter } from "./plan_rewriter.ts";

/** The length of a turn, in nodes. Turns grow, so that changing over wastes little. */
const FIRST_TURN = 300;
const TURN_GROWTH = 1.4;
/** Proofs come quickly or not at all, so their turns are shorter. */
const PROOF_SHARE = 0.2;
/** Small levels are settled by a proof before the turns are this long. */
const FIRST_TURN_WITH_RESTARTS = 1000;
const SEARCHES = 4;

/** Gives whether a search was exhausted, which proves that no plan is better than the best. */
export function shorten(problem: Problem, bytes: number, random: Random): boolean {
  const share = bytes / SEARCHES;
  const polisher = new Polisher(problem, share);
  const restarts = new Restarts(problem, share, random);
  const thrifty = new SearchSlot(problem, share);
  const proof = new SearchSlot(problem, share);
  proof.begin(new CheapestFirst(problem));
  let isExhausted = false;
  for (let turn = FIRST_TURN; !isExhausted && !problem.budget.isSpent; turn *= TURN_GROWTH) {
    if (thrifty.isEmpty) thrifty.begin(new Exploration(problem, THRIFTY, random));
    isExhausted = polisher.run(turn) || thrifty.run(turn) ||
      proof.run(turn * PROOF_SHARE);
    if (!isExhausted && turn >= FIRST_TURN_WITH_RESTARTS) restarts.run(turn);
  }
  polisher.close();
  restarts.close();
  thrifty.close();
  proof.close();
  return isExhausted;
}

/** In nodes. A search that has found a better plan gives way to one around that plan. */
const STRETCH = 300;
/** Each action is held with its position, and a longer plan would outlast any budget. */
const MAX_ACTIONS = 10_000;

/** Improving a problem's best plan by what lies near it. */
export class Polisher {
  readonly #problem: Problem;
  readonly #slot: SearchSlot;
  #rewritten: Plan | undefined = undefined;

  constructor(problem: Problem, bytes: number) {
    this.#problem = problem;
    this.#slot = new SearchSlot(problem, bytes);
  }

  /** Goes on until `patience` nodes in a row bring nothing. Gives whether it is exhausted. */
  run(patience: number): boolean {
    const problem = this.#problem;
    if (problem.best!.actions.length > MAX_ACTIONS) return false;
    for (let idle = 0; idle < patience && !problem.budget.isSpent; idle += STRETCH) {
      if (problem.best !== this.#rewritten) this.#rewrite();
      if (this.#slot.run(STRETCH)) return true;
      if (problem.best !== this.#rewritten) idle = -STRETCH;
    }
    return false;
  }

  close(): void {
    this.#slot.close();
  }

  #rewrite(): void {
    const rewriter = new PlanRewriter(this.#problem, this.#problem.best!);
    rewriter.trim();
    rewriter.reorder();
    this.#rewritten = this.#problem.best;
    this.#slot.begin(new NearPlanFirst(rewriter.stages));
  }
}

/** In nodes, for polishing the plan of a restart. */
const RESTART_PATIENCE = 1500;

/**
 * Starting over, unaware of the best plan. Polishing cannot change the idea of a plan, and one with
 * a better idea is usually the longer until it has been polished too.
 */
class Restarts {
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
      const isExhausted = slot.run(pauseAt - budget.nodes);
      if (!isExhausted && !slot.isEmpty && !slot.problem.best) return;
      this.close();
      if (!slot.problem.best) return;
      const polisher = new Polisher(slot.problem, this.#bytes);
      polisher.run(RESTART_PATIENCE);
      polisher.close();
      const { actions, cost } = slot.problem.best;
      if (cost < this.#problem.bound) this.#problem.offer(actions);
    }
  }

  close(): void {
    this.#slot?.close();
    this.#slot = undefined;
  }

  #begin(): SearchSlot {
    const { start, budget } = this.#problem;
    const random = this.#random;
    const slot = new SearchSlot(new Problem(start, budget, () => {}), this.#bytes);
    const style = varied(random.pick([HASTY, THRIFTY]), random);
    slot.begin(new Exploration(slot.problem, style, random));
    return slot;
  }
}

/** The order of A*: slow to find a plan, but the soonest to prove that none is better. */
class CheapestFirst implements Strategy {
  readonly costsMatter = true;
  readonly #problem: Problem;

  constructor(problem: Problem) {
    this.#problem = problem;
  }

  enter(): void {}

  rank(_changes: Changes, tank: Cell, cost: Cost): number {
    return cost + this.#problem.leastCostFrom(tank);
  }
}

/** A place for one search after another. */
class SearchSlot {
  #search: Search | undefined;

  constructor(readonly problem: Problem, readonly bytes: number) {}

  get isEmpty(): boolean {
    return this.#search === undefined;
  }

  begin(strategy: Strategy): void {
    this.close();
    this.#search = new Search(this.problem, strategy, this.bytes);
  }

  /** Gives whether the search is exhausted. One that has filled its memory is closed. */
  run(nodes: number): boolean {
    const stop = this.#search?.run(nodes);
    if (stop === "full") this.close();
    return stop === "exhausted";
  }

  close(): void {
    this.#search?.close();
    this.#search = undefined;
  }
}
