/** What a search may spend. A node is one position whose actions were looked at. */

export interface Limits {
  /** Either may be `Infinity`. */
  readonly seconds: number;
  readonly nodes: number;
}

const TICKS_BETWEEN_CHECKS = 16;

export class Budget {
  nodes = 0;
  readonly #limits: Limits;
  readonly #isCancelled: () => boolean;
  readonly #startedAt = performance.now();
  #stopped = false;
  #ticks = 0;

  /** `isCancelled` is asked whenever the clock is read, which is many times a second. */
  constructor(limits: Limits, isCancelled: () => boolean = () => false) {
    this.#limits = limits;
    this.#isCancelled = isCancelled;
  }

  get seconds(): number {
    return (performance.now() - this.#startedAt) / 1000;
  }

  get isSpent(): boolean {
    return this.#stopped || this.nodes >= this.#limits.nodes;
  }

  /** Pays for one node, if there is anything left. Among conveyors, one can take milliseconds. */
  spend(): boolean {
    if (this.isSpent) return false;
    this.nodes++;
    this.check();
    return true;
  }

  /** For a little work that is no node, but may be repeated for a long time. */
  tick(): void {
    if (++this.#ticks % TICKS_BETWEEN_CHECKS === 0) this.check();
  }

  /** Reads the clock. */
  check(): void {
    this.#stopped ||= this.seconds >= this.#limits.seconds || this.#isCancelled();
  }
}
