/**
 * Tuning the ranker by what it is for. A contest shows what wins look like, which is not always what
 * leads to them. So each trial searches a level twice, with all weights moved at random one way and
 * then the other, and steps towards whichever needed fewer nodes.
 */
import type { Random } from "../../lib/core/random.ts";
import type { Position } from "../../lib/games/puzzle/rules/position.ts";
import { Exploration } from "../../lib/games/puzzle/solver/guidance/exploration.ts";
import { HASTY } from "../../lib/games/puzzle/solver/guidance/styles.ts";
import { NAT } from "../../lib/games/puzzle/solver/learned/arithmetic.ts";
import type { Policy } from "../../lib/games/puzzle/solver/learned/policy.ts";
import { Ranker, type RankerWeights } from "../../lib/games/puzzle/solver/learned/ranker.ts";
import { TERM_NAMES } from "../../lib/games/puzzle/solver/learned/terms.ts";
import { problemOf, searchOnce } from "./collect.ts";
import type { Contest } from "./contests.ts";

const NODES = 5000;
/** A lost search counts as so many nodes, and one that is won as these more than it took. */
const NODES_IF_LOST = 2.5 * NODES;
const START_UP_NODES = 100;
/** In nats: what moving one weight does to a typical rival's rank, beside the ancestor's. */
const NUDGE = 0.3;
const MAX_NUDGE = NAT / 16;

/** For each term, how far a trial moves its weight. */
export function nudgesOf(contests: readonly Contest[]): number[] {
  return TERM_NAMES.map((_, term) => {
    let [squares, rivals] = [0, 0];
    for (const { terms } of contests) {
      for (let at = TERM_NAMES.length + term; at < terms.length; at += TERM_NAMES.length) {
        squares += (terms[at]! - terms[term]!) ** 2;
        rivals++;
      }
    }
    return squares === 0 ? 0 : Math.min(MAX_NUDGE, NUDGE * NAT / Math.sqrt(squares / rivals));
  });
}

/** `rate` is the share of a nudge that is kept, if one way halves the nodes of the other. */
export function trial(
  start: Position,
  policy: Policy,
  weights: RankerWeights,
  nudges: readonly number[],
  rate: number,
  random: Random,
): RankerWeights {
  const moves = nudges.map((nudge) => random.chance(0.5) ? nudge : -nudge);
  const style = { ...HASTY, isMirrored: random.chance(0.5) };
  const moved = (share: number): RankerWeights =>
    Object.fromEntries(
      TERM_NAMES.map((name, term) => [name, weights[name]! + share * moves[term]!]),
    );
  function costAt(share: number): number {
    const problem = problemOf(start, NODES);
    const ranker = new Ranker(moved(share));
    searchOnce(problem, new Exploration(problem, style, random, { policy, ranker }));
    return Math.log2(START_UP_NODES + (problem.best ? problem.budget.nodes : NODES_IF_LOST));
  }
  return moved(rate * (costAt(-1) - costAt(1)));
}
