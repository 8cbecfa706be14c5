/** What sets one search apart from another: the order in which it expands nodes. */
import type { Cell } from "../../rules/board.ts";
import type { Position } from "../../rules/position.ts";
import type { Action, Cost } from "../moves/actions.ts";
import type { Bitboard } from "../moves/bitboard.ts";
import type { Changes } from "../moves/changes.ts";
import type { Reach } from "../moves/reach.ts";
import type { PagedMemory } from "./paged_memory.ts";
import type { Family } from "./family.ts";
import type { Wandering } from "./frontier.ts";
import type { Node, Tree } from "./tree.ts";

/** The node being expanded. All of it is reused for the next. */
export interface Expansion {
  readonly tree: Tree;
  readonly board: Bitboard;
  readonly reach: Reach;
  node: Node;
  cost: Cost;
  /** What the strategy noted of the node as a child. */
  note: number;
  /** Whether the node is the end of a `Shortcut`. */
  isShortcut: boolean;
}

/** Another way on from an ancestor of the node, whose end is to be expanded next. */
export interface Shortcut {
  readonly from: Node;
  readonly actions: readonly Action[];
  readonly position: Position;
  readonly cost: Cost;
}

export interface Strategy {
  /** Whether moves are counted, and a cheaper way to a known position is worth following. */
  readonly costsMatter: boolean;
  /** If it keeps much data, where. The search adds its own, and holds the whole to its cap. */
  readonly memory?: PagedMemory;
  readonly wandering?: Wandering;
  /** Of the node last entered, for `wandering`. */
  readonly group?: number;
  /** Comes before the children of each node. */
  enter(expansion: Expansion): Shortcut | void;
  /** A 32-bit integer for a child, lowest first. It cannot drop one, so cannot spoil a proof. */
  rank(changes: Changes, tank: Cell, cost: Cost): number;
  /** Comes after them, and may change their ranks now that all are known. */
  leave?(family: Family): void;
}
