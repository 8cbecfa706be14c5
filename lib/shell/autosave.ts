const SHORTEST_GAP_MS = 50;

/** Saves at once after a pause, and only now and then during a burst, so the disk slows no key. */
export class Autosave {
  readonly #save: () => void;
  #changed = false;
  #lastSavedAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(save: () => void) {
    this.#save = save;
  }

  markChanged(): void {
    this.#changed = true;
  }

  saveSoon(): void {
    if (!this.#changed) return;
    const wait = this.#lastSavedAt + SHORTEST_GAP_MS - performance.now();
    if (wait <= 0) this.saveNow();
    else this.#timer ??= setTimeout(() => this.saveNow(), wait);
  }

  saveNow(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#changed = false;
    this.#save();
    this.#lastSavedAt = performance.now();
  }
}
