/** What the policy learns from: a search that is led along a solution, and now and then astray. */
import type { Random } from "../../lib/core/random.ts";
import type { Cell } from "../../lib/games/puzzle/rules/board.ts";
import type { Position } from "../../lib/games/puzzle/rules/position.ts";
import { Budget } from "../../lib/games/puzzle/solver/budget.ts";
import { Exploration } from "../../lib/games/puzzle/solver/guidance/exploration.ts";
import { HASTY } from "../../lib/games/puzzle/solver/guidance/styles.ts";
import { UNIT } from "../../lib/games/puzzle/solver/learned/arithmetic.ts";
import { CHILD_FEATURES, NODE_FEATURES } from "../../lib/games/puzzle/solver/learned/features.ts";
import type { Model } from "../../lib/games/puzzle/solver/learned/trained_model.ts";
import { layoutHash } from "../../lib/games/puzzle/solver/moves/actions.ts";
import { cellsApart } from "../../lib/games/puzzle/solver/moves/bitboard.ts";
import type { Changes } from "../../lib/games/puzzle/solver/moves/changes.ts";
import { actionsOf } from "../../lib/games/puzzle/solver/plans/plan_keys.ts";
import type { PlanPlayer, PlanStage } from "../../lib/games/puzzle/solver/plans/plan_player.ts";
import { type Family, MAX_CHILDREN } from "../../lib/games/puzzle/solver/search/family.ts";
import { Problem } from "../../lib/games/puzzle/solver/search/problem.ts";
import { Search } from "../../lib/games/puzzle/solver/search/search.ts";
import type { Expansion, Shortcut } from "../../lib/games/puzzle/solver/search/strategy.ts";
import { NO_NODE } from "../../lib/games/puzzle/solver/search/tree.ts";

export interface Lesson {
  /** The node's, then those of each choice. */
  readonly features: Uint16Array;
  /** The choices that the solution makes. There are none once the search is astray. */
  readonly right: readonly number[];
  /** Those, and any that it could as well make first. */
  readonly also: readonly number[];
}

/** The share of a solution's nodes from which the search strays, and for how many actions at most. */
const STRAYING = 0.15;
const LONGEST_STRAY = 4;
/** A wrong action is drawn by the policy, with its logits divided by this. */
const TEMPERATURE = 1.5;
/** So that long solutions, which repeat themselves, do not drown the others. */
const MAX_LESSONS = 150;
const MAX_ACTIONS = 1500;
/** The most actions by which one is tried earlier. */
const MAX_ADVANCE = 40;
const RANK = { astray: 0, onward: 1, never: 2 };

/** Either so many actions along the solution, or astray with so many more to go. */
interface Place {
  readonly step?: number;
  readonly strays: number;
}

export function lessonsOf(start: Position, keys: string, model: Model, random: Random): Lesson[] {
  const problem = new Problem(start, new Budget({ seconds: Infinity, nodes: Infinity }), () => {});
  const { actions } = actionsOf(start, keys, problem.startsCalm, problem.keyPlayer)!;
  if (actions.length > MAX_ACTIONS) return [];
  const stages = problem.planPlayer.stagesOf({ position: start, cost: 0 }, actions);
  const teacher = new Teacher(problem, stages, model, random);
  const search = new Search(problem, teacher, Infinity);
  while (!teacher.isDone && search.run(1) === "paused");
  search.close();
  const share = MAX_LESSONS / teacher.lessons.length;
  return teacher.lessons.filter(() => random.chance(share));
}

const choiceFeatures = new Uint16Array(NODE_FEATURES + MAX_CHILDREN * CHILD_FEATURES);

class Teacher extends Exploration {
  readonly lessons: Lesson[] = [];
  isDone = false;
  readonly #stages: readonly PlanStage[];
  readonly #planPlayer: PlanPlayer;
  readonly #random: Random;
  /** Of the children that are to be expanded, by parent and action. */
  readonly #places = new Map<string, Place>();
  #place: Place | undefined;
  #expansion!: Expansion;

