/** Which game was played last, so that a menu can start on it. */
import { asObject, asString } from "../../core/shape.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { Store } from "../../storage/store.ts";

const FORMAT: RecordFormat<{ readonly game: string }> = {
  name: "menu",
  version: 1,
  decode: (data) => ({ game: asString(asObject(data, "menu").game, "game") }),
};

export function lastGame(store: Store, menu: string): string | undefined {
  return store.read(FORMAT, menu)?.game;
}

export function rememberGame(store: Store, menu: string, game: string): void {
  if (lastGame(store, menu) !== game) store.write(FORMAT, menu, { game });
}
