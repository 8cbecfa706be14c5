import type { Terminal } from "../terminal/terminal.ts";
import { rest } from "./slices.ts";

/** The original LaserTank's. */
const BEAT_MS = 200;
/** Moving art takes at most a quarter of a link's time, so that keys find it free. */
const REST_PER_DELAY = 3;
/** A frame that takes longer would hold up a key noticeably, so the share shrinks from here. */
const NOTICED_DELAY_MS = 150;

/** The clock of art that moves by itself. It only draws: no scene hears of it, and nothing is saved. */
export class Beat {
  count = 0;
  readonly #onBeat: () => void;
  #next?: AbortController;

  constructor(onBeat: () => void) {
    this.#onBeat = onBeat;
  }

  /** After a frame with such art. The next beat waits until the terminal has taken that frame in. */
  async follow(terminal: Pick<Terminal, "caughtUp">): Promise<void> {
    if (this.#next) return;
    const { signal } = this.#next = new AbortController();
    const start = performance.now();
    await terminal.caughtUp();
    const delay = performance.now() - start;
    const linkRest = REST_PER_DELAY * delay * Math.max(1, delay / NOTICED_DELAY_MS);
    await rest(Math.max(BEAT_MS - delay, linkRest), signal);
    if (signal.aborted) return;
    this.#next = undefined;
    this.count++;
    this.#onBeat();
  }

  stop(): void {
    this.#next?.abort();
    this.#next = undefined;
  }
}
