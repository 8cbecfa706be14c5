/** The order that finds a solution: what is new, and what clears the route to a flag. */
import type { Random } from "../../../../core/random.ts";
import { type Cell, CELL_COUNT } from "../../rules/board.ts";
import { BLOCK } from "../../rules/pieces.ts";
import { Position } from "../../rules/position.ts";
import { type Action, type Cost, MOVE } from "../moves/actions.ts";
import { cellsApart, wordsOf } from "../moves/board.ts";
import type { Changes } from "../moves/changes.ts";
import type { Wandering } from "../search/frontier.ts";
import type { Problem } from "../search/problem.ts";
import type { Expansion, Shortcut, Strategy } from "../search/strategy.ts";
import { NO_NODE } from "../search/tree.ts";
import { Novelty, tally } from "./novelty.ts";
import { Outlook } from "./outlook.ts";
import { Scout } from "./scout.ts";
import type { Style } from "./style.ts";
import { trim } from "./trimming.ts";

const MILESTONE = 0;
const LEAST_WORK = 1;
const RANKS_A_UNIT = 1024;

export class Exploration implements Strategy {
  readonly costsMatter: boolean;
  readonly wandering: Wandering | undefined;
  group = 0;
  readonly #problem: Problem;
  readonly #style: Style;
  readonly #scout: Scout;
  readonly #novelty: Novelty;
  readonly #groups = new Set<number>();
  readonly #costs = new Map<number, number>();
  readonly #provenAt = new Uint8Array(CELL_COUNT * CELL_COUNT);
  readonly #reflections = new Uint16Array(4 * CELL_COUNT);
  readonly #salt: number;
  #expansion!: Expansion;
  #outlook = new Outlook();
  #parentRank = 0.5;
  #lastLow = 0;
  #lastRank = 0.5;

  constructor(problem: Problem, style: Style, random: Random) {
    this.costsMatter = style.thrift > 0;
    this.wandering = style.wandering > 0 ? { share: style.wandering, random } : undefined;
    this.#problem = problem;
    this.#style = style;
    this.#salt = random.integer(0, 0xffff);
    this.#scout = new Scout(problem.start);
    this.#novelty = new Novelty(style);
  }

  enter(expansion: Expansion): Shortcut | void {
    const { tree, node, board, reach, shots } = this.#expansion = expansion;
    const style = this.#style;
    const { work } = this.#scout.outlookOf(reach);
    const group = this.group = (work << 18) | (board.antiTanks << 9) | board.waterCells;
    const parent = tree.parentOf(node);
    let milestone = node;
    let leastWork = work;
    let shortcut: Shortcut | undefined;
    if (parent !== NO_NODE && !expansion.isShortcut) {
      milestone = tree.note(parent, MILESTONE);
      leastWork = tree.note(parent, LEAST_WORK);
      if (work < leastWork) {
        leastWork = work;
        if (!this.#groups.has(group)) {
          this.#groups.add(group);
          if (style.trims > 0) shortcut = this.#trim(milestone, work);
          milestone = node;
        }
      }
    }
    if (milestone === node) this.#costs.set(node, expansion.cost);
    tree.setNote(node, MILESTONE, milestone);
    tree.setNote(node, LEAST_WORK, leastWork);
    this.#outlook = this.#scout.outlookOf(reach);
    let rarest = 1e9;
    for (let index = 0; index < shots.turnCount; index++) {
      rarest = Math.min(rarest, tally(this.#reflections, shots.turns[index]!));
    }
    this.#parentRank = style.greed * work + style.water * board.waterCells -
      style.chain * shots.longestChain + style.fear * board.antiTanks -
      style.reflection / (1 + rarest) + (shortcut ? style.untrimmed : 0) +
      this.#novelty.enter(board, group, group ^ Math.imul(milestone, 0x2545_f491));
    return shortcut;
  }

  #trim(from: number, work: number): Shortcut | undefined {
    const { tree, node } = this.#expansion;
    const { rehearsal, budget, startsCalm } = this.#problem;
    const actions = tree.actionsTo(node, from);
    if (actions.length < 2 || (!startsCalm && tree.parentOf(from) === NO_NODE)) return;
    const position = new Position();
    tree.load(from, wordsOf(position));
    const outset = { position, cost: this.#costs.get(from)! };
    if (!trim(outset, actions, work, { rehearsal, scout: this.#scout, budget })) return;
    for (const { effect } of rehearsal.deeds) this.#provenAt[effect & 0xffff] = 1;
    return {
      from,
      actions: rehearsal.actions,
      position: rehearsal.position.clone(),
      cost: rehearsal.cost,
    };
  }

  rank(changes: Changes, _action: Action, _tank: Cell, cost: Cost): number {
    const style = this.#style;
    if (changes.low !== this.#lastLow) {
      const { board, lastObject } = this.#expansion;
      const outlook = this.#outlook;
      const { from, to } = changes;
      let rank = this.#novelty.add(changes);
      if (outlook.clearsRoute(changes)) rank -= style.clearing;
      if (outlook.bringsBlockNearer(changes, board)) rank -= style.bridging;
      if (from === lastObject) rank -= style.sameObject;
      if (this.#provenAt[(changes.low ^ board.position.boardHash(0)) & 0xffff] === 1) {
        rank -= style.proven;
      }
      const spare = this.#scout.spareBlocks;
      if (board.pieces[from] === BLOCK && spare.isLive(from) && !spare.isLive(to)) {
        rank += style.deadCell;
      }
      rank += style.fromLast * Math.min(8, cellsApart(from, lastObject));
      const apart = cellsApart(to, outlook.obstacle);
      rank += style.fromObstacle * Math.min(12, apart);
      rank += style.toward * Math.sign(apart - cellsApart(from, outlook.obstacle));
      this.#lastLow = changes.low;
      this.#lastRank = rank;
    }
    const rank = this.#parentRank + this.#lastRank + style.thrift * cost / MOVE;
    return ((rank * RANKS_A_UNIT) | 0) + ((changes.high ^ this.#salt) & 15);
  }
}
