import type { Session } from "./session.ts";

const SHORTEST_GAP_MS = 50;

/** Saves at once after a pause, and only now and then during a burst, so the disk slows no key. */
export class Autosave {
  readonly #session: Pick<Session, "isUnsaved" | "save">;
  #lastSavedAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(session: Pick<Session, "isUnsaved" | "save">) {
    this.#session = session;
  }

  saveSoon(): void {
    if (!this.#session.isUnsaved) return;
    const wait = this.#lastSavedAt + SHORTEST_GAP_MS - performance.now();
    if (wait <= 0) this.#save();
    else this.#timer ??= setTimeout(() => this.#save(), wait);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #save(): void {
    this.stop();
    this.#session.save();
    this.#lastSavedAt = performance.now();
  }
}
