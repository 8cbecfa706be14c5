/** Spending a budget on a better plan. Four ways of finding one take turns. */
import type { Random } from "../../../../core/random.ts";
import { Exploration } from "../guidance/exploration.ts";
import { THRIFTY } from "../guidance/weights.ts";
import type { Problem } from "../search/problem.ts";
import { CheapestFirst } from "./cheapest_first.ts";
import { Polish } from "./polish.ts";
import { Rival } from "./rival.ts";
import { SearchSlot } from "./search_slot.ts";

/** The length of a turn, in nodes. Turns grow, so that changing over wastes little. */
const FIRST_TURN = 300;
const TURN_GROWTH = 1.4;
/** Proofs come quickly or not at all, so their turns are shorter. */
const PROOF_SHARE = 0.2;
/** Small levels are settled by a proof before the turns are this long. */
const FIRST_TURN_WITH_RIVAL = 1000;
const SEARCHES = 4;

/** Gives whether a search ran out of nodes, and so could find nothing better than the best plan. */
export function shorten(problem: Problem, bytes: number, random: Random): boolean {
  const share = bytes / SEARCHES;
  const polish = new Polish(problem, share);
  const rival = new Rival(problem, share, random);
  const thrifty = new SearchSlot(problem, share);
  const proof = new SearchSlot(problem, share);
  proof.begin(new CheapestFirst(problem));
  let isExhausted = false;
  for (let turn = FIRST_TURN; !isExhausted && !problem.budget.isSpent; turn *= TURN_GROWTH) {
    if (thrifty.isEmpty) thrifty.begin(new Exploration(problem, THRIFTY, random));
    isExhausted = polish.exhausts(turn) || thrifty.exhausts(turn) ||
      proof.exhausts(turn * PROOF_SHARE);
    if (!isExhausted && turn >= FIRST_TURN_WITH_RIVAL) rival.run(turn);
  }
  polish.close();
  rival.close();
  thrifty.vacate();
  proof.vacate();
  return isExhausted;
}
