/** For each layout that a search has expanded, the cells from which the tank has already acted. */
import { type Cell, CELL_COUNT } from "../rules/board.ts";
import type { Position } from "../rules/position.ts";
import { type Cost, layoutHash } from "./actions.ts";
import { ABSENT, Arena, HashTable } from "./tables.ts";

export class Visits {
  readonly #layouts = new HashTable();
  readonly #records = new Arena();
  readonly #costsMatter: boolean;

  /** If costs matter, a cheaper visit counts as new. If not, a bit for each cell is enough. */
  constructor(costsMatter: boolean) {
    this.#costsMatter = costsMatter;
  }

  get bytes(): number {
    return this.#layouts.bytes + this.#records.bytes;
  }

  /** The record of the position's layout, which is made if there is none. */
  recordOf(position: Position): number {
    const low = layoutHash(position, 0);
    const high = layoutHash(position, 1);
    let record = this.#layouts.get(low, high);
    if (record === ABSENT) {
      record = this.#records.allocate(this.#costsMatter ? CELL_COUNT : CELL_COUNT / 32);
      this.#layouts.set(low, high, record);
    }
    return record;
  }

  covers(position: Position, cost: Cost): boolean {
    const record = this.#layouts.get(layoutHash(position, 0), layoutHash(position, 1));
    return record !== ABSENT && this.#has(record, position.tank, cost);
  }

  /** Notes a visit, and tells whether it is new. */
  claim(record: number, cell: Cell, cost: Cost): boolean {
    if (this.#has(record, cell, cost)) return false;
    if (this.#costsMatter) this.#records.words[record + cell] = cost + 1;
    else this.#records.words[record + (cell >> 5)]! |= 1 << (cell & 31);
    return true;
  }

  #has(record: number, cell: Cell, cost: Cost): boolean {
    const words = this.#records.words;
    if (!this.#costsMatter) return (words[record + (cell >> 5)]! & (1 << (cell & 31))) !== 0;
    return words[record + cell] !== 0 && words[record + cell]! - 1 <= cost;
  }
}
