/** What all the searches share: expanding nodes. A strategy only chooses their order. */
import type { Heading } from "../rules/board.ts";
import { FIRE, type Key } from "../rules/keys.ts";
import { Position } from "../rules/position.ts";
import { type Action, cellOf, type Cost, makeAction, MOVE, perform, type Plan } from "./actions.ts";
import { Changes } from "./changes.ts";
import { Driving } from "./driving.ts";
import type { Problem } from "./problem.ts";
import { isWorthFiring } from "./shots.ts";
import { type Node, ROOT, Tree } from "./tree.ts";
import { Visits } from "./visits.ts";

/** The node being expanded and the child being looked at. All of it is reused for the next. */
export interface Expansion {
  readonly position: Position;
  readonly driving: Driving;
  readonly child: Position;
  /** From `position` to `child`. */
  readonly changes: Changes;
}

export const NO_NODE: Node = -1;

export interface Strategy {
  /** Whether a cheaper way to a known position is worth following. */
  readonly costsMatter: boolean;
  /** The node to expand next, or `NO_NODE`. It may give a node twice. */
  next(): Node;
  /** Comes before the children of each node. */
  enter(expansion: Expansion, node: Node, cost: Cost): void;
  /** A child to queue. Only a strategy that gives back every child can prove anything. */
  add(expansion: Expansion, child: Node, cost: Cost): void;
}

export type Stop = "improved" | "exhausted" | "full" | "paused";

/** A strategy's own queues, and the slack in arrays that double, are estimated. */
const QUEUE_BYTES_A_NODE = 36;
const GROWTH_ALLOWANCE = 2;

export class Search {
  readonly #problem: Problem;
  readonly #strategy: Strategy;
  readonly #tree: Tree;
  readonly #visits: Visits;
  readonly #expansion: Expansion;
  readonly #claimed = new Uint8Array(256);
  #next: Node = ROOT;

  constructor(problem: Problem, strategy: Strategy) {
    this.#problem = problem;
    this.#strategy = strategy;
    this.#tree = new Tree(problem.start);
    this.#visits = new Visits(strategy.costsMatter);
    const { position } = this.#tree;
    const child = new Position();
    const changes = new Changes(position, child);
    this.#expansion = { position, driving: new Driving(), child, changes };
  }

  /** Goes on until it betters the problem's best plan, or for at most `nodes` more. */
  run(nodes: number): Stop {
    const problem = this.#problem;
    const { budget, bound } = problem;
    const pauseAt = budget.nodes + nodes;
    while (budget.nodes < pauseAt && !budget.isSpent) {
      if (this.#bytes() > problem.memoryBytes) return "full";
      const node = this.#next === NO_NODE ? this.#strategy.next() : this.#next;
      this.#next = NO_NODE;
      if (node === NO_NODE) return "exhausted";
      this.#expand(node);
      if (problem.bound < bound) return "improved";
    }
    return "paused";
  }

  #bytes(): number {
    const tree = this.#tree;
    return GROWTH_ALLOWANCE * (tree.bytes + tree.size * QUEUE_BYTES_A_NODE + this.#visits.bytes);
  }

  #expand(node: Node): void {
    const { position, driving, child } = this.#expansion;
    const cost = this.#tree.costOf(node);
    if (!this.#tree.open(node) || !this.#isPromising(position, cost)) return;
    this.#problem.budget.spend();
    this.#tree.keep(node);
    driving.survey(position);
    this.#strategy.enter(this.#expansion, node, cost);
    child.copyFrom(position);
    if (node === ROOT && !this.#problem.startsCalm) this.#tryEachKey();
    else this.#tryActions(node, cost);
  }

  #isPromising(position: Position, cost: Cost): boolean {
    return this.#problem.canImprove(position.tank, cost) && !this.#visits.covers(position, cost);
  }

  #tryEachKey(): void {
    const { tank, facing } = this.#problem.start;
    for (let key = 0; key <= FIRE; key++) this.#try(ROOT, makeAction(tank, facing, key as Key), 0);
  }

  #tryActions(node: Node, cost: Cost): void {
    const { position, driving } = this.#expansion;
    const record = this.#visits.recordOf(position);
    for (let index = 0; index < driving.count; index++) {
      const cell = driving.cells[index]!;
      const costThere = cost + driving.distance[cell]! * MOVE;
      const isNew = this.#visits.claim(record, cell, costThere) &&
        this.#problem.canImprove(cell, costThere);
      this.#claimed[cell] = isNew ? 1 : 0;
      if (!isNew) continue;
      for (let facing = 0 as Heading; facing < 4; facing++) {
        if (!isWorthFiring(position, driving, cell, facing)) continue;
        this.#try(node, makeAction(cell, facing, FIRE), costThere);
      }
    }
    for (let index = 0; index < driving.eventfulCount; index++) {
      const drive = driving.eventful[index]!;
      const cell = cellOf(drive);
      if (this.#claimed[cell] === 1) this.#try(node, drive, cost + driving.distance[cell]! * MOVE);
    }
  }

  #try(parent: Node, action: Action, costBefore: Cost): void {
    const { position, child, changes } = this.#expansion;
    const cost = costBefore + perform(child, action);
    if (child.isOver) {
      if (child.outcome === "won" && cost < this.#problem.bound) {
        this.#problem.offer(this.#planEnding(parent, action, cost));
      }
    } else if (this.#isPromising(child, cost)) {
      changes.find();
      this.#strategy.add(this.#expansion, this.#tree.add(parent, action, cost), cost);
    }
    child.copyFrom(position);
  }

  #planEnding(parent: Node, action: Action, cost: Cost): Plan {
    return this.#tree.planTo(this.#tree.add(parent, action, cost));
  }
}
