/** Spending a budget on a better plan. Each new best is revised, and three searches take turns. */
import type { Random } from "../../../core/random.ts";
import type { Plan } from "./actions.ts";
import { CheapestFirst } from "./cheapest_first.ts";
import { Exploration } from "./exploration.ts";
import type { Problem } from "./problem.ts";
import { Revision } from "./revision.ts";
import { Search } from "./search.ts";
import { THRIFTY } from "./style.ts";
import { Vicinity } from "./vicinity.ts";

/** The length of a turn, in nodes. Turns grow, so that restarting wastes little. */
const FIRST_TURN = 300;
const TURN_GROWTH = 1.4;
/** Proofs come quickly or not at all, so their turns are shorter. */
const PROOF_SHARE = 0.15;
const SEARCHES = 3;

/** Gives whether the problem's best plan has been proved the best there is. */
export function shorten(problem: Problem, bytes: number, random: Random): boolean {
  const share = bytes / SEARCHES;
  let proof: Search | undefined = new Search(problem, new CheapestFirst(problem), share);
  let afresh: Search | undefined;
  let nearby: Search | undefined;
  let revised: Plan | undefined;
  for (let turn = FIRST_TURN; !problem.budget.isSpent;) {
    if (problem.best !== revised) {
      const revision = new Revision(problem, problem.best!);
      revision.trim();
      revision.reorder();
      revised = problem.best;
      nearby = new Search(problem, new Vicinity(revision.stages), share);
    } else {
      turn *= TURN_GROWTH;
    }
    const near = nearby?.run(turn);
    if (near === "exhausted") return true;
    if (near === "full") nearby = undefined;
    if (problem.best !== revised) continue;

    afresh ??= new Search(problem, new Exploration(problem.start, THRIFTY, random), share);
    const far = afresh.run(turn);
    if (far === "exhausted") return true;
    if (far === "full") afresh = undefined;

    const proved = proof?.run(turn * PROOF_SHARE);
    if (proved === "exhausted") return true;
    if (proved === "full") proof = undefined;
  }
  return false;
}
