import { rememberGame } from "../../shell/menu/last_game.ts";
import { dataFolder } from "../../storage/paths.ts";
import { Store } from "../../storage/store.ts";
import type { Arguments } from "../arguments.ts";
import { hasTerminal } from "../launch.ts";

/** The key of the main menu's last choice. */
export const MAIN_MENU = "last";

/** For a game that its own command started. Scripts do not count, and a failure is not worth a word. */
export async function noteLaunch(game: string, args: Arguments): Promise<void> {
  if (!hasTerminal() || args.has("plain") || args.has("auto")) return;
  const store = new Store(dataFolder(), () => {});
  rememberGame(store, MAIN_MENU, game);
  await store.finish();
}
