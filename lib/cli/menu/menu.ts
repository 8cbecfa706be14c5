/** The first screen: the games and the settings. */
import { CardMenu, type MenuGame } from "../../shell/menu/card_menu.ts";
import type { GameContext, Scene } from "../../shell/scene.ts";
import { MAIN_MENU } from "./note_launch.ts";
import { settingsDialog } from "./settings_dialog.ts";

const HELP: Scene["help"] = {
  title: "laserTank",
  about: [
    "Four classic games. Leaving one brings you back here. The arena, the puzzle, Startrek and " +
    "Twos keep your place, and go on from it next time.",
    "",
    { heading: "Keys that the games share" },
    ["←↑↓→ wasd", "move"],
    ["u", "undo, in the puzzle and Twos"],
    ["i p", "ask the computer for a move, or let it play"],
    ["?", "explain the game"],
  ],
  more: [
    { heading: "More" },
    "laserTank --help lists the commands: duels on your own maps, community level packs, the " +
    "solver and the editor.",
    "",
    "LaserTank is by Jim Kindley, Startrek by Joe Kasser, and 2048 by Gabriele Cirulli. These " +
    "versions are unofficial.",
  ],
};

/** Each game has the name of its command. */
export class Menu extends CardMenu {
  constructor(context: GameContext, games: readonly MenuGame[]) {
    const run = () => ({ dialog: settingsDialog(context.settings) });
    const commands = [{ name: "settings", keys: "o", label: "settings", run }];
    super(context, { name: MAIN_MENU, tagline: "four classic games", help: HELP, games, commands });
  }
}
