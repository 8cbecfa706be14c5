import { asInteger, asObject } from "../../core/shape.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { Store } from "../../storage/store.ts";

export interface Best {
  readonly unassisted: number;
  readonly assisted: number;
}

const NONE: Best = { unassisted: 0, assisted: 0 };

const FORMAT: RecordFormat<Best> = {
  name: "twos/scores",
  version: 1,
  decode(data) {
    const fields = asObject(data, "the scores");
    return {
      unassisted: asInteger(fields.unassisted, "unassisted"),
      assisted: asInteger(fields.assisted, "assisted"),
    };
  },
};

/** The best scores on one size of board. */
export class BestScores {
  readonly #store: Store;
  readonly #key: string;
  #best: Best;
  #changed = false;

  constructor(store: Store, size: number) {
    this.#store = store;
    this.#key = `${size}x${size}`;
    this.#best = store.read(FORMAT, this.#key) ?? NONE;
  }

  get best(): Best {
    return this.#best;
  }

  note(score: number, assisted: boolean): void {
    const kind = assisted ? "assisted" : "unassisted";
    if (score <= this.#best[kind]) return;
    this.#best = { ...this.#best, [kind]: score };
    this.#changed = true;
  }

  /** Keeps the higher of ours and of what another copy may have stored meanwhile. */
  save(): void {
    if (!this.#changed) return;
    this.#changed = false;
    const ours = this.#best;
    this.#best = this.#store.update(FORMAT, this.#key, (stored = NONE) => ({
      unassisted: Math.max(stored.unassisted, ours.unassisted),
      assisted: Math.max(stored.assisted, ours.assisted),
    }));
  }
}
