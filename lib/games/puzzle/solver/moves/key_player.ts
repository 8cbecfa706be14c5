/** The solver's way to the engine. A key can run for years, so each is played within limits. */
import { MAX_TICKS, Playback, pressKey } from "../../rules/engine.ts";
import type { Key } from "../../rules/keys.ts";
import type { Position } from "../../rules/position.ts";
import type { Budget } from "../budget.ts";
import { type Action, cellOf, type Cost, costOf, facingOf, keyOf } from "./actions.ts";

/** Played without a look at the clock. Nearly every key ends within the first slice. */
const SLICE_TICKS = 1 << 12;
const FIRST_TICK_LIMIT = 1 << 14;
const TICK_LIMIT_GROWTH = 32;
/** What a key costs besides its ticks. */
const OVERHEAD_TICKS = 16;

export class KeyPlayer {
  /** A key has been given up, so an exhausted search proves nothing. */
  hasDroppedKey = false;
  readonly #budget: Budget;
  #tickLimit = FIRST_TICK_LIMIT;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** Gives keys longer from now on, for searches that start afresh. False if they have the most. */
  raiseTickLimit(): boolean {
    if (this.#tickLimit === MAX_TICKS) return false;
    this.#tickLimit = Math.min(this.#tickLimit * TICK_LIMIT_GROWTH, MAX_TICKS);
    this.hasDroppedKey = false;
    return true;
  }

  /** Skips the drive, which changes nothing else. Gives the cost of the last key alone. */
  perform(position: Position, action: Action): Cost {
    position.tank = cellOf(action);
    position.facing = facingOf(action);
    position.moves = position.shots = 0;
    this.press(position, keyOf(action));
    return costOf(position);
  }

  /** A key that is given up ends the game as if it were endless. */
  press(position: Position, key: Key): void {
    this.#budget.work(OVERHEAD_TICKS + pressKey(position, key, SLICE_TICKS));
    if (!position.isAtRest) this.#finish(position);
  }

  #finish(position: Position): void {
    const rest = new Playback(position, "");
    rest.ticks = SLICE_TICKS;
    while (!rest.isDone && rest.ticks < this.#tickLimit && !this.#budget.isOutOfTime) {
      this.#budget.work(rest.advance(SLICE_TICKS));
    }
    if (rest.isDone) return;
    this.hasDroppedKey = true;
    position.end("endless");
  }
}
