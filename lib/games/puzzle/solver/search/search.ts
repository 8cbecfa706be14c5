/** What all the searches share: expanding nodes. A strategy only chooses their order. */
import type { Cell, Heading } from "../../rules/board.ts";
import { FIRE, type Key } from "../../rules/keys.ts";
import {
  type Action,
  cellOf,
  type Cost,
  layoutHash,
  makeAction,
  MOVE,
  SHOT,
} from "../moves/actions.ts";
import { Bitboard } from "../moves/bitboard.ts";
import { Changes } from "../moves/changes.ts";
import { Distances } from "../moves/distances.ts";
import { Reach } from "../moves/reach.ts";
import { Shots, UNPREDICTED } from "../moves/shots.ts";
import { PagedMemory } from "./paged_memory.ts";
import { Family } from "./family.ts";
import { Frontier } from "./frontier.ts";
import type { Problem } from "./problem.ts";
import type { Expansion, Shortcut, Strategy } from "./strategy.ts";
import { NO_NODE, type Node, Tree } from "./tree.ts";
import { ABSENT, type History, Visits } from "./visits.ts";

/** `exhausted`: no node is left to expand. `full`: no memory is left. `paused`: it can go on. */
export type Stop = "solved" | "exhausted" | "full" | "paused";

const SKIPPED = -1;

export class Search {
  readonly #problem: Problem;
  readonly #strategy: Strategy;
  readonly #maxBytes: number;
  readonly #memory: PagedMemory;
  readonly #frontier: Frontier;
  readonly #family = new Family();
  readonly #visits: Visits;
  readonly #expansion: Expansion;
  readonly #distances: Distances | undefined;
  readonly #shots: Shots;
  readonly #changes: Changes;
  /** The earlier visits to the layout being expanded. */
  #history: History = ABSENT;
  #shortcut: Shortcut | void = undefined;
  #hasBegun = false;

  constructor(problem: Problem, strategy: Strategy, maxBytes: number) {
    const board = new Bitboard(problem.start);
    const reach = new Reach(board, problem.keyPlayer);
    this.#problem = problem;
    this.#strategy = strategy;
    this.#maxBytes = maxBytes;
    this.#memory = strategy.memory ?? new PagedMemory();
    this.#distances = strategy.costsMatter ? new Distances(reach) : undefined;
    this.#shots = new Shots(reach, this.#distances);
    this.#changes = new Changes(board);
    this.#frontier = new Frontier(this.#memory, strategy.wandering);
    this.#visits = new Visits(this.#memory, reach, this.#distances);
    this.#expansion = {
      tree: new Tree(problem.start, this.#memory),
      board,
      reach,
      node: NO_NODE,
      cost: 0,
      note: 0,
      isShortcut: false,
    };
  }

