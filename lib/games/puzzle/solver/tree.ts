/**
 * The nodes of a search. Most are never expanded, so a node is only an action from its parent. An
 * expanded one also keeps its position, as the words that differ from the start.
 */
import type { Position } from "../rules/position.ts";
import { type Action, type Cost, perform, type Plan } from "./actions.ts";
import { wordsOf } from "./changes.ts";
import { Arena } from "./tables.ts";

export type Node = number;
export const ROOT: Node = 0;

const PARENT = 0;
const ACTION = 1;
const COST = 2;
const SNAPSHOT = 3;
const NODE_WORDS = 4;

/** Ends a snapshot, which is pairs of a word's index and its value. */
const END = -1;

export class Tree {
  /** The position of the node that was last opened. */
  readonly position: Position;
  readonly #words: Int32Array;
  readonly #startWords: Int32Array;
  readonly #nodes = new Arena();
  readonly #snapshots = new Arena();

  constructor(start: Position) {
    this.position = start.clone();
    this.#words = wordsOf(this.position);
    this.#startWords = wordsOf(start);
    this.#nodes.allocate(NODE_WORDS);
  }

  get size(): number {
    return this.#nodes.length / NODE_WORDS;
  }

  get bytes(): number {
    return this.#nodes.bytes + this.#snapshots.bytes;
  }

  /** `parent` has been kept. */
  add(parent: Node, action: Action, cost: Cost): Node {
    const node = this.#nodes.allocate(NODE_WORDS);
    const words = this.#nodes.words;
    words[node + PARENT] = parent;
    words[node + ACTION] = action;
    words[node + COST] = cost;
    return node;
  }

  costOf(node: Node): Cost {
    return this.#nodes.words[node + COST]!;
  }

  /** Puts the node's position in `position`. */
  open(node: Node): void {
    const nodes = this.#nodes.words;
    this.#words.set(this.#startWords);
    if (node === ROOT) return;
    const snapshots = this.#snapshots.words;
    let index = nodes[nodes[node + PARENT]! + SNAPSHOT]!;
    for (; snapshots[index] !== END; index += 2) {
      this.#words[snapshots[index]!] = snapshots[index + 1]!;
    }
    perform(this.position, nodes[node + ACTION]!);
  }

  /** Stores the position of the node just opened, for its children. */
  keep(node: Node): void {
    const words = this.#words;
    const startWords = this.#startWords;
    let index = this.#snapshots.allocate(2 * words.length + 1);
    const snapshots = this.#snapshots.words;
    this.#nodes.words[node + SNAPSHOT] = index;
    for (let word = 0; word < words.length; word++) {
      if (words[word] === startWords[word]) continue;
      snapshots[index++] = word;
      snapshots[index++] = words[word]!;
    }
    snapshots[index++] = END;
    this.#snapshots.length = index;
  }

  planTo(node: Node): Plan {
    const nodes = this.#nodes.words;
    const actions: Action[] = [];
    for (let at = node; at !== ROOT; at = nodes[at + PARENT]!) actions.push(nodes[at + ACTION]!);
    return { actions: actions.reverse(), cost: this.costOf(node) };
  }
}
