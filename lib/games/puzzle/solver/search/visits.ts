/** For each layout that a search has expanded, the cells from which the tank has already acted. */
import { BOARD_SIDE, type Cell, CELL_COUNT } from "../../rules/board.ts";
import { type Cost, MOVE } from "../moves/actions.ts";
import { type Distances, UNREACHED } from "../moves/distances.ts";
import type { Reach } from "../moves/reach.ts";
import { type Address, type Arena, offsetOf } from "./arena.ts";
import { ABSENT, HashTable } from "./hash_table.ts";

// A visit links to the one before it. Then comes a bit for each cell, or a cost and the distances.
const EARLIER = 0;
const ROWS = 1;
const COST = 1;
const DISTANCES = 2;
/** The table doubles, and leaves its old arrays to be collected. */
const GROWTH_ALLOWANCE = 3;

/** The latest visit to a layout, or `ABSENT`. */
export type History = Address;

export class Visits {
  readonly #layouts = new HashTable();
  readonly #arena: Arena;
  readonly #reach: Reach;
  readonly #distances: Distances | undefined;

  /** With `distances`, a cheaper visit counts as new. */
  constructor(arena: Arena, reach: Reach, distances?: Distances) {
    this.#arena = arena;
    this.#reach = reach;
    this.#distances = distances;
  }

  /** Outside the arena. */
  get bytes(): number {
    return GROWTH_ALLOWANCE * this.#layouts.bytes;
  }

  historyOf(low: number, high: number): History {
    return this.#layouts.get(low, high);
  }

  /** Whether the tank has been in `cell`, at no more than `cost`. */
  covers(history: History, cell: Cell, cost: Cost): boolean {
    for (let visit = history; visit !== ABSENT;) {
      const page = this.#arena.pageOf(visit);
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
    const visit = this.#arena.allocate(words);
    const page = this.#arena.pageOf(visit);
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
