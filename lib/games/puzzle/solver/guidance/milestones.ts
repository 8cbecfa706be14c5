/**
 * A milestone is a node that has less work left than any before it on its path, and is the first of
 * its group. There an exploration tidies up, and plans again.
 */
import { Position } from "../../rules/position.ts";
import type { Action, Cost } from "../moves/actions.ts";
import { wordsOf } from "../moves/bitboard.ts";
import type { KnownAction, StartingPoint } from "../plans/plan_player.ts";
import type { Problem } from "../search/problem.ts";
import type { Expansion, Shortcut } from "../search/strategy.ts";
import { NO_NODE, type Node, type Tree } from "../search/tree.ts";
import { type RelaxedPlan, RelaxedPlanner } from "./relaxed_plan.ts";
import type { RouteCache } from "./route_cache.ts";

export interface Milestone {
  readonly node: Node;
  readonly cost: Cost;
  /** What its board shows. */
  readonly pieces: Uint8Array;
  /** Until it has one of its own, that of the milestone before it. */
  plan: RelaxedPlan;
  /** How many nodes have been expanded that have it as their last. */
  followers: number;
}

// The notes of a node: the index of its last milestone, and the least work on its path.
const MILESTONE = 0;
const LEAST_WORK = 1;

/** A relaxed plan costs as much as dozens of nodes, and many milestones are soon left behind. */
const FOLLOWERS_BEFORE_PLANNING = 10;
const EFFECT_MASK = 0xffff;

/** It is large and keeps nothing, so all explorations share one. */
let planner: RelaxedPlanner | undefined;

export class Milestones {
  /** If the node last entered is a milestone, a way to it without needless actions. */
  shortcut: Shortcut | undefined = undefined;
  readonly #problem: Problem;
  readonly #routes: RouteCache;
  readonly #all: Milestone[] = [];
  readonly #groups = new Set<number>();
  readonly #neededEffects = new Uint8Array(EFFECT_MASK + 1);
  readonly #position = new Position();

  constructor(problem: Problem, routes: RouteCache) {
    this.#problem = problem;
    this.#routes = routes;
  }

  /** Gives the node's last milestone, which may be the node itself. */
  enter(expansion: Expansion, work: number, group: number): Milestone {
    const { tree, board, node, cost, isShortcut } = expansion;
    const parent = tree.parentOf(node);
    const isFresh = parent === NO_NODE || isShortcut;
    // The end of a shortcut comes straight after the milestone that it stands for.
    let index = isFresh ? this.#all.length - 1 : tree.note(parent, MILESTONE);
    const leastWork = isFresh ? work : tree.note(parent, LEAST_WORK);
    const last = this.#all[index];
    this.shortcut = undefined;
    if (isFresh || (work < leastWork && !this.#groups.has(group))) {
      this.#groups.add(group);
      if (!isFresh) this.shortcut = this.#trim(expansion, last!, work);
      const pieces = board.pieces.slice();
      index = this.#all.push({ node, cost, pieces, plan: last?.plan ?? [], followers: 0 }) - 1;
    }
    tree.setNote(node, MILESTONE, index);
    tree.setNote(node, LEAST_WORK, Math.min(work, leastWork));
    const milestone = this.#all[index]!;
    if (++milestone.followers === FOLLOWERS_BEFORE_PLANNING) this.#plan(tree, milestone);
    return milestone;
  }

  /** Whether an action with this effect has been needed on some way to a milestone. */
  wasNeeded(effect: number): boolean {
    return this.#neededEffects[effect & EFFECT_MASK] === 1;
  }

  #trim({ tree, node }: Expansion, last: Milestone, work: number): Shortcut | undefined {
    const { planPlayer, startsCalm } = this.#problem;
    const actions = tree.actionsTo(node, last.node);
    if (actions.length < 2 || (!startsCalm && last === this.#all[0])) return undefined;
    const origin = { position: this.#positionOf(tree, last), cost: last.cost };
    if (!trim(origin, actions, work, this.#problem, this.#routes)) return undefined;
    for (const { effect } of planPlayer.played) this.#neededEffects[effect & EFFECT_MASK] = 1;
    const { position, cost } = planPlayer;
    return { from: last.node, actions: planPlayer.actions, position: position.clone(), cost };
  }

  #plan(tree: Tree, milestone: Milestone): void {
    const { planPlayer } = this.#problem;
    planPlayer.begin({ position: this.#positionOf(tree, milestone), cost: 0 });
    milestone.plan = (planner ??= new RelaxedPlanner()).plan(planPlayer.survey());
  }

  #positionOf(tree: Tree, { node }: Milestone): Position {
    tree.load(node, wordsOf(this.#position));
    return this.#position;
  }
}

/**
 * A search makes progress only after much idle pushing. This drops each action without which the
 * others still end at no more work, and with it those that it made possible. Gives whether any
 * went: if so, the problem's `planPlayer` has just played the rest.
 */
export function trim(
  origin: StartingPoint,
  actions: readonly Action[],
  work: number,
  { planPlayer, budget }: Problem,
  routes: RouteCache,
): boolean {
  function isAsGood(): boolean {
    return !planPlayer.position.isOver && routes.hintsFor(planPlayer.survey()).work <= work;
  }
  const stages = planPlayer.stagesOf(origin, actions);
  let kept: KnownAction[] = stages.slice(-1);
  for (let index = stages.length - 2; index >= 0; index--) {
    if (budget.isSpent) return false;
    planPlayer.begin(stages[index]!);
    const possible = kept.filter((known) => planPlayer.skim(known));
    if (possible.at(-1) === kept.at(-1) && isAsGood()) {
      planPlayer.begin(stages[index]!);
      if (possible.every((known) => planPlayer.repeat(known)) && isAsGood()) {
        kept = planPlayer.played;
        continue;
      }
    }
    kept = [stages[index]!, ...kept];
  }
  if (kept.length === stages.length) return false;
  planPlayer.begin(origin);
  return kept.every((known) => planPlayer.repeat(known)) && !planPlayer.position.isOver;
}
