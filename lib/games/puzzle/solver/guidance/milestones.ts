/**
 * A milestone is a node that has clearly less work left than its path has had, and is the first of
 * its group. There an exploration tidies up, and plans again.
 */
import { Position } from "../../rules/position.ts";
import type { Cost } from "../moves/actions.ts";
import { wordsOf } from "../moves/bitboard.ts";
import type { KnownAction, PlanStage } from "../plans/plan_player.ts";
import type { Problem } from "../search/problem.ts";
import type { Expansion, Shortcut } from "../search/strategy.ts";
import { NO_NODE, type Node, type Tree } from "../search/tree.ts";
import { Experience } from "./experience.ts";
import { NO_PLAN, PlanGuide } from "./plan_guide.ts";
import { RelaxedPlanner } from "./relaxed_plan.ts";
import type { RouteCache } from "./route_cache.ts";

export interface Milestone {
  readonly node: Node;
  readonly cost: Cost;
  /** What its board shows. */
  readonly pieces: Uint8Array;
  /** How many came before it on its path. */
  readonly depth: number;
  /** Until it has one of its own, that of the milestone before it. */
  plan: PlanGuide;
  /** How many nodes have been expanded that have it as their last. */
  followers: number;
}

// The notes of a node: the index of its last milestone, and the work at its last progress.
const MILESTONE = 0;
const LEAST_WORK = 1;

/** In work. Smaller steps are mostly chance. */
const LEAST_PROGRESS = 5;
/** A relaxed plan costs as much as dozens of nodes, and many milestones are soon left behind. */
const FOLLOWERS_BEFORE_PLANNING = 20;

/** It is large and keeps nothing, so all explorations share one. */
let planner: RelaxedPlanner | undefined;

export class Milestones {
  /** If the node last entered is a milestone, a way to it without needless actions. */
  shortcut: Shortcut | undefined = undefined;
  /** The work at the last progress on the path to the node last entered. */
  leastWork = 0;
  readonly experience = new Experience();
  readonly #problem: Problem;
  readonly #routes: RouteCache;
  readonly #all: Milestone[] = [];
  readonly #groups = new Set<number>();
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
    const isProgress = work <= leastWork - LEAST_PROGRESS;
    if (isFresh || (isProgress && !this.#groups.has(group))) {
      this.#groups.add(group);
      if (!isFresh) this.#trim(expansion, last!, work);
      const pieces = board.pieces.slice();
      const depth = (last?.depth ?? 0) + (isFresh ? 0 : 1);
      const plan = last?.plan ?? NO_PLAN;
      index = this.#all.push({ node, cost, pieces, depth, plan, followers: 0 }) - 1;
    }
    tree.setNote(node, MILESTONE, index);
    tree.setNote(node, LEAST_WORK, this.leastWork = isProgress ? work : leastWork);
    const milestone = this.#all[index]!;
    if (++milestone.followers === FOLLOWERS_BEFORE_PLANNING) this.#plan(tree, milestone);
    return milestone;
  }

  #trim({ tree, node }: Expansion, last: Milestone, work: number): void {
    const { planPlayer, startsCalm } = this.#problem;
    if (!startsCalm && last === this.#all[0]) return;
    const origin = { position: this.#positionOf(tree, last), cost: last.cost };
    const stages = planPlayer.stagesOf(origin, tree.actionsTo(node, last.node));
    const kept = trim(stages, work, this.#problem, this.#routes);
    if (kept === undefined) return;
    this.experience.learn(kept);
    if (kept.length === stages.length) return;
    planPlayer.begin(origin);
    if (kept.every((known) => planPlayer.repeat(known)) && !planPlayer.position.isOver) {
      const { actions, position, cost } = planPlayer;
      this.shortcut = { from: last.node, actions, position: position.clone(), cost };
    }
  }

  #plan(tree: Tree, milestone: Milestone): void {
    const { planPlayer } = this.#problem;
    planPlayer.begin({ position: this.#positionOf(tree, milestone), cost: 0 });
    const reach = planPlayer.survey();
    milestone.plan = PlanGuide.of((planner ??= new RelaxedPlanner()).plan(reach), reach);
  }

  #positionOf(tree: Tree, { node }: Milestone): Position {
    tree.load(node, wordsOf(this.#position));
    return this.#position;
  }
}

/**
 * A search makes progress only after much idle pushing. This drops each action without which the
 * others still end at no more work, and with it those that it made possible. Gives the rest, or
 * nothing if the budget ends first.
 */
export function trim(
  stages: readonly PlanStage[],
  work: number,
  { planPlayer, budget }: Problem,
  routes: RouteCache,
): KnownAction[] | undefined {
  function isAsGood(): boolean {
    return !planPlayer.position.isOver && routes.hintsFor(planPlayer.survey()).work <= work;
  }
  let kept: KnownAction[] = stages.slice(-1);
  for (let index = stages.length - 2; index >= 0; index--) {
    if (budget.isSpent) return undefined;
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
  return kept;
}
