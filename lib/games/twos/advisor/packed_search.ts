/** The last few moves of a search on 4 x 4, where nearly all its time goes. It prunes nothing. */
import { COST_OF_LOSING, DEPTH_OF_A_TWO, EXTRA_DEPTH_OF_A_FOUR, type Judge } from "./judge.ts";
import {
  blankBits,
  countBlanks,
  pack,
  packedCost,
  slideLeft,
  slideRight,
  transposedBottom,
  transposedTop,
} from "./packed_board.ts";
import type { Ranks } from "./ranks.ts";

export const PACKED_REACH = 36;

const CACHE_BITS = 16;
/** Four numbers a board: its two halves, `searchStamp` plus its depth, its cost. */
const cache = new Int32Array(4 << CACHE_BITS);
const LAST_STAMP = 2 ** 30;

/** Grows with each search, which makes older entries too weak to use without clearing them. */
let searchStamp = 0;
let lostCost = 0;
let work = 0;

/** The judge for one search from `start`. It takes over the cache from the one before. */
export function packedJudge(start: Ranks): Judge {
  if (searchStamp > LAST_STAMP) {
    cache.fill(0);
    searchStamp = 0;
  }
  searchStamp += PACKED_REACH;
  lostCost = packedCost(...pack(start)) + COST_OF_LOSING;
  work = 0;
  return {
    reach: PACKED_REACH,
    lostCost,
    cost: (ranks, depth) => expectedCost(...pack(ranks), depth),
    work: () => work,
  };
}

/** The cost of a board that is about to get its new tile. */
function expectedCost(top: number, bottom: number, depth: number): number {
  if (depth <= 0) return packedCost(top, bottom);
  const hash = Math.imul(top ^ Math.imul(bottom, 0x9e37_79b1) ^ (bottom >>> 15), 0x85eb_ca6b);
  const slot = (hash >>> (32 - CACHE_BITS)) << 2;
  const stamp = searchStamp + depth;
  if (cache[slot] === top && cache[slot + 1] === bottom && cache[slot + 2]! >= stamp) {
    return cache[slot + 3]!;
  }
  const cost = averageOverNewTiles(top, bottom, depth);
  cache[slot] = top;
  cache[slot + 1] = bottom;
  cache[slot + 2] = stamp;
  cache[slot + 3] = cost;
  return cost;
}

function averageOverNewTiles(top: number, bottom: number, depth: number): number {
  const blanks = countBlanks(top, bottom);
  work += blanks;
  const afterTwo = depth - DEPTH_OF_A_TWO[blanks]!;
  const afterFour = afterTwo - EXTRA_DEPTH_OF_A_FOUR;
  let sum = 0;
  for (let bits = blankBits(top); bits !== 0; bits &= bits - 1) {
    const two = bits & -bits;
    sum += 9 * lowestCost(top | two, bottom, afterTwo) +
      lowestCost(top | (two << 1), bottom, afterFour);
  }
  for (let bits = blankBits(bottom); bits !== 0; bits &= bits - 1) {
    const two = bits & -bits;
    sum += 9 * lowestCost(top, bottom | two, afterTwo) +
      lowestCost(top, bottom | (two << 1), afterFour);
  }
  return (sum / (10 * blanks)) | 0;
}

/** A board costs the same transposed, so up and down are left and right with no turning back. */
function lowestCost(top: number, bottom: number, depth: number): number {
  return Math.min(
    lowestSideways(top, bottom, depth),
    lowestSideways(transposedTop(top, bottom), transposedBottom(top, bottom), depth),
  );
}

function lowestSideways(top: number, bottom: number, depth: number): number {
  let lowest = lostCost;
  let nextTop = slideLeft(top);
  let nextBottom = slideLeft(bottom);
  if (nextTop !== top || nextBottom !== bottom) {
    lowest = Math.min(lowest, expectedCost(nextTop, nextBottom, depth));
  }
  nextTop = slideRight(top);
  nextBottom = slideRight(bottom);
  if (nextTop !== top || nextBottom !== bottom) {
    lowest = Math.min(lowest, expectedCost(nextTop, nextBottom, depth));
  }
  return lowest;
}