  /** Goes on for at most `nodes` more, or until it finds the problem's first plan. */
  run(nodes: number): Stop {
    const problem = this.#problem;
    const { budget, best } = problem;
    const pauseAt = budget.nodes + nodes;
    while (budget.nodes < pauseAt && !budget.isSpent) {
      const bytes = this.#memory.bytes + this.#frontier.bytes + this.#visits.bytes;
      if (bytes > this.#maxBytes) return "full";
      if (!this.#hasBegun) this.#begin();
      else if (this.#shortcut) this.#follow(this.#shortcut);
      else if (this.#frontier.pop()) this.#openChild();
      else return "exhausted";
      if (best === undefined && problem.best) return "solved";
    }
    return "paused";
  }

  /** Hands its memory on to later searches. */
  close(): void {
    this.#memory.release();
  }

  #begin(): void {
    this.#hasBegun = true;
    if (this.#isPromising(0)) this.#expand(NO_NODE, 0, 0);
  }

  #openChild(): void {
    const { parent, action, cost, tank, note } = this.#frontier.child;
    if (!this.#problem.canImprove(tank, cost)) return this.#problem.budget.work(1);
    const expansion = this.#expansion;
    expansion.tree.load(parent, expansion.board.words);
    this.#problem.keyPlayer.perform(expansion.board.position, action);
    if (!this.#isPromising(cost)) return;
    expansion.note = note;
    expansion.isShortcut = false;
    this.#expand(parent, action, cost);
  }

  #follow({ from, actions, position, cost }: Shortcut): void {
    const expansion = this.#expansion;
    const counted = this.#strategy.costsMatter ? cost : 0;
    this.#shortcut = undefined;
    expansion.board.position.copyFrom(position);
    if (!this.#isPromising(counted)) return;
    const parent = actions.slice(0, -1).reduce(
      (node, step) => expansion.tree.add(node, step),
      from,
    );
    expansion.isShortcut = true;
    this.#expand(parent, actions.at(-1)!, counted);
  }

  /** Of the board's position. */
  #isPromising(cost: Cost): boolean {
    const { position } = this.#expansion.board;
    if (position.isOver || !this.#problem.canImprove(position.tank, cost)) return false;
    this.#history = this.#visits.historyOf(layoutHash(position, 0), layoutHash(position, 1));
    return !this.#visits.covers(this.#history, position.tank, cost);
  }

  #expand(parent: Node, action: Action, cost: Cost): void {
    const expansion = this.#expansion;
    const { tree, board, reach } = expansion;
    const { position } = board;
    this.#problem.budget.spend();
    expansion.node = tree.add(parent, action, board.words);
    expansion.cost = cost;
    reach.survey();
    this.#distances?.measure();
    this.#shortcut = this.#strategy.enter(expansion);
    this.#family.size = 0;
    if (parent === NO_NODE && !this.#problem.startsCalm) {
      const { tank, facing } = position;
      for (let key = 0; key <= FIRE; key++) {
        this.#changes.aim(makeAction(tank, facing, key as Key));
        this.#play(0);
      }
    } else {
      this.#visits.record(layoutHash(position, 0), layoutHash(position, 1), this.#history, cost);
      this.#tryActions();
    }
    this.#strategy.leave?.(this.#family);
    this.#frontier.push(expansion.node, this.#family, this.#strategy.group ?? 0);
  }

  #tryActions(): void {
    const { reach } = this.#expansion;
    const shots = this.#shots;
    shots.find();
    const shotCost = this.#distances ? SHOT : 0;
    for (let index = 0; index < shots.count; index++) {
      const shot = shots.actions[index]!;
      const there = this.#costAt(cellOf(shot));
      if (there === SKIPPED) continue;
      this.#changes.aim(shot, shots.headings[index] as Heading, shots.mirrors[index]!);
      if (shots.targets[index] === UNPREDICTED) {
        this.#play(there);
      } else {
        this.#changes.predict(shots.targets[index]!, shots.landings[index]!);
        this.#addChild(cellOf(shot), there + shotCost);
      }
    }
    for (let index = 0; index < reach.eventfulCount; index++) {
      const drive = reach.eventful[index]!;
      const there = this.#costAt(cellOf(drive));
      if (there === SKIPPED) continue;
      this.#changes.aim(drive);
      this.#play(there);
    }
  }

  /** The cost after driving to a cell, or `SKIPPED` if an earlier visit has acted from there. */
  #costAt(cell: Cell): Cost {
    const cost = this.#distances ? this.#expansion.cost + this.#distances.moves[cell]! * MOVE : 0;
    return this.#visits.covers(this.#history, cell, cost) ? SKIPPED : cost;
  }

  #play(costBefore: Cost): void {
    const { tree, board, node } = this.#expansion;
    const { action, outcome } = this.#changes;
    outcome.copyFrom(board.position);
    const spent = this.#problem.keyPlayer.perform(outcome, action);
    const cost = this.#distances ? costBefore + spent : 0;
    if (!outcome.isOver) {
      this.#changes.read();
      this.#addChild(outcome.tank, cost);
    } else if (outcome.outcome === "won" && cost < this.#problem.bound) {
      this.#problem.offer([...tree.actionsTo(node), action]);
    }
  }

  #addChild(tank: Cell, cost: Cost): void {
    const changes = this.#changes;
    const visits = this.#visits;
    if (!this.#problem.canImprove(tank, cost)) return;
    if (visits.covers(visits.historyOf(changes.low, changes.high), tank, cost)) return;
    this.#family.add(this.#strategy.rank(changes, tank, cost), changes.action, cost, tank);
  }
}
