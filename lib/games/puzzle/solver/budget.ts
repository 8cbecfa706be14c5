/** What a search may spend. A node is one position whose actions were looked at. */

export interface Limits {
  /** Either may be `Infinity`. */
  readonly seconds: number;
  readonly nodes: number;
}

// Effort is counted in ticks of the engine, so that the clock is read about every 0.1 ms.
const TICKS_A_NODE = 512;
const TICKS_BETWEEN_CHECKS = 4096;

export class Budget {
  nodes = 0;
  readonly #limits: Limits;
  readonly #isCancelled: () => boolean;
  readonly #startedAt = performance.now();
  #isOutOfTime = false;
  #ticks = 0;

  /** `isCancelled` is asked whenever the clock is read, which is many times a second. */
  constructor(limits: Limits, isCancelled: () => boolean = () => false) {
    this.#limits = limits;
    this.#isCancelled = isCancelled;
  }

  get seconds(): number {
    return (performance.now() - this.#startedAt) / 1000;
  }

  /** Or cancelled. Unlike the last node, this ends even a key that is being played. */
  get isOutOfTime(): boolean {
    return this.#isOutOfTime;
  }

  get isSpent(): boolean {
    return this.#isOutOfTime || this.nodes >= this.#limits.nodes;
  }

  /** Pays for one node, if there is anything left. */
  spend(): boolean {
    if (this.isSpent) return false;
    this.nodes++;
    this.work(TICKS_A_NODE);
    return true;
  }

  /** For effort that is no node, but may go on for a long time. */
  work(ticks: number): void {
    if ((this.#ticks += ticks) < TICKS_BETWEEN_CHECKS) return;
    this.#ticks = 0;
    this.#isOutOfTime ||= this.seconds >= this.#limits.seconds || this.#isCancelled();
  }
}
