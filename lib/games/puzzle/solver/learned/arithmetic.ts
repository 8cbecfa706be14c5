/** Logarithms in whole numbers, so that a search takes the same course on every machine. */

/** A logit or a term of the ranker has this many steps to 1. */
export const UNIT = 16;
/** A rank that is lower by this much is e times as likely to lead to a win. */
export const NAT = 256 * UNIT;

/** log2(1 + count) in units, with straight lines between the powers of two. */
export function logOf(count: number): number {
  const power = 31 - Math.clz32(count + 1);
  return (power - 1) * UNIT + (((count + 1) * UNIT) >> power);
}

export function signedLogOf(change: number): number {
  return change < 0 ? -logOf(-change) : logOf(change);
}

/** 0, 1, then 2 for 2 and 3, 3 for 4 to 7, and so on up to `most`. */
export function magnitudeOf(count: number, most: number): number {
  return Math.min(most, 32 - Math.clz32(count));
}

/** 0, 1 or 2, for a change that is down, none or up. */
export function trendOf(change: number): number {
  return change < 0 ? 0 : change === 0 ? 1 : 2;
}

const ONE = 1 << 16;
/** e to the power of -1 / UNIT, as a share of `ONE`. */
const STEP_DOWN = 61_565;
/** For each number of units below the largest logit, its share of `ONE`. */
const SHARES: number[] = [];
for (let share = ONE; share > 0; share = Math.floor(share * STEP_DOWN / ONE)) SHARES.push(share);
/** ln 2, as a share of 256. */
const LN_2 = 177;

/** The logarithm of the sum of the exponentials of the first `count`. There is at least one. */
export function logSumOf(logits: Int32Array, count: number): number {
  let largest = logits[0]!;
  for (let index = 1; index < count; index++) largest = Math.max(largest, logits[index]!);
  let sum = 0;
  for (let index = 0; index < count; index++) {
    const below = largest - logits[index]!;
    if (below < SHARES.length) sum += SHARES[below]!;
  }
  return largest + (((logOf((sum >> 8) - 1) - 8 * UNIT) * LN_2 + 128) >> 8);
}
