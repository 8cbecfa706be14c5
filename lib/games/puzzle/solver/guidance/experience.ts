/** What trimming has taught a search about its level. Long levels ask for the same things again. */
import type { KnownAction } from "../plans/plan_player.ts";

const BITS = 14;
const SCRAMBLE = 0x2545_f491;

export class Experience {
  /** By effect, how often it was needed for a milestone. */
  readonly #needed = new Uint8ClampedArray(1 << BITS);
  /** The same for one effect straight after another, and for a pattern of nearby cells. */
  readonly #neededAfter = new Uint8ClampedArray(1 << BITS);
  readonly #neededPatterns = new Uint8ClampedArray(1 << BITS);
  /** By effect, as it was last seen. */
  readonly #patterns = new Uint16Array(1 << BITS);

  learn(kept: readonly KnownAction[]): void {
    kept.forEach(({ effect }, index) => {
      this.#needed[placeOf(effect)]!++;
      this.#neededPatterns[this.#patterns[placeOf(effect)]!]!++;
      if (index > 0) this.#neededAfter[placeOfPair(kept[index - 1]!.effect, effect)]!++;
    });
  }

  timesNeeded(effect: number): number {
    return this.#needed[placeOf(effect)]!;
  }

  timesNeededAfter(last: number, effect: number): number {
    return this.#neededAfter[placeOfPair(last, effect)]!;
  }

  /** Notes the hash of the cells around an action. Gives how often one like it has been needed. */
  seePattern(effect: number, pattern: number): number {
    return this.#neededPatterns[this.#patterns[placeOf(effect)] = placeOf(pattern)]!;
  }
}

function placeOf(hash: number): number {
  return Math.imul(hash, SCRAMBLE) >>> (32 - BITS);
}

function placeOfPair(first: number, second: number): number {
  return placeOf(Math.imul(first, SCRAMBLE) ^ second);
}
