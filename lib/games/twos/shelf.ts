/**
 * The games in progress, one record each. Starting a game never touches another, and when two
 * copies of the program go on with the same game, the second to save it makes a game of its own.
 */
import type { Store } from "../../storage/store.ts";
import type { Game } from "./game.ts";
import { GAME_FORMAT } from "./game_format.ts";

export interface KeptGame {
  readonly game: Game;
  readonly key: string;
  /** The record as we last saw it. Any other text is the work of another copy. */
  readonly text: string | undefined;
}

export class Shelf {
  readonly #store: Store;
  /** Keys begin with the mode that played last, so that a script cannot displace a player's game. */
  readonly #mode: "plain" | "screen";
  #own?: Omit<KeptGame, "game">;

  constructor(store: Store, plain: boolean) {
    this.#store = store;
    this.#mode = plain ? "plain" : "screen";
  }

  /** Up to `limit` games other than the present one, the one to resume first. */
  others(limit: number, size?: number): KeptGame[] {
    const kept: KeptGame[] = [];
    for (const key of this.#keysInOrder()) {
      if (kept.length === limit) break;
      if (key === this.#own?.key) continue;
      // The text comes first: if another copy writes in between, we only part ways needlessly.
      const text = this.#store.orWarn(() => this.#store.rawText(GAME_FORMAT, key));
      const game = text === undefined ? undefined : this.#store.read(GAME_FORMAT, key);
      if (game && game.size === (size ?? game.size)) kept.push({ game, key, text });
    }
    return kept;
  }

  /** Says which record holds the present game: none, for a new one. */
  hold(kept: KeptGame | undefined): void {
    this.#own = kept;
  }

  save(game: Game): void {
    if (!game.isInProgress) return this.discard();
    this.#withOwnKey((ownKey) => {
      const key = ownKey?.startsWith(this.#mode) ? ownKey : this.#freeKey();
      this.#store.save(GAME_FORMAT, key, game);
      this.#own = { key, text: this.#store.rawText(GAME_FORMAT, key) };
      if (ownKey !== undefined && ownKey !== key) this.#store.remove(GAME_FORMAT, ownKey);
    });
  }

  /** Removes the present game's record, unless another copy has gone on with it. */
  discard(): void {
    if (this.#own === undefined) return;
    this.#withOwnKey((ownKey) => {
      if (ownKey !== undefined) this.#store.remove(GAME_FORMAT, ownKey);
    });
    this.#own = undefined;
  }

  /** Runs `action` under the lock, with our key if its record is still as we left it. */
  #withOwnKey(action: (key: string | undefined) => void): void {
    const own = this.#own;
    this.#store.orWarn(() =>
      this.#store.exclusively(() => {
        const isIntact = own && this.#store.rawText(GAME_FORMAT, own.key) === own.text;
        action(isIntact ? own.key : undefined);
      })
    );
  }

  #freeKey(): string {
    const taken = new Set(this.#store.keys(GAME_FORMAT));
    let number = 1;
    while (taken.has(`${this.#mode}-${number}`)) number++;
    return `${this.#mode}-${number}`;
  }

  #keysInOrder(): string[] {
    return this.#store.keys(GAME_FORMAT)
      .map((key) => ({
        key,
        behind: Number(this.#mode === "screen" && key.startsWith("plain")),
        savedAt: this.#store.savedAt(GAME_FORMAT, key),
      }))
      .sort((a, b) => a.behind - b.behind || b.savedAt - a.savedAt)
      .map(({ key }) => key);
  }
}
