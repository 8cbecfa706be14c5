import { type Verdict, verdictOf } from "../../packs/verdict.ts";
import type { Cell } from "../../rules/board.ts";
import { MAX_TICKS, Playback } from "../../rules/engine.ts";
import { isObject } from "../../rules/pieces.ts";
import { Position } from "../../rules/position.ts";
import type { Win } from "../../rules/score.ts";

/** A millisecond or two, so that no key waits for it. */
const SLICE_TICKS = 20_000;

/** Keys played on a board, a slice at a time, with where they went and what they used. */
export class Trace {
  /** Each cell that the tank came to rest in, in order. */
  readonly trail: Cell[];
  /** The cells whose first piece has not been moved, turned or destroyed. */
  readonly untouched: Set<Cell>;
  readonly #cells: Uint8Array;
  readonly #playback: Playback;

  /** Plays the first slice, which is all that most routes need. */
  constructor(cells: Uint8Array, keys: string) {
    this.#cells = cells;
    this.#playback = new Playback(Position.of({ cells }), keys);
    this.trail = [this.#playback.position.tank];
    this.untouched = new Set([...cells.keys()].filter((cell) => isObject(cells[cell]!)));
    this.advance();
  }

  /** Those that have been played. */
  get keys(): string {
    return this.#playback.keys.slice(0, this.#playback.keysUsed);
  }

  get isDone(): boolean {
    const { isDone, position, ticks } = this.#playback;
    return isDone || !position.isAtRest && ticks >= MAX_TICKS;
  }

  get win(): Win | undefined {
    return this.verdict.win;
  }

  /** So far. */
  get verdict(): Verdict {
    return verdictOf(this.#playback.position, this.keys);
  }

  advance(): void {
    const { untouched } = this;
    const { position } = this.#playback;
    for (let left = SLICE_TICKS; left > 0 && !this.isDone;) {
      left -= this.#playback.advance(left);
      if (!position.isAtRest) continue;
      if (position.tank !== this.trail.at(-1)) this.trail.push(position.tank);
      if (!position.boardChanged) continue;
      for (const cell of untouched) {
        if (position.objectAt(cell) !== this.#cells[cell]) untouched.delete(cell);
      }
    }
  }
}
