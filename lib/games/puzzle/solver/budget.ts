/** What a search may spend. A node is one position whose actions were looked at. */

export interface Limits {
  /** Either may be `Infinity`. */
  readonly seconds: number;
  readonly nodes: number;
}

const NODES_BETWEEN_CHECKS = 16;

export class Budget {
  nodes = 0;
  readonly #limits: Limits;
  readonly #isCancelled: () => boolean;
  readonly #startedAt = performance.now();
  #stopped = false;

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

  /** Pays for one node, if there is anything left. */
  spend(): boolean {
    if (this.isSpent) return false;
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0) {
      this.#stopped = this.seconds >= this.#limits.seconds || this.#isCancelled();
    }
    return true;
  }
}
