/** The order that finds a solution: what is new, and what clears the route to a flag. */
import type { Random } from "../../../../core/random.ts";
import type { Cell } from "../../rules/board.ts";
import { BLOCK } from "../../rules/pieces.ts";
import { type Cost, layoutHash, MOVE } from "../moves/actions.ts";
import { cellsApart } from "../moves/board.ts";
import type { Changes } from "../moves/changes.ts";
import { Arena } from "../search/arena.ts";
import type { Wandering } from "../search/frontier.ts";
import type { Problem } from "../search/problem.ts";
import type { Expansion, Shortcut, Strategy } from "../search/strategy.ts";
import { Milestones } from "./milestones.ts";
import { Novelty } from "./novelty.ts";
import type { Outlook } from "./outlook.ts";
import { Scout } from "./scout.ts";
import { Steps } from "./steps.ts";
import type { Style } from "./style.ts";

/** Cells beyond which an object counts as no further from the last one, and from the obstacle. */
const FAR_FROM_LAST = 8;
const FAR_FROM_OBSTACLE = 12;

const RANKS_A_UNIT = 1024;
const TIE_BREAK_MASK = 15;

export class Exploration implements Strategy {
  readonly costsMatter: boolean;
  readonly arena = new Arena();
  readonly wandering: Wandering | undefined;
  /** The node's work, anti-tanks and water. Whatever changes them looks like progress. */
  group = 0;
  readonly #style: Style;
  readonly #scout: Scout;
  readonly #milestones: Milestones;
  readonly #novelty: Novelty;
  readonly #steps = new Steps();
  readonly #salt: number;
  // Of the node being expanded.
  #expansion!: Expansion;
  #outlook!: Outlook;
  #parentRank = 0;
  /** Children that differ only in the tank's cell come one after another, and are counted once. */
  #lastLayout = 0;
  #lastRank = 0;

  constructor(problem: Problem, style: Style, random: Random) {
    this.costsMatter = style.thrift > 0;
    this.wandering = style.wandering > 0 ? { share: style.wandering, random } : undefined;
    this.#style = style;
    this.#scout = new Scout(problem.start);
    this.#milestones = new Milestones(problem, this.#scout);
    this.#novelty = new Novelty(style, this.arena);
    this.#salt = random.integer(0, TIE_BREAK_MASK);
  }

  /** A route is too dear to find for every child, so children are judged by their parent's. */
  enter(expansion: Expansion): Shortcut | undefined {
    const { board, reach } = this.#expansion = expansion;
    const { antiTanks, waterCells } = board;
    const style = this.#style;
    const { work } = this.#outlook = this.#scout.outlookOf(reach);
    this.group = (work << 18) | (antiTanks << 9) | waterCells;
    const { node, sketch } = this.#milestones.enter(expansion, work, this.group);
    const { shortcut } = this.#milestones;
    // Trimming has had the scout look elsewhere.
    if (node === expansion.node) this.#outlook = this.#scout.outlookOf(reach);
    this.#steps.follow(sketch);
    const rank = style.work * work + style.water * waterCells + style.antiTank * antiTanks +
      this.#novelty.enter(board, this.group, node) + (shortcut ? style.untrimmed : 0);
    this.#parentRank = (rank * RANKS_A_UNIT) | 0;
    return shortcut;
  }

  rank(changes: Changes, _tank: Cell, cost: Cost): number {
    if (changes.low !== this.#lastLayout) {
      const rank = this.#novelty.add(changes) - this.#promise(changes) + this.#remoteness(changes);
      this.#lastRank = ((rank * RANKS_A_UNIT) | 0) + ((changes.high ^ this.#salt) & TIE_BREAK_MASK);
      this.#lastLayout = changes.low;
    }
    const dearness = (this.#style.thrift * cost * (RANKS_A_UNIT / MOVE)) | 0;
    return this.#parentRank + this.#lastRank + dearness;
  }

  #promise(changes: Changes): number {
    const { board } = this.#expansion;
    const style = this.#style;
    const { spareBlocks } = this.#scout;
    const { from, to, low } = changes;
    let promise = this.#steps.advances(changes, board) ? style.sketched : 0;
    if (this.#outlook.clearsRoute(changes)) promise += style.clearing;
    if (this.#outlook.bringsBlockNearer(changes, board)) promise += style.bridging;
    if (this.#milestones.isProven(low ^ layoutHash(board.position, 0))) promise += style.proven;
    if (board.pieces[from] === BLOCK && spareBlocks.isLive(from) && !spareBlocks.isLive(to)) {
      promise -= style.wastedBlock;
    }
    return promise;
  }

  /** People work on one thing at a time, near what is in their way. */
  #remoteness({ from, to }: Changes): number {
    const { lastObject } = this.#expansion;
    const { obstacle } = this.#outlook;
    const style = this.#style;
    const fromLast = Math.min(FAR_FROM_LAST, cellsApart(from, lastObject));
    const fromObstacle = cellsApart(to, obstacle);
    return style.fromLast * fromLast + (fromLast > 0 ? style.otherObject : 0) +
      style.fromObstacle * Math.min(FAR_FROM_OBSTACLE, fromObstacle) +
      style.receding * Math.sign(fromObstacle - cellsApart(from, obstacle));
  }
}
