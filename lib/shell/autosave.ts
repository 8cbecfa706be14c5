import type { Store } from "../storage/store.ts";
import type { Session } from "./session.ts";

const SHORTEST_GAP_MS = 50;
const RETRY_MS = 1000;

/** Saves at once after a pause, and only now and then during a burst, so the disk slows no key. */
export class Autosave {
  readonly #session: Pick<Session, "isUnsaved" | "save">;
  readonly #store: Pick<Store, "isBehind" | "finish">;
  #lastSavedAt = -Infinity;
  #isStopped = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    session: Pick<Session, "isUnsaved" | "save">,
    store: Pick<Store, "isBehind" | "finish">,
  ) {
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
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  #saveIn(ms: number): void {
    clearTimeout(this.#timer);
    if (!this.#isStopped) this.#timer = setTimeout(() => this.#save(), ms);
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#session.save();
    this.#lastSavedAt = performance.now();
    if (!this.#store.isBehind) return;
    this.#store.finish().then((isStored) => {
      if (!isStored && !this.#session.isUnsaved) this.#saveIn(RETRY_MS);
    });
  }
}
