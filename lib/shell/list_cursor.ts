import { clamp } from "../core/grid.ts";
import type { Input } from "../terminal/keys.ts";

/** The selected row of a long list, and the part of the list that is in view. */
export class ListCursor {
  readonly #length: number;
  #index: number;
  #top?: number;

  constructor(length: number, index = 0, top?: number) {
    this.#top = top;
    this.#length = length;
    this.#index = clamp(index, 0, length - 1);
  }

  get index(): number {
    return this.#index;
  }

  /** A view of that many rows scrolls only as far as it must. */
  select(index: number, rows: number): void {
    this.#top = this.visible(rows)[0];
    this.#index = clamp(index, 0, this.#length - 1);
  }

  /** Moves if the input is an arrow, a page key or the wheel, and says whether it was. */
  handle(input: Input, rows: number): boolean {
    const distance = scrollDistance(input, rows);
    if (distance !== undefined) this.select(this.#index + distance, rows);
    return distance !== undefined;
  }

  /** The indexes to show in that many rows. */
  visible(rows: number): number[] {
    const index = this.#index;
    const following = clamp(this.#top ?? index - (rows >> 1), index - rows + 1, index);
    const top = clamp(following, 0, this.#length - rows);
    return Array.from({ length: Math.min(rows, this.#length) }, (_, row) => top + row);
  }
}

/** How many rows a key or the wheel moves through a list that shows `page` rows at a time. */
export function scrollDistance(input: Input, page: number): number | undefined {
  if (input.type === "mouse") return { "wheel-up": -3, "wheel-down": 3 }[input.button as string];
  if (input.type !== "key") return undefined;
  const ends = { home: -Infinity, end: Infinity };
  return { up: -1, down: 1, pageup: -page, pagedown: page, ...ends }[input.key];
}
