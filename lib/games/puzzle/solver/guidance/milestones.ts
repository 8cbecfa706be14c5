/**
 * A milestone is a node that has less work left than any before it on its path, and is the first of
 * its group. There an exploration tidies up, and plans again.
 */
import { Position } from "../../rules/position.ts";
import type { Cost } from "../moves/actions.ts";
import { wordsOf } from "../moves/board.ts";
import type { Problem } from "../search/problem.ts";
import type { Expansion, Shortcut } from "../search/strategy.ts";
import { NO_NODE, type Node, type Tree } from "../search/tree.ts";
import type { Scout } from "./scout.ts";
import { type Sketch, Sketcher } from "./sketch.ts";
import { trim } from "./trimming.ts";

export interface Milestone {
  readonly node: Node;
  readonly cost: Cost;
  /** Until it has one of its own, that of the milestone before it. */
  sketch: Sketch;
  /** How many nodes have been expanded that have it as their last. */
  followers: number;
}

// The notes of a node: the index of its last milestone, and the least work on its path.
const MILESTONE = 0;
const LEAST_WORK = 1;

/** A sketch costs as much as some fifty nodes, and many milestones are left behind at once. */
const FOLLOWERS_BEFORE_SKETCH = 10;
const EFFECT_MASK = 0xffff;

/** It is large and keeps nothing, so all explorations share one. */
let sketcher: Sketcher | undefined;

export class Milestones {
  /** If the node last entered is a milestone, a way to it without needless actions. */
  shortcut: Shortcut | undefined = undefined;
  readonly #problem: Problem;
  readonly #scout: Scout;
  readonly #all: Milestone[] = [];
  readonly #groups = new Set<number>();
  readonly #provenEffects = new Uint8Array(EFFECT_MASK + 1);
  readonly #position = new Position();

  constructor(problem: Problem, scout: Scout) {
    this.#problem = problem;
    this.#scout = scout;
  }

  /** Gives the node's last milestone, which may be the node itself. */
  enter(expansion: Expansion, work: number, group: number): Milestone {
    const { tree, node, cost, isShortcut } = expansion;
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
      index = this.#all.push({ node, cost, sketch: last?.sketch ?? [], followers: 0 }) - 1;
    }
    tree.setNote(node, MILESTONE, index);
    tree.setNote(node, LEAST_WORK, Math.min(work, leastWork));
    const milestone = this.#all[index]!;
    if (++milestone.followers === FOLLOWERS_BEFORE_SKETCH) this.#sketch(tree, milestone);
    return milestone;
  }

  /** Whether an action with this effect has been needed on some way to a milestone. */
  isProven(effect: number): boolean {
    return this.#provenEffects[effect & EFFECT_MASK] === 1;
  }

  #trim({ tree, node }: Expansion, last: Milestone, work: number): Shortcut | undefined {
    const { rehearsal, startsCalm } = this.#problem;
    const actions = tree.actionsTo(node, last.node);
    if (actions.length < 2 || (!startsCalm && last === this.#all[0])) return undefined;
    const outset = { position: this.#positionOf(tree, last), cost: last.cost };
    if (!trim(outset, actions, work, this.#problem, this.#scout)) return undefined;
    for (const { effect } of rehearsal.deeds) this.#provenEffects[effect & EFFECT_MASK] = 1;
    const { position, cost } = rehearsal;
    return { from: last.node, actions: rehearsal.actions, position: position.clone(), cost };
  }

  #sketch(tree: Tree, milestone: Milestone): void {
    const { rehearsal } = this.#problem;
    rehearsal.begin({ position: this.#positionOf(tree, milestone), cost: 0 });
    milestone.sketch = (sketcher ??= new Sketcher()).sketch(rehearsal.survey());
  }

  #positionOf(tree: Tree, { node }: Milestone): Position {
    tree.load(node, wordsOf(this.#position));
    return this.#position;
  }
}
