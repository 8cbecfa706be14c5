/** Spending a budget on a better plan. Each new best is revised, and three searches take turns. */
import type { Random } from "../../../../core/random.ts";
import { Exploration } from "../guidance/exploration.ts";
import { THRIFTY } from "../guidance/style.ts";
import type { Plan, Problem } from "../search/problem.ts";
import { Search } from "../search/search.ts";
import type { Strategy } from "../search/strategy.ts";
import { CheapestFirst } from "./cheapest_first.ts";
import { Revision } from "./revision.ts";
import { Vicinity } from "./vicinity.ts";

/** The length of a turn, in nodes. Turns grow, so that restarting wastes little. */
const FIRST_TURN = 300;
const TURN_GROWTH = 1.4;
/** Proofs come quickly or not at all, so their turns are shorter. */
const PROOF_SHARE = 0.15;
const SEARCHES = 3;

/** A place for one search after another. */
class Seat {
  #search: Search | undefined;

  constructor(readonly problem: Problem, readonly bytes: number) {}

  get isEmpty(): boolean {
    return this.#search === undefined;
  }

  begin(strategy: Strategy): void {
    this.vacate();
    this.#search = new Search(this.problem, strategy, this.bytes);
  }

  /** Gives whether the search ran out of nodes. One that has filled its memory leaves. */
  exhausts(nodes: number): boolean {
    const stop = this.#search?.run(nodes);
    if (stop === "full") this.vacate();
    return stop === "exhausted";
  }

  vacate(): void {
    this.#search?.close();
    this.#search = undefined;
  }
}

/** Gives whether a search ran out of nodes, and so could find nothing better than the best plan. */
export function shorten(problem: Problem, bytes: number, random: Random): boolean {
  const nearby = new Seat(problem, bytes / SEARCHES);
  const afresh = new Seat(problem, bytes / SEARCHES);
  const proof = new Seat(problem, bytes / SEARCHES);
  proof.begin(new CheapestFirst(problem));
  let revised: Plan | undefined;
  let isExhausted = false;
  for (let turn = FIRST_TURN; !isExhausted && !problem.budget.isSpent;) {
    if (problem.best !== revised) {
      const revision = new Revision(problem, problem.best!);
      revision.trim();
      revision.reorder();
      revised = problem.best;
      nearby.begin(new Vicinity(revision.stages));
    } else {
      turn *= TURN_GROWTH;
    }
    isExhausted = nearby.exhausts(turn);
    if (isExhausted || problem.best !== revised) continue;
    if (afresh.isEmpty) afresh.begin(new Exploration(problem, THRIFTY, random));
    isExhausted = afresh.exhausts(turn) || proof.exhausts(turn * PROOF_SHARE);
  }
  for (const seat of [nearby, afresh, proof]) seat.vacate();
  return isExhausted;
}
