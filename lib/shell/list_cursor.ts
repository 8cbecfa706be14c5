import { clamp } from "../core/grid.ts";
import type { Input } from "../terminal/keys.ts";
import { scrollDistance } from "./key_bindings.ts";

/** The selected row of a long list, and the part of the list that is in view. */
export class ListCursor {
  #index = 0;
  #length = 0;
  #top?: number;
  #page = 1;

  constructor(length: number, index = 0) {
    this.reset(length, index);
  }

  get index(): number {
    return this.#index;
  }

  reset(length: number, index = 0): void {
    this.#length = length;
    this.#top = undefined;
    this.select(index);
  }

  select(index: number): void {
    this.#index = clamp(index, 0, this.#length - 1);
  }

  /** Moves if the input is an arrow, a page key or the wheel, and says whether it was. */
  handle(input: Input): boolean {
    const distance = scrollDistance(input, this.#page);
    if (distance !== undefined) this.select(this.#index + distance);
    return distance !== undefined;
  }

  /** The indexes to show in that many rows. */
  visible(rows: number): number[] {
    this.#page = rows;
    const following = clamp(
      this.#top ?? this.#index - (rows >> 1),
      this.#index - rows + 1,
      this.#index,
    );
    const top = this.#top = clamp(following, 0, this.#length - rows);
    return Array.from({ length: Math.min(rows, this.#length) }, (_, row) => top + row);
  }
}
