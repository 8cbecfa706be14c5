/** `laserTank` with no command. */
import type { MenuGame } from "../../shell/menu/card_menu.ts";
import { Arguments } from "../arguments.ts";
import { SUBCOMMANDS } from "../subcommands.ts";
import { overview } from "../help.ts";
import { hasTerminal, launchScene, SCREEN_FLAGS } from "../launch.ts";
import { printNote } from "../output.ts";
import { Menu } from "./menu.ts";

export function runMenu(words: readonly string[]): number | Promise<number> {
  if (!hasTerminal() || words.includes("--plain")) {
    printNote(overview().join("\n"));
    return 2;
  }
  const args = new Arguments("", { flags: SCREEN_FLAGS, usage: [""] }, words);
  return launchScene(args, async (context) => new Menu(context, await menuGames()));
}

export function menuGames(): Promise<MenuGame[]> {
  return Promise.all(
    SUBCOMMANDS.flatMap(({ name, loadCard }) =>
      loadCard?.().then(({ card }) => ({ name, card })) ?? []
    ),
  );
}
