/** Telling whether a change is a step of a sketch. */
import type { Board } from "../moves/board.ts";
import { type Changes, FACT_COUNT, factOf } from "../moves/changes.ts";
import type { Sketch } from "./sketch.ts";

export class Steps {
  /** For each fact, its place in the sketch from 1, or else 0. */
  readonly #places = new Uint16Array(FACT_COUNT);
  #sketch: Sketch = [];

  follow(sketch: Sketch): void {
    if (sketch === this.#sketch) return;
    for (const fact of this.#sketch) this.#places[fact] = 0;
    for (let index = 0; index < sketch.length; index++) this.#places[sketch[index]!] = index + 1;
    this.#sketch = sketch;
  }

  /** Whether it leaves the board further along the sketch. */
  advances({ cells, pieces, count }: Changes, board: Board): boolean {
    let gain = 0;
    for (let index = 0; index < count; index++) {
      const cell = cells[index]!;
      gain += this.#places[factOf(cell, pieces[index]!)]! -
        this.#places[factOf(cell, board.pieces[cell]!)]!;
    }
    return gain > 0;
  }
}
