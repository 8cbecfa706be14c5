/** What an exploration remembers of each node, and so of the path that leads to the next. */
import { type Cell, type Heading, OFF_BOARD } from "../../rules/board.ts";
import { type Address, offsetOf, type PagedMemory } from "../search/paged_memory.ts";
import type { Expansion } from "../search/strategy.ts";
import { NO_NODE, type Node, type Tree } from "../search/tree.ts";

/** The words of a record. */
export const FIELD = {
  // Of the board.
  layout: 0,
  work: 1,
  room: 2,
  spare: 3,
  handy: 4,
  nearest: 5,
  cornered: 6,
  offPlan: 7,
  /** The actions since the last milestone. */
  depth: 8,
  /** Where the last object was left, and the two before it. */
  last: 9,
  previous: 10,
  earlier: 11,
  /** How many actions in a row have concerned the last. */
  run: 12,
  /** The records from before the last object was first touched, and the previous one. */
  runStart: 13,
  previousStart: 14,
  // Sums over the path, in units: the first since the last milestone, and the others fading.
  surprise: 15,
  recentSurprise: 16,
  recentDoubt: 17,
} as const;
/** Then comes a bit for the effect of each child. */
const EFFECTS = 18;
const EFFECT_BITS = 512;
const WORDS = EFFECTS + EFFECT_BITS / 32;

/** The tree's note that has the address of a node's record. */
const RECORD = 2;

/** An action in one word, which waits with it in the frontier. */
export function noteOf(from: Cell, to: Cell, heading: Heading, deed: number): number {
  return from | (to << 8) | (heading << 16) | (deed << 18);
}

export function withSurprise(note: number, surprise: number): number {
  return note | (surprise << 22);
}

export class Trail {
  /** The records of the node, which is still being filled in, and of some before it. */
  readonly now = new Int32Array(WORDS);
  readonly parent = new Int32Array(WORDS);
  readonly milestone = new Int32Array(WORDS);
  readonly start = new Int32Array(WORDS);
  // Of the last action. At the root, the cells are the tank's.
  from: Cell = 0;
  to: Cell = 0;
  heading: Heading = 0;
  deed = 0;
  readonly #runStart = new Int32Array(WORDS);
  readonly #previousStart = new Int32Array(WORDS);
  readonly #memory: PagedMemory;
  #address: Address = 0;
  #parentAddress: Address = 0;

  constructor(memory: PagedMemory) {
    this.#memory = memory;
  }

  /** Comes once the board's fields of `now` are filled in. */
  enter({ tree, board, node, note, isShortcut }: Expansion, milestone: Node): void {
    const { now, parent } = this;
    const isRoot = tree.parentOf(node) === NO_NODE;
    tree.setNote(node, RECORD, this.#address = this.#memory.allocate(WORDS));
    for (let word = EFFECTS; word < WORDS; word++) now[word] = 0;
    if (isRoot) this.#begin(board.position.tank);
    // The end of a shortcut has the past of the node that it stands for, which came just before.
    else if (!isShortcut) this.#step(tree, node, note);
    if (milestone === node) {
      now[FIELD.depth] = now[FIELD.surprise] = 0;
      this.milestone.set(now);
    } else this.#load(tree.note(milestone, RECORD), this.milestone);
    if (!isRoot) return;
    parent.set(now);
    this.start.set(now);
  }

  /** Notes a child. Gives a bit for each earlier node at which its action was possible too. */
  addChild(effect: number): number {
    const word = EFFECTS + ((effect & (EFFECT_BITS - 1)) >> 5);
    const bit = effect & 31;
    this.now[word]! |= 1 << bit;
    return ((this.parent[word]! >> bit) & 1) | (((this.#runStart[word]! >> bit) & 1) << 1) |
      (((this.#previousStart[word]! >> bit) & 1) << 2) |
      (((this.milestone[word]! >> bit) & 1) << 3);
  }

  /** Stores the node's record. */
  leave(): void {
    this.#memory.pageOf(this.#address).set(this.now, offsetOf(this.#address));
  }

  #begin(tank: Cell): void {
    const { now } = this;
    this.from = this.to = tank;
    now[FIELD.last] = tank;
    now[FIELD.previous] = now[FIELD.earlier] = OFF_BOARD;
    now[FIELD.runStart] = now[FIELD.previousStart] = this.#address;
  }

  #step(tree: Tree, node: Node, note: number): void {
    const { now, parent } = this;
    this.#load(this.#parentAddress = tree.note(tree.parentOf(node), RECORD), parent);
    this.from = note & 0xff;
    this.to = now[FIELD.last] = (note >> 8) & 0xff;
    this.heading = ((note >> 16) & 3) as Heading;
    this.deed = (note >> 18) & 0xf;
    const surprise = note >> 22;
    const lastObject = parent[FIELD.last]!;
    const isSame = this.from === lastObject;
    now[FIELD.run] = isSame ? parent[FIELD.run]! + 1 : 0;
    now[FIELD.previous] = isSame ? parent[FIELD.previous]! : lastObject;
    now[FIELD.earlier] = parent[isSame ? FIELD.earlier : FIELD.previous]!;
    now[FIELD.runStart] = isSame ? parent[FIELD.runStart]! : this.#parentAddress;
    now[FIELD.previousStart] = parent[isSame ? FIELD.previousStart : FIELD.runStart]!;
    now[FIELD.depth] = parent[FIELD.depth]! + 1;
    now[FIELD.surprise] = parent[FIELD.surprise]! + surprise;
    now[FIELD.recentSurprise] = faded(parent[FIELD.recentSurprise]!, surprise);
    this.#load(now[FIELD.runStart]!, this.#runStart);
    this.#load(now[FIELD.previousStart]!, this.#previousStart);
  }

  #load(address: Address, record: Int32Array): void {
    const page = this.#memory.pageOf(address);
    const at = offsetOf(address);
    for (let word = 0; word < WORDS; word++) record[word] = page[at + word]!;
  }
}

/** A sum in which each step counts for 13 sixteenths of the next. */
export function faded(sum: number, latest: number): number {
  return ((sum * 13) >> 4) + latest;
}
