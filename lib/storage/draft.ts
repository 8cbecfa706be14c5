import type { RecordFormat } from "./record_format.ts";
import type { Store } from "./store.ts";

/**
 * Work in progress, such as an unfinished game, that is saved again and again. Each draft has a
 * record of its own, so starting afresh destroys nothing. If two copies resume the same draft,
 * the one that finds it changed carries on under a new key.
 */
export class Draft<T> {
  readonly #store: Store;
  readonly #format: RecordFormat<T>;
  readonly #group: string;
  #key: string;
  #lastSeen?: string;

  /** A new draft, not yet stored. `group` keeps apart the drafts of different things. */
  constructor(store: Store, format: RecordFormat<T>, group = "draft") {
    this.#store = store;
    this.#format = format;
    this.#group = group;
    this.#key = newKey(group);
  }

  /** The stored drafts of a group, newest first. Those that cannot be used are warned about. */
  static *stored<T>(
    store: Store,
    format: RecordFormat<T>,
    group = "draft",
  ): Generator<{ draft: Draft<T>; value: T }, undefined> {
    const newestFirst = store.keys(format)
      .filter((key) => key.slice(0, key.lastIndexOf("_")) === group)
      .map((key) => ({ key, savedAt: store.savedAt(format, key) }))
      .reverse()
      .sort((a, b) => b.savedAt - a.savedAt);
    for (const { key } of newestFirst) {
      const draft = new Draft(store, format, group);
      draft.#key = key;
      draft.#lastSeen = store.orWarn(() => store.rawText(format, key));
      const value = store.read(format, key);
      if (value !== undefined) yield { draft, value };
    }
  }

  static newest<T>(
    store: Store,
    format: RecordFormat<T>,
    group = "draft",
  ): { draft: Draft<T>; value: T } | undefined {
    return Draft.stored(store, format, group).next().value;
  }

  save(value: T): void {
    this.#whileLocked(() => {
      if (!this.#isAsLastSeen()) this.#key = newKey(this.#group);
      this.#store.save(this.#format, this.#key, value);
      this.#lastSeen = this.#store.rawText(this.#format, this.#key);
    });
  }

  /** Removes the stored draft, unless another copy has carried it on. It may be saved again. */
  discard(): void {
    if (this.#lastSeen === undefined) return;
    this.#whileLocked(() => {
      if (this.#isAsLastSeen()) this.#store.remove(this.#format, this.#key);
      this.#lastSeen = undefined;
    });
  }

  #isAsLastSeen(): boolean {
    return this.#store.rawText(this.#format, this.#key) === this.#lastSeen;
  }

  #whileLocked(action: () => void): void {
    this.#store.orWarn(() => this.#store.exclusively(action));
  }
}

function newKey(group: string): string {
  return `${group}_${Date.now().toString(36)}-${crypto.randomUUID().slice(0, 8)}`;
}
