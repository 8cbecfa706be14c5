/**
 * The children that a search has yet to expand. Most never are, so each is only four words, and
 * the queue holds whole families, by the rank of their best child.
 */
import type { Random } from "../../../../core/random.ts";
import type { Cell } from "../../rules/board.ts";
import { type Action, ACTION_BITS, ACTION_COUNT, type Cost } from "../moves/actions.ts";
import { offsetOf, type PagedMemory } from "./paged_memory.ts";
import type { Family } from "./family.ts";
import { Heap } from "./heap.ts";
import { NO_NODE, type Node } from "./tree.ts";

export interface Child {
  parent: Node;
  action: Action;
  cost: Cost;
  tank: Cell;
  note: number;
}

/** The best children may all lie beyond a mistake, so a share come from a little-visited group. */
export interface Wandering {
  readonly share: number;
  readonly random: Random;
}

interface Group {
  readonly families: Heap;
  visits: number;
}

// A family is its parent and its size, then its children.
const PARENT = 0;
const SIZE = 1;
const CHILDREN = 2;
const RANK = 0;
const COST = 1;
const DETAILS = 2;
const NOTE = 3;
const CHILD_WORDS = 4;

const NO_RANK = 0x7fff_ffff;
const GROUPS_COMPARED = 3;
/** A family is in two heaps, which double and leave their old arrays to be collected. */
const HEAP_BYTES_A_FAMILY = 48;
const GROUP_BYTES = 600;

export class Frontier {
  /** The one that `pop` last took. */
  readonly child: Child = { parent: NO_NODE, action: 0, cost: 0, tank: 0, note: 0 };
  /** An estimate of what is outside the paged memory. */
  bytes = 0;
  readonly #memory: PagedMemory;
  readonly #wandering: Wandering | undefined;
  readonly #families = new Heap();
  readonly #groups = new Map<number, Group>();
  /** The groups that have families. */
  readonly #occupied: Group[] = [];

  constructor(memory: PagedMemory, wandering?: Wandering) {
    this.#memory = memory;
    this.#wandering = wandering;
  }

  push(parent: Node, { size, ranks, actions, costs, tanks, notes }: Family, group: number): void {
    if (size === 0) return;
    const family = this.#memory.allocate(CHILDREN + size * CHILD_WORDS);
    const page = this.#memory.pageOf(family);
    const at = offsetOf(family);
    page[at + PARENT] = parent;
    page[at + SIZE] = size * CHILD_WORDS;
    let rank = NO_RANK;
    for (let child = 0, next = at + CHILDREN; child < size; child++, next += CHILD_WORDS) {
      rank = Math.min(rank, page[next + RANK] = ranks[child]!);
      page[next + COST] = costs[child]!;
      page[next + DETAILS] = (tanks[child]! << ACTION_BITS) | actions[child]!;
      page[next + NOTE] = notes[child]!;
    }
    this.#families.push(family, rank);
    this.bytes += HEAP_BYTES_A_FAMILY;
    if (this.#wandering) this.#join(group).push(family, rank);
  }

  /** Takes the next child into `child`. Each comes once, and all come before this gives false. */
  pop(): boolean {
    const wandering = this.#wandering;
    if (wandering?.random.chance(wandering.share) && this.#wander(wandering.random)) return true;
    return this.#takeFrom(this.#families);
  }

  #join(name: number): Heap {
    let group = this.#groups.get(name);
    if (group === undefined) {
      this.#groups.set(name, group = { families: new Heap(), visits: 0 });
      this.bytes += GROUP_BYTES;
    }
    if (group.families.size === 0) this.#occupied.push(group);
    group.visits++;
    return group.families;
  }

  #wander(random: Random): boolean {
    const occupied = this.#occupied;
    if (occupied.length === 0) return false;
    let chosen = random.integer(0, occupied.length - 1);
    for (let compared = 1; compared < GROUPS_COMPARED; compared++) {
      const other = random.integer(0, occupied.length - 1);
      if (occupied[other]!.visits < occupied[chosen]!.visits) chosen = other;
    }
    const { families } = occupied[chosen]!;
    const found = this.#takeFrom(families);
    if (families.size === 0) {
      occupied[chosen] = occupied.at(-1)!;
      occupied.pop();
    }
    return found;
  }

  /** A family may have been emptied by way of its other heap. */
  #takeFrom(families: Heap): boolean {
    while (families.size > 0 && this.#memory.get(families.top + SIZE) === 0) families.pop();
    if (families.size === 0) return false;
    const page = this.#memory.pageOf(families.top);
    const at = offsetOf(families.top);
    const last = at + CHILDREN + (page[at + SIZE]! -= CHILD_WORDS);
    let best = last;
    let runnerUp = NO_RANK;
    for (let other = at + CHILDREN; other < last; other += CHILD_WORDS) {
      runnerUp = Math.min(runnerUp, Math.max(page[other + RANK]!, page[best + RANK]!));
      if (page[other + RANK]! < page[best + RANK]!) best = other;
    }
    const { child } = this;
    const details = page[best + DETAILS]!;
    child.parent = page[at + PARENT]!;
    child.cost = page[best + COST]!;
    child.action = details & (ACTION_COUNT - 1);
    child.tank = details >> ACTION_BITS;
    child.note = page[best + NOTE]!;
    for (let word = 0; word < CHILD_WORDS; word++) page[best + word] = page[last + word]!;
    if (page[at + SIZE] === 0) families.pop();
    else families.postpone(runnerUp);
    return true;
  }
}