  constructor(problem: Problem, stages: readonly PlanStage[], model: Model, random: Random) {
    super(problem, { ...HASTY, wandering: 0, isMirrored: random.chance(0.5) }, random, model);
    this.#stages = stages;
    this.#planPlayer = problem.planPlayer;
    this.#random = random;
  }

  override enter(expansion: Expansion): Shortcut | undefined {
    const { tree, node, isShortcut } = this.#expansion = expansion;
    const parent = tree.parentOf(node);
    const name = `${parent} ${tree.actionsTo(node, parent)}`;
    if (parent === NO_NODE) this.#place = { step: 0, strays: 0 };
    else this.#place = isShortcut ? undefined : this.#places.get(name);
    this.isDone = this.#place === undefined && !isShortcut;
    return super.enter(expansion);
  }

  protected override addChoice(changes: Changes, tank: Cell): void {
    const at = NODE_FEATURES + this.choices * CHILD_FEATURES;
    super.addChoice(changes, tank);
    choiceFeatures.set(this.features.ofChild, at);
  }

  override leave(family: Family): void {
    super.leave(family);
    family.ranks.fill(RANK.never, 0, family.size);
    if (this.#place === undefined || family.size === 0) return;
    const { step, strays } = this.#place;
    if (step === undefined) {
      this.#learn([], []);
      return this.#stray(family, strays);
    }
    const next = this.#stages[step + 1]?.position;
    if (next === undefined) return;
    const isRight = (choice: number) => this.layouts[choice] === layoutHash(next, 0);
    const [child] = indexes(family.size).filter((child) => isRight(this.choiceOfChild[child]!))
      .sort((a, b) =>
        cellsApart(family.tanks[a]!, next.tank) - cellsApart(family.tanks[b]!, next.tank)
      );
    if (child === undefined) return;
    this.#learn(
      indexes(this.choices).filter(isRight),
      indexes(this.choices).filter((choice) => isRight(choice) || this.#canComeEarly(step, choice)),
    );
    this.#lead(family, child, RANK.onward, { step: step + 1, strays: 0 });
    if (this.#random.chance(STRAYING)) this.#stray(family, this.#random.integer(1, LONGEST_STRAY));
  }

  /** Whether the solution has a choice later, and still works if that comes now. */
  #canComeEarly(step: number, choice: number): boolean {
    const stages = this.#stages;
    const effect = this.layouts[choice]! ^ layoutHash(stages[step]!.position, 0);
    const later = stages.findIndex((stage, index) => index > step && stage.effect === effect);
    if (later < 0 || later > step + MAX_ADVANCE) return false;
    const order = [
      stages[later]!,
      ...stages.slice(step, later),
      ...stages.slice(later + 1, later + 2),
    ];
    this.#planPlayer.begin(stages[step]!);
    return order.every((stage) => this.#planPlayer.repeat(stage));
  }

  #learn(right: number[], also: number[]): void {
    choiceFeatures.set(this.features.ofNode);
    const features = choiceFeatures.slice(0, NODE_FEATURES + this.choices * CHILD_FEATURES);
    this.lessons.push({ features, right, also });
  }

  /** An action that the solution has anywhere may only be early, so it is not called wrong. */
  #stray(family: Family, actions: number): void {
    if (actions === 0) return;
    const layout = layoutHash(this.#expansion.board.position, 0);
    let chosen: number | undefined;
    let best = -Infinity;
    for (let child = 0; child < family.size; child++) {
      const choice = this.choiceOfChild[child]!;
      const noise = -Math.log(-Math.log(this.#random.fraction()));
      const score = this.logits[choice]! / UNIT / TEMPERATURE + noise;
      const effect = this.layouts[choice]! ^ layout;
      if (score <= best || this.#stages.some((stage) => stage.effect === effect)) continue;
      [chosen, best] = [child, score];
    }
    if (chosen !== undefined) this.#lead(family, chosen, RANK.astray, { strays: actions - 1 });
  }

  #lead({ ranks, actions }: Family, child: number, rank: number, place: Place): void {
    ranks[child] = rank;
    this.#places.set(`${this.#expansion.node} ${actions[child]}`, place);
  }
}

function indexes(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
