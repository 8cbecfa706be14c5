/** What all the searches share: expanding nodes. A strategy only chooses their order. */
import { CELL_COUNT, type Heading, nextCell, opposite } from "../rules/board.ts";
import { fire } from "../rules/laser.ts";
import { FIRE, type Key } from "../rules/keys.ts";
import { Position } from "../rules/position.ts";
import {
  type Action,
  cellOf,
  type Cost,
  makeAction,
  MOVE,
  perform,
  type Plan,
  SHOT,
} from "./actions.ts";
import { Changes } from "./changes.ts";
import { Driving } from "./driving.ts";
import type { Problem } from "./problem.ts";
import { FAR_REACHING, type Impact, Shots } from "./shots.ts";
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
  /** The node to expand next, or `NO_NODE`. */
  next(): Node;
  /** Comes before the children of each node. */
  enter(expansion: Expansion): void;
  /** A child, which `next` must give back in the end: that is what makes `exhausted` a proof. */
  add(expansion: Expansion, child: Node, cost: Cost): void;
}

export type Stop = "solved" | "exhausted" | "full" | "paused";

/** A strategy's own queues, and the slack in arrays that double, are estimated. */
const QUEUE_BYTES_A_NODE = 36;
const GROWTH_ALLOWANCE = 2;

const SKIPPED = -1;

export class Search {
  readonly #problem: Problem;
  readonly #strategy: Strategy;
  readonly #maxBytes: number;
  readonly #tree: Tree;
  readonly #visits: Visits;
  readonly #expansion: Expansion;
  readonly #shots: Shots;
  /** For each cell that the tank can reach: the cost there, or `SKIPPED`. */
  readonly #costAt = new Int32Array(CELL_COUNT);
  #next: Node = ROOT;

  constructor(problem: Problem, strategy: Strategy, maxBytes: number) {
    this.#maxBytes = maxBytes;
    this.#problem = problem;
    this.#strategy = strategy;
    this.#tree = new Tree(problem.start);
    this.#visits = new Visits(strategy.costsMatter);
    const { position } = this.#tree;
    const child = new Position();
    const changes = new Changes(position, child);
    const driving = new Driving();
    this.#shots = new Shots(position, driving);
    this.#expansion = { position, driving, child, changes };
  }

  /** Goes on for at most `nodes` more, or until it finds the problem's first plan. */
  run(nodes: number): Stop {
    const problem = this.#problem;
    const { budget, best } = problem;
    const pauseAt = budget.nodes + nodes;
    while (budget.nodes < pauseAt && !budget.isSpent) {
      if (this.#bytes() > this.#maxBytes) return "full";
      const node = this.#next === NO_NODE ? this.#strategy.next() : this.#next;
      this.#next = NO_NODE;
      if (node === NO_NODE) return "exhausted";
      this.#expand(node);
      if (best === undefined && problem.best) return "solved";
    }
    return "paused";
  }

  #bytes(): number {
    const tree = this.#tree;
    return GROWTH_ALLOWANCE * (tree.bytes + tree.size * QUEUE_BYTES_A_NODE + this.#visits.bytes);
  }

  #expand(node: Node): void {
    const { position, driving, child } = this.#expansion;
    const { budget } = this.#problem;
    const cost = this.#tree.costOf(node);
    this.#tree.open(node);
    if (!this.#isPromising(position, cost)) return budget.tick();
    budget.spend();
    this.#tree.keep(node);
    driving.survey(position);
    this.#strategy.enter(this.#expansion);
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
    const shots = this.#shots;
    const costAt = this.#costAt;
    const record = this.#visits.recordOf(position);
    for (let index = 0; index < driving.count; index++) {
      const cell = driving.cells[index]!;
      const there = cost + driving.distance[cell]! * MOVE;
      const isNew = this.#visits.claim(record, cell, there) &&
        this.#problem.canImprove(cell, there);
      costAt[cell] = isNew ? there : SKIPPED;
    }
    shots.find();
    for (let index = 0; index < shots.count; index++) {
      const shot = shots.actions[index]!;
      const there = costAt[cellOf(shot)]!;
      if (there === SKIPPED) continue;
      if (shots.impacts[index] === FAR_REACHING) this.#try(node, shot, there);
      else this.#tryImpact(node, shot, shots.impacts[index]!, there + SHOT);
    }
    for (let index = 0; index < driving.eventfulCount; index++) {
      const drive = driving.eventful[index]!;
      const there = costAt[cellOf(drive)]!;
      if (there !== SKIPPED) this.#try(node, drive, there);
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

  /** Spares the engine the laser's flight. The tank is on ground, so any reply would kill it. */
  #tryImpact(parent: Node, shot: Action, impact: Impact, cost: Cost): void {
    const { position, child, changes } = this.#expansion;
    const target = impact >> 2;
    const heading = (impact & 3) as Heading;
    child.tank = cellOf(shot);
    fire(child, "tank", nextCell(target, opposite(heading)), heading);
    if (!child.hasLaser && this.#isPromising(child, cost)) {
      changes.findAmong(target, nextCell(target, heading));
      this.#strategy.add(this.#expansion, this.#tree.add(parent, shot, cost), cost);
    }
    child.copyFrom(position);
  }

  #planEnding(parent: Node, action: Action, cost: Cost): Plan {
    return this.#tree.planTo(this.#tree.add(parent, action, cost));
  }
}
