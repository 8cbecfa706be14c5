import type { GameContext } from "./definition.ts";
import type { Command } from "./scene.ts";

/** Its key is no letter, since some screens take every letter as text. */
export function settingsCommand(context: GameContext): Command {
  return {
    name: "settings",
    keys: "ctrl+o",
    help: "settings",
    async run() {
      const { settingsDialog } = await import("./menu/settings_dialog.ts");
      return { dialog: settingsDialog(context, await context.allGames()) };
    },
  };
}
