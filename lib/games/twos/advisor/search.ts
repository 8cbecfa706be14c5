/**
 * Expectimax on a board of any size. It counts in whole numbers and never reads a clock, so the
 * same board and effort always get the same advice.
 */
import { type Direction, DIRECTIONS } from "../../../core/grid.ts";
import type { Board } from "../rules/moves.ts";
import { EFFORTS } from "./limits.ts";
import { DEPTH_OF_A_TWO, EXTRA_DEPTH_OF_A_FOUR, type Judge, plainJudge } from "./judge.ts";
import { fillTables, SIDE } from "./packed_board.ts";
import { PACKED_REACH, packedJudge } from "./packed_search.ts";
import { type Ranks, ranksOf, slide } from "./ranks.ts";

/** Work that pauses every millisecond or so, for whoever runs it to attend to keys. */
export type Sliced<T> = Generator<void, T>;

interface Option {
  readonly direction: Direction;
  /** Before the new tile. */
  readonly ranks: Ranks;
}

const WORK_OF_A_SLICE = 10_000;
/** A move is dropped if a search that is this much shallower puts it `MARGIN` behind the best. */
const SHALLOWER = 12;
const MARGIN = 400;
/** Of more blanks than this, an even spread stands for all. */
const MOST_BLANKS = 8;

/** The best move; nothing when the game is over. Searches share a cache: run one at a time. */
export function* searchBestMove(board: Board, effort: number): Sliced<Direction | undefined> {
  const size = board.length;
  const ranks = ranksOf(board);
  if (size === SIDE) yield* fillTables();
  const judge = size === SIDE ? packedJudge(ranks) : plainJudge(ranks, size);
  return yield* new Search(size, judge).bestMove(ranks, depthFor(ranks, size, effort));
}

/** `searchBestMove` without the pauses. */
export function bestMove(board: Board, effort: number = EFFORTS.min): Direction | undefined {
  const search = searchBestMove(board, effort);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

class Search {
  readonly #size: number;
  readonly #judge: Judge;
  readonly #known = new Map<string, { depth: number; cost: number }>();
  #pauseAt = WORK_OF_A_SLICE;

  constructor(size: number, judge: Judge) {
    this.#size = size;
    this.#judge = judge;
  }

  *bestMove(ranks: Ranks, depth: number): Sliced<Direction | undefined> {
    const options = yield* this.#promising(this.#options(ranks), depth, MARGIN);
    if (options.length < 2) return options[0]?.direction;
    const costs = yield* this.#costs(options, depth);
    return options[costs.indexOf(Math.min(...costs))]!.direction;
  }

  #options(ranks: Ranks): Option[] {
    const options: Option[] = [];
    for (const direction of DIRECTIONS) {
      const slid = slide(ranks, this.#size, direction);
      if (slid) options.push({ direction, ranks: slid });
    }
    return options;
  }

  /** Those that deserve a search to `depth`. The shallower a look, the less it is trusted. */
  *#promising(all: Option[], depth: number, margin: number): Sliced<Option[]> {
    if (all.length < 2 || depth <= this.#judge.reach) return all;
    const options = yield* this.#promising(all, depth - SHALLOWER, 2 * margin);
    if (options.length < 2) return options;
    const costs = yield* this.#costs(options, depth - SHALLOWER);
    const limit = Math.min(...costs) + margin;
    return options.filter((_, index) => costs[index]! <= limit);
  }

  *#costs(options: readonly Option[], depth: number): Sliced<number[]> {
    const judge = this.#judge;
    const costs: number[] = [];
    for (const { ranks } of options) {
      if (depth <= judge.reach) costs.push(judge.cost(ranks, depth));
      else costs.push(yield* this.#expectedCost(ranks, depth));
      if (judge.work() >= this.#pauseAt) {
        this.#pauseAt = judge.work() + WORK_OF_A_SLICE;
        yield;
      }
    }
    return costs;
  }

  /** The average over the places and values of the new tile. */
  *#expectedCost(ranks: Ranks, depth: number): Sliced<number> {
    const key = String.fromCharCode(...ranks);
    const known = this.#known.get(key);
    if (known && known.depth >= depth) return known.cost;
    const blanks = [...ranks.keys()].filter((cell) => ranks[cell] === 0);
    const tried = Math.min(blanks.length, MOST_BLANKS);
    const afterTwo = depth - DEPTH_OF_A_TWO[blanks.length]!;
    let sum = 0;
    for (let index = 0; index < tried; index++) {
      const cell = blanks[Math.floor((index + 0.5) * blanks.length / tried)]!;
      sum += 9 * (yield* this.#lowestCost(ranks.with(cell, 1), afterTwo));
      sum += yield* this.#lowestCost(ranks.with(cell, 2), afterTwo - EXTRA_DEPTH_OF_A_FOUR);
    }
    const cost = Math.floor(sum / (10 * tried));
    this.#known.set(key, { depth, cost });
    return cost;
  }

  *#lowestCost(ranks: Ranks, depth: number): Sliced<number> {
    const options = yield* this.#promising(this.#options(ranks), depth, MARGIN);
    return Math.min(this.#judge.lostCost, ...yield* this.#costs(options, depth));
  }
}

/** On 4 x 4, by effort: the depth that each large tile adds. */
const DEPTH_PER_LARGE_TILE = [0, 2, 3.5, 5, 6.5];
/** The rank of 128. */
const LARGE_RANK = 7;
/** So many large tiles leave room to spare. */
const HARMLESS_TILES = 2;

/** On other sizes: the depth at effort 1, and what each further effort adds. */
const SMALL_BOARD = { first: 20, step: 5 };
const LARGE_BOARD = { first: 16, step: 3 };

function depthFor(ranks: Ranks, size: number, effort: number): number {
  if (size !== SIDE) {
    const { first, step } = size < SIDE ? SMALL_BOARD : LARGE_BOARD;
    return first + step * (effort - 1);
  }
  // Games are lost where many different large tiles wait to join, so the time goes there.
  const large = new Set(ranks.filter((rank) => rank >= LARGE_RANK)).size;
  const crowding = Math.max(1, large - HARMLESS_TILES);
  return PACKED_REACH + Math.round(crowding * DEPTH_PER_LARGE_TILE[effort - 1]!);
}
