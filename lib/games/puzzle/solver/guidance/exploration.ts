/** The order that finds a solution: what is new, and what clears the route to a flag. */
import type { Random } from "../../../../core/random.ts";
import { BOARD_SIDE, type Cell } from "../../rules/board.ts";
import { BLOCK, isObject } from "../../rules/pieces.ts";
import { type Cost, layoutHash, MOVE } from "../moves/actions.ts";
import { type Bitboard, cellsApart } from "../moves/bitboard.ts";
import { type Changes, FACT_COUNT, factOf } from "../moves/changes.ts";
import { cellCount, lowestBit } from "../moves/rows.ts";
import { PagedMemory } from "../search/paged_memory.ts";
import type { Wandering } from "../search/frontier.ts";
import type { Problem } from "../search/problem.ts";
import type { Expansion, Shortcut, Strategy } from "../search/strategy.ts";
import { type Milestone, Milestones } from "./milestones.ts";
import { Novelty } from "./novelty.ts";
import type { RelaxedPlan } from "./relaxed_plan.ts";
import { RouteCache } from "./route_cache.ts";
import type { RouteHints } from "./route_hints.ts";
import type { Weights } from "./weights.ts";

/** Cells beyond which an object counts as no further from the last one, and from the obstacle. */
const FAR_FROM_LAST = 8;
const FAR_FROM_OBSTACLE = 12;

const RANKS_A_UNIT = 1024;
const TIE_BREAK_MASK = 15;

export class Exploration implements Strategy {
  readonly costsMatter: boolean;
  readonly memory = new PagedMemory();
  readonly wandering: Wandering | undefined;
  /** The node's work, anti-tanks and water. Whatever changes them looks like progress. */
  group = 0;
  readonly #weights: Weights;
  readonly #routes: RouteCache;
  readonly #milestones: Milestones;
  readonly #novelty: Novelty;
  readonly #progress = new PlanProgress();
  readonly #salt: number;
  // Of the node being expanded.
  #expansion!: Expansion;
  #hints!: RouteHints;
  #parentRank = 0;
  /** Children that differ only in the tank's cell come one after another, and are counted once. */
  #lastLayout = 0;
  #lastRank = 0;

  constructor(problem: Problem, weights: Weights, random: Random) {
    this.costsMatter = weights.thrift > 0;
    this.wandering = weights.wandering > 0 ? { share: weights.wandering, random } : undefined;
    this.#weights = weights;
    this.#routes = new RouteCache(problem.start);
    this.#milestones = new Milestones(problem, this.#routes);
    this.#novelty = new Novelty(weights, this.memory);
    this.#salt = random.integer(0, TIE_BREAK_MASK);
  }

  /** A route is too slow to find for every child, so children are judged by their parent's. */
  enter(expansion: Expansion): Shortcut | undefined {
    const { board, reach } = this.#expansion = expansion;
    const { antiTanks, waterCells } = board;
    const weights = this.#weights;
    const { work } = this.#hints = this.#routes.hintsFor(reach);
    this.group = (work << 18) | (antiTanks << 9) | waterCells;
    const milestone = this.#milestones.enter(expansion, work, this.group);
    const { shortcut } = this.#milestones;
    // Trimming has had the cache look elsewhere.
    if (milestone.node === expansion.node) this.#hints = this.#routes.hintsFor(reach);
    this.#progress.enter(board, milestone);
    const { onPlan, offPlan } = this.#progress;
    const left = weights.work * work + weights.water * waterCells + weights.antiTank * antiTanks;
    const tidiness = weights.onPlan * onPlan - weights.offPlan * offPlan +
      weights.room * Math.log2(1 + cellCount(reach.rows));
    const familiarity = this.#novelty.enter(board, this.group, milestone.node, onPlan);
    const rank = left - tidiness + familiarity + (shortcut ? weights.untrimmed : 0);
    this.#parentRank = (rank * RANKS_A_UNIT) | 0;
    return shortcut;
  }

