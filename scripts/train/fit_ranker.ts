/** Fitting the ranker: a softmax over each contest, by Adam. */
import type { Random } from "../../lib/core/random.ts";
import { NAT, UNIT } from "../../lib/games/puzzle/solver/learned/arithmetic.ts";
import type { RankerWeights } from "../../lib/games/puzzle/solver/learned/ranker.ts";
import { TERM_NAMES } from "../../lib/games/puzzle/solver/learned/terms.ts";
import type { Contest } from "./contests.ts";
import { shuffled } from "./shuffled.ts";

const TERMS = TERM_NAMES.length;
const STEPS = 1200;
const BATCH = 128;
const RATE = 0.03;
const L2 = 0.008;
const MOMENTUM = 0.9;
const SMOOTHING = 0.99;

export function fitRanker(contests: readonly Contest[], random: Random): RankerWeights {
  const order = shuffled(contests, random);
  const weights = new Float64Array(TERMS);
  const means = new Float64Array(TERMS);
  const squares = new Float64Array(TERMS);
  for (let step = 0, next = 0; step < STEPS && order.length > 0; step++) {
    const gradient = weights.map((weight) => L2 * weight * BATCH);
    for (let count = 0; count < BATCH; count++) {
      addGradient(order[next++ % order.length]!, weights, gradient);
    }
    gradient.forEach((slope, term) => {
      means[term] = MOMENTUM * means[term]! + (1 - MOMENTUM) * slope;
      squares[term] = SMOOTHING * squares[term]! + (1 - SMOOTHING) * slope * slope;
      weights[term]! -= RATE * (1 - step / STEPS) * means[term]! /
        (Math.sqrt(squares[term]!) + 1e-9);
    });
  }
  return Object.fromEntries(
    TERM_NAMES.map((name, term) => [name, Math.round(weights[term]! * NAT / UNIT)]),
  );
}

function sharesOf({ terms, offsets }: Contest, weights: Float64Array): number[] {
  const logits = Array.from(offsets, (offset, child) => {
    let rank = 0;
    for (let term = 0, at = child * TERMS; term < TERMS; term++) {
      rank += weights[term]! * terms[at++]!;
    }
    return offset - rank / UNIT;
  });
  const largest = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp(logit - largest));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

function addGradient(contest: Contest, weights: Float64Array, gradient: Float64Array): void {
  const { terms } = contest;
  sharesOf(contest, weights).forEach((share, child) => {
    const slope = ((child === 0 ? 1 : 0) - share) / UNIT;
    for (let term = 0, at = child * TERMS; term < TERMS; term++) {
      gradient[term]! += slope * terms[at++]!;
    }
  });
}
