/** The nodes that a search has expanded. Each keeps the words that differ from the start. */
import type { Position } from "../../rules/position.ts";
import type { Action } from "../moves/actions.ts";
import { wordsOf } from "../moves/bitboard.ts";
import { type Address, offsetOf, type PagedMemory } from "./paged_memory.ts";

export type Node = Address;
export const NO_NODE: Node = -1;

const PARENT = 0;
const ACTION = 1;
/** Three words for the strategy's own use. */
const NOTES = 2;
/** Pairs of a word's index and its value, up to `END`. */
const SNAPSHOT = 5;
const END = -1;

export class Tree {
  readonly #memory: PagedMemory;
  readonly #startWords: Int32Array;

  constructor(start: Position, memory: PagedMemory) {
    this.#memory = memory;
    this.#startWords = wordsOf(start);
  }

  /** `words` are those of the node's position. A node that only links others needs none. */
  add(parent: Node, action: Action, words = this.#startWords): Node {
    const startWords = this.#startWords;
    const room = SNAPSHOT + 2 * words.length + 1;
    const node = this.#memory.allocate(room);
    const page = this.#memory.pageOf(node);
    const at = offsetOf(node);
    page[at + PARENT] = parent;
    page[at + ACTION] = action;
    let next = at + SNAPSHOT;
    for (let word = 0; word < words.length; word++) {
      if (words[word] === startWords[word]) continue;
      page[next++] = word;
      page[next++] = words[word]!;
    }
    page[next++] = END;
    this.#memory.shrink(at + room - next);
    return node;
  }

  /** Puts the node's position in `words`. */
  load(node: Node, words: Int32Array): void {
    const page = this.#memory.pageOf(node);
    words.set(this.#startWords);
    for (let at = offsetOf(node) + SNAPSHOT; page[at] !== END; at += 2) {
      words[page[at]!] = page[at + 1]!;
    }
  }

  parentOf(node: Node): Node {
    return this.#memory.get(node + PARENT);
  }

  note(node: Node, which: 0 | 1 | 2): number {
    return this.#memory.get(node + NOTES + which);
  }

  setNote(node: Node, which: 0 | 1 | 2, value: number): void {
    this.#memory.set(node + NOTES + which, value);
  }

  /** From an ancestor, which by default is the root. */
  actionsTo(node: Node, ancestor = NO_NODE): Action[] {
    const actions: Action[] = [];
    for (let at = node; at !== ancestor && this.parentOf(at) !== NO_NODE; at = this.parentOf(at)) {
      actions.push(this.#memory.get(at + ACTION));
    }
    return actions.reverse();
  }
}
