/**
 * Expectimax. Each new tile uses up effort by how unlikely it is, so the search looks furthest
 * along likely lines and on crowded boards. It counts in whole numbers and never reads a clock:
 * the same board always gets the same advice.
 */
import { type Direction, DIRECTIONS } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { type Board, collapsed, valuesOf } from "../rules.ts";
import { boardCost, fillCostTables } from "./cost.ts";
import {
  blankBits,
  countBlanks,
  fillSlideTables,
  pack,
  SIDE,
  slideLeft,
  slideRight,
  transposedBottom,
  transposedTop,
} from "./packed_board.ts";

/** Four units of effort are a halving of the chance that a line of play comes about. */
const EFFORT = 36;
const EFFORT_OF_A_MOVE = 4;
const EFFORT_BY_BLANKS = Int32Array.from(
  { length: 17 },
  (_, blanks) => EFFORT_OF_A_MOVE + Math.round(4 * Math.log2(blanks)),
);
/** A 4 is nine times as rare as a 2. */
const EXTRA_EFFORT_OF_A_FOUR = 13;

/** How much worse than the present board a lost game counts. */
const COST_OF_LOSING = 40_000;

const CACHE_BITS = 16;
/** Four numbers a board: its two halves, `searchStamp` plus the effort spent on it, its cost. */
const cache = new Int32Array(4 << CACHE_BITS);
const LAST_STAMP = 2 ** 30;

/** Grows with each search, which makes older entries too weak to use without clearing them. */
let searchStamp = 0;
let lostCost = 0;

export function checkAdvisable(size: number): void {
  if (size === SIDE) return;
  throw new InputError(
    `The computer plays only on a ${SIDE} x ${SIDE} board, not ${size} x ${size}`,
  );
}

/** The best move on a 4 x 4 board; nothing when the game is over. */
export function bestMove(board: Board): Direction | undefined {
  startSearch(board);
  let best: Direction | undefined;
  let lowest = Infinity;
  for (const direction of DIRECTIONS) {
    // The first move is the model's, so it is right even for tiles too large to pack.
    const next = collapsed(board, direction);
    const cost = next === undefined ? Infinity : expectedCost(...pack(valuesOf(next)), EFFORT);
    if (cost < lowest) [best, lowest] = [direction, cost];
  }
  return best;
}

function startSearch(board: Board): void {
  if (searchStamp === 0) {
    fillSlideTables();
    fillCostTables();
  } else if (searchStamp > LAST_STAMP) {
    cache.fill(0);
    searchStamp = 0;
  }
  searchStamp += EFFORT;
  lostCost = boardCost(...pack(valuesOf(board))) + COST_OF_LOSING;
}

/** The cost of a board that is about to get its new tile. */
function expectedCost(top: number, bottom: number, effort: number): number {
  if (effort <= 0) return boardCost(top, bottom);
  const hash = Math.imul(top ^ Math.imul(bottom, 0x9e37_79b1) ^ (bottom >>> 15), 0x85eb_ca6b);
  const slot = (hash >>> (32 - CACHE_BITS)) << 2;
  const stamp = searchStamp + effort;
  if (cache[slot] === top && cache[slot + 1] === bottom && cache[slot + 2]! >= stamp) {
    return cache[slot + 3]!;
  }
  const cost = averageOverNewTiles(top, bottom, effort);
  cache[slot] = top;
  cache[slot + 1] = bottom;
  cache[slot + 2] = stamp;
  cache[slot + 3] = cost;
  return cost;
}

function averageOverNewTiles(top: number, bottom: number, effort: number): number {
  const blanks = countBlanks(top, bottom);
  const afterTwo = effort - EFFORT_BY_BLANKS[blanks]!;
  const afterFour = afterTwo - EXTRA_EFFORT_OF_A_FOUR;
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
function lowestCost(top: number, bottom: number, effort: number): number {
  return Math.min(
    lowestSideways(top, bottom, effort),
    lowestSideways(transposedTop(top, bottom), transposedBottom(top, bottom), effort),
  );
}

function lowestSideways(top: number, bottom: number, effort: number): number {
  let lowest = lostCost;
  let nextTop = slideLeft(top);
  let nextBottom = slideLeft(bottom);
  if (nextTop !== top || nextBottom !== bottom) {
    lowest = Math.min(lowest, expectedCost(nextTop, nextBottom, effort));
  }
  nextTop = slideRight(top);
  nextBottom = slideRight(bottom);
  if (nextTop !== top || nextBottom !== bottom) {
    lowest = Math.min(lowest, expectedCost(nextTop, nextBottom, effort));
  }
  return lowest;
}
