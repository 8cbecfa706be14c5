/** For each layout that a search has expanded, the cells from which the tank has already acted. */
import { BOARD_SIDE, type Cell, CELL_COUNT } from "../../rules/board.ts";
import { type Cost, MOVE } from "../moves/actions.ts";
import { type Distances, UNREACHED } from "../moves/distances.ts";
import type { Reach } from "../moves/reach.ts";
import { type Address, offsetOf, type PagedMemory } from "./paged_memory.ts";

// A visit links to the one before it. Then comes a bit for each cell, or a cost and the distances.
const EARLIER = 0;
const ROWS = 1;
const COST = 1;
const DISTANCES = 2;
/** The table doubles, and leaves its old arrays to be collected. */
const GROWTH_ALLOWANCE = 3;

export const ABSENT = -1;

/** The latest visit to a layout, or `ABSENT`. */
export type History = Address;

export class Visits {
  readonly #layouts = new HashTable();
  readonly #memory: PagedMemory;
  readonly #reach: Reach;
  readonly #distances: Distances | undefined;

  /** With `distances`, a cheaper visit counts as new. */
  constructor(memory: PagedMemory, reach: Reach, distances?: Distances) {
    this.#memory = memory;
    this.#reach = reach;
    this.#distances = distances;
  }

  /** Outside the paged memory. */
  get bytes(): number {
    return GROWTH_ALLOWANCE * this.#layouts.bytes;
  }

  historyOf(low: number, high: number): History {
    return this.#layouts.get(low, high);
  }

  /** Whether the tank has been in `cell`, at no more than `cost`. */
  covers(history: History, cell: Cell, cost: Cost): boolean {
    for (let visit = history; visit !== ABSENT;) {
      const page = this.#memory.pageOf(visit);
      const at = offsetOf(visit);
      if (this.#distances === undefined) {
        if (((page[at + ROWS + (cell >> 5)]! >> (cell & 31)) & 1) !== 0) return true;
      } else {
        const moves = (page[at + DISTANCES + (cell >> 2)]! >> (8 * (cell & 3))) & 0xff;
        if (moves !== UNREACHED && page[at + COST]! + moves * MOVE <= cost) return true;
      }
      visit = page[at + EARLIER]!;
    }
    return false;
  }

  /** Adds the reach that was last surveyed to a layout's history. */
  record(low: number, high: number, history: History, cost: Cost): void {
    const distances = this.#distances;
    const words = distances ? DISTANCES + CELL_COUNT / 4 : ROWS + BOARD_SIDE / 2;
    const visit = this.#memory.allocate(words);
    const page = this.#memory.pageOf(visit);
    const at = offsetOf(visit);
    page[at + EARLIER] = history;
    if (distances) {
      page[at + COST] = cost;
      page.set(distances.words, at + DISTANCES);
    } else {
      const { rows } = this.#reach;
      for (let y = 0; y < BOARD_SIDE; y += 2) {
        page[at + ROWS + (y >> 1)] = rows[y]! | (rows[y + 1]! << BOARD_SIDE);
      }
    }
    this.#layouts.set(low, high, visit);
  }
}

const SLOT_WORDS = 3;

/** A map from 64-bit hashes, given as two halves, to whole numbers from 0. */
class HashTable {
  /** Both halves, then the value plus one, so that zero means a free slot. */
  #slots = new Int32Array(256 * SLOT_WORDS);
  #mask = 255;
  #count = 0;

  get bytes(): number {
    return this.#slots.byteLength;
  }

  /** The value, or `ABSENT`. */
  get(low: number, high: number): number {
    return this.#slots[this.#find(low, high) + 2]! - 1;
  }

  set(low: number, high: number, value: number): void {
    const slots = this.#slots;
    const slot = this.#find(low, high);
    const isNew = slots[slot + 2] === 0;
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = value + 1;
    if (isNew && ++this.#count > this.#mask * 0.6) this.#grow();
  }

  #find(low: number, high: number): number {
    const slots = this.#slots;
    for (let index = low & this.#mask;; index = (index + 1) & this.#mask) {
      const slot = index * SLOT_WORDS;
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    this.#mask = 2 * this.#mask + 1;
    this.#count = 0;
    for (let slot = 0; slot < old.length; slot += SLOT_WORDS) {
      if (old[slot + 2] !== 0) this.set(old[slot]!, old[slot + 1]!, old[slot + 2]! - 1);
    }
  }
}
