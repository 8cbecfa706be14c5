import { Draft } from "./draft.ts";
import type { RecordFormat } from "./record_format.ts";
import type { Store } from "./store.ts";

/** Where a game was begun. */
export type Mode = "screen" | "plain";

export interface Shelved<T> {
  readonly mode: Mode;
  readonly draft: Draft<T>;
  readonly value: T;
}

/** Scripts may start any number of games, so only their latest are kept. */
const PLAIN_DRAFTS_KEPT = 20;

/** Games in progress. Each mode prefers its own, so a script cannot displace a player's game. */
export class Shelf<T> {
  readonly mode: Mode;
  readonly #store: Store;
  readonly #format: RecordFormat<T>;
  readonly #prefix: string;

  /** `subject` keeps apart the games of different things, such as levels. */
  constructor(
    { store, plain }: { readonly store: Store; readonly plain: boolean },
    format: RecordFormat<T>,
    subject?: string,
  ) {
    this.mode = plain ? "plain" : "screen";
    this.#store = store;
    this.#format = format;
    this.#prefix = subject === undefined ? "" : `${subject}-`;
  }

  /** This mode's games and then the other's, each newest first. */
  *stored(): Generator<Shelved<T>, undefined> {
    for (const mode of [this.mode, this.mode === "plain" ? "screen" : "plain"] as const) {
      for (const found of this.#begunIn(mode)) yield { ...found, mode };
    }
  }

  /** The game to go on with. */
  first(): Shelved<T> | undefined {
    return this.stored().next().value;
  }

  newDraft(): Draft<T> {
    const surplus = this.mode === "plain"
      ? [...this.#begunIn("plain")].slice(PLAIN_DRAFTS_KEPT - 1)
      : [];
    for (const { draft } of surplus) draft.discard();
    return new Draft(this.#store, this.#format, this.#prefix + this.mode);
  }

  #begunIn(mode: Mode): Iterable<Omit<Shelved<T>, "mode">> {
    return Draft.stored(this.#store, this.#format, this.#prefix + mode);
  }
}