  rank(changes: Changes, _tank: Cell, cost: Cost): number {
    if (changes.low !== this.#lastLayout) {
      const rank = this.#novelty.add(changes) - this.#promise(changes) + this.#remoteness(changes);
      this.#lastRank = ((rank * RANKS_A_UNIT) | 0) + ((changes.high ^ this.#salt) & TIE_BREAK_MASK);
      this.#lastLayout = changes.low;
    }
    const costRank = (this.#weights.thrift * cost * (RANKS_A_UNIT / MOVE)) | 0;
    return this.#parentRank + this.#lastRank + costRank;
  }

  #promise(changes: Changes): number {
    const { board } = this.#expansion;
    const weights = this.#weights;
    const { spareBlocks } = this.#routes;
    const { from, to, low } = changes;
    let promise = this.#progress.advances(changes, board) ? weights.planned : 0;
    if (this.#hints.clearsRoute(changes)) promise += weights.clearing;
    if (this.#hints.bringsBlockNearer(changes, board)) promise += weights.bridging;
    if (this.#milestones.wasNeeded(low ^ layoutHash(board.position, 0))) promise += weights.needed;
    if (board.pieces[from] === BLOCK && spareBlocks.isLive(from) && !spareBlocks.isLive(to)) {
      promise -= weights.wastedBlock;
    }
    return promise;
  }

  /** People work on one thing at a time, near what is in their way. */
  #remoteness({ from, to }: Changes): number {
    const { lastObject } = this.#expansion;
    const { obstacle } = this.#hints;
    const weights = this.#weights;
    const fromLast = Math.min(FAR_FROM_LAST, cellsApart(from, lastObject));
    const fromObstacle = cellsApart(to, obstacle);
    return weights.fromLast * fromLast + (fromLast > 0 ? weights.otherObject : 0) +
      weights.fromObstacle * Math.min(FAR_FROM_OBSTACLE, fromObstacle) +
      weights.receding * Math.sign(fromObstacle - cellsApart(from, obstacle));
  }
}

/** How a board, and a change to it, stand to the relaxed plan of the last milestone. */
class PlanProgress {
  /** Of the cells changed since the milestone, those that are as the plan wants them. */
  onPlan = 0;
  /** The objects that have come to any other. */
  offPlan = 0;
  /** For each fact, its place in the relaxed plan from 1, or else 0. */
  readonly #places = new Uint16Array(FACT_COUNT);
  #plan: RelaxedPlan = [];

  enter({ pieces, changed }: Bitboard, milestone: Milestone): void {
    if (milestone.plan !== this.#plan) this.#follow(milestone.plan);
    this.onPlan = this.offPlan = 0;
    for (let y = 0; y < BOARD_SIDE; y++) {
      for (let rest = changed[y]!; rest !== 0; rest &= rest - 1) {
        const cell = y * BOARD_SIDE + lowestBit(rest);
        const piece = pieces[cell]!;
        if (piece === milestone.pieces[cell]) continue;
        if (this.#places[factOf(cell, piece)] !== 0) this.onPlan++;
        else if (isObject(piece)) this.offPlan++;
      }
    }
  }

  /** Whether it leaves the board further along the relaxed plan. */
  advances({ cells, pieces, count }: Changes, board: Bitboard): boolean {
    let gain = 0;
    for (let index = 0; index < count; index++) {
      const cell = cells[index]!;
      gain += this.#places[factOf(cell, pieces[index]!)]! -
        this.#places[factOf(cell, board.pieces[cell]!)]!;
    }
    return gain > 0;
  }

  #follow(plan: RelaxedPlan): void {
    for (const fact of this.#plan) this.#places[fact] = 0;
    for (let index = 0; index < plan.length; index++) this.#places[plan[index]!] = index + 1;
    this.#plan = plan;
  }
}
