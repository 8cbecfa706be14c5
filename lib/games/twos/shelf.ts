import { Draft } from "../../storage/draft.ts";
import type { Store } from "../../storage/store.ts";
import type { Game } from "./game.ts";
import { GAME_FORMAT } from "./game_format.ts";

export interface KeptGame {
  readonly game: Game;
  readonly draft: Draft<Game>;
}

/** Scripts may start any number of games, so only their latest are kept. */
const PLAIN_GAMES_KEPT = 20;

/** The games in progress. Each mode prefers its own, so a script cannot displace a player's game. */
export class Shelf {
  readonly #store: Store;
  readonly #groups: readonly [own: string, other: string];

  constructor(store: Store, plain: boolean) {
    this.#store = store;
    this.#groups = plain ? ["plain", "screen"] : ["screen", "plain"];
  }

  add(game: Game): KeptGame {
    if (this.#groups[0] === "plain") {
      const older = [...Draft.stored(this.#store, GAME_FORMAT, "plain")];
      for (const { draft } of older.slice(PLAIN_GAMES_KEPT)) draft.discard();
    }
    return { game, draft: new Draft(this.#store, GAME_FORMAT, this.#groups[0]) };
  }

  /** Up to `limit` stored games that are `wanted`, the one to resume first. */
  find(limit: number, wanted: (game: Game) => boolean): KeptGame[] {
    const found: KeptGame[] = [];
    for (const group of this.#groups) {
      for (const { draft, value: game } of Draft.stored(this.#store, GAME_FORMAT, group)) {
        if (wanted(game) && found.push({ game, draft }) === limit) return found;
      }
    }
    return found;
  }
}
