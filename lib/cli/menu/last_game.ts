/** Which game was played last, so that the menu can start on it. */
import { asObject, asString } from "../../core/shape.ts";
import { dataFolder } from "../../storage/paths.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import { Store } from "../../storage/store.ts";
import type { Arguments } from "../arguments.ts";
import { hasTerminal } from "../launch.ts";

const FORMAT: RecordFormat<{ readonly game: string }> = {
  name: "menu",
  version: 1,
  decode: (data) => ({ game: asString(asObject(data, "menu").game, "game") }),
};
const KEY = "last";

export function lastGame(store: Store): string | undefined {
  return store.read(FORMAT, KEY)?.game;
}

export function rememberGame(store: Store, game: string): void {
  if (lastGame(store) !== game) store.write(FORMAT, KEY, { game });
}

/** For a game that its own command started. Scripts do not count, and a failure is not worth a word. */
export async function noteLaunch(game: string, args: Arguments): Promise<void> {
  if (!hasTerminal() || args.has("plain") || args.has("auto")) return;
  const store = new Store(dataFolder(), () => {});
  rememberGame(store, game);
  await store.finish();
}
