/** Which game was played last, so that a menu can start on it. */
import * as v from "valibot";
import { checked } from "../../core/shape.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { Store } from "../../storage/store.ts";

export const LAST_GAME_FORMAT: RecordFormat<{ readonly game: string }> = {
  name: "menu",
  version: 1,
  decode: (data) => checked(v.object({ game: v.string() }), data),
};

/** The key of the main menu's last choice. */
export const MAIN_MENU = "last";

export function lastGame(store: Store, menu: string): string | undefined {
  return store.read(LAST_GAME_FORMAT, menu)?.game;
}

export function rememberGame(store: Store, menu: string, game: string): void {
  if (lastGame(store, menu) !== game) store.write(LAST_GAME_FORMAT, menu, { game });
}
