import type { Store } from "../storage/store.ts";
import type { Session } from "./session.ts";

const SHORTEST_GAP_MS = 50;
const RETRY_MS = 1000;

/** Saves at once after a pause, and only now and then during a burst, so the disk slows no key. */
export class Autosave {
  readonly #session: Pick<Session, "isUnsaved" | "save">;
  readonly #store: Pick<Store, "isBehind">;
  #lastSavedAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(session: Pick<Session, "isUnsaved" | "save">, store: Pick<Store, "isBehind">) {
    this.#session = session;
    this.#store = store;
  }

  saveSoon(): void {
    if (!this.#session.isUnsaved) return;
    const wait = this.#lastSavedAt + SHORTEST_GAP_MS - performance.now();
    if (wait <= 0) this.#save();
    else this.#saveIn(wait);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #saveIn(ms: number): void {
    this.stop();
    this.#timer = setTimeout(() => this.#save(), ms);
  }

  #save(): void {
    this.stop();
    this.#session.save();
    this.#lastSavedAt = performance.now();
    if (this.#store.isBehind) this.#saveIn(RETRY_MS);
  }
}
