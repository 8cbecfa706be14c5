import { isLastReply } from "./graphics/capabilities.ts";

/** Only a terminal that never answers takes this long. */
const PATIENCE_MS = 1000;

/** Counts the queries whose replies are still on their way. */
export class OpenQueries {
  wasEverAnswered = false;
  #count = 0;
  #deadline = 0;
  #onAnswered?: () => void;

  add(): void {
    this.#count++;
    this.#deadline = performance.now() + PATIENCE_MS;
  }

  take(reply: string): void {
    this.wasEverAnswered ||= isLastReply(reply);
    if (isLastReply(reply) && this.#count > 0 && --this.#count === 0) this.#onAnswered?.();
  }

  /** After a hang-up, nothing more will come. */
  abandon(): void {
    this.#count = 0;
    this.#onAnswered?.();
  }

  answered(): Promise<void> {
    const ms = this.#deadline - performance.now();
    if (this.#count === 0 || ms <= 0) return Promise.resolve();
    return new Promise((resolve) => {
      const earlier = this.#onAnswered;
      const timer = setTimeout(resolve, ms);
      this.#onAnswered = () => {
        clearTimeout(timer);
        earlier?.();
        resolve();
      };
    });
  }
}
