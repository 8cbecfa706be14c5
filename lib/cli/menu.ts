/** The first screen: the games and the settings. */
import { Arguments } from "../shell/arguments.ts";
import type { GameContext } from "../shell/definition.ts";
import { CardMenu } from "../shell/menu/card_menu.ts";
import { MAIN_MENU } from "../shell/menu/last_game.ts";
import { printNote } from "../shell/output.ts";
import type { Help, Scene } from "../shell/scene.ts";
import { settingsCommand } from "../shell/settings_command.ts";
import { allGames, type NamedGame } from "./games.ts";
import { hasTerminal, launchScene } from "./launch.ts";
import { artFlags, SCREEN_FLAGS } from "./screen_options.ts";

const HELP: Help = {
  title: "laserTank",
  about: [
    "Four classic games. Leaving one brings you back here. The arena, the puzzle, Startrek and " +
    "Twos keep your place, and go on from it next time.",
    "",
    { heading: "Keys that the games share" },
    ["←↑↓→ wasd", "move"],
    ["u", "undo, in the puzzle and Twos"],
    ["i", "ask the computer for a move, in the puzzle and Twos"],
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

/** `laserTank` with no command. */
export async function runMenu(words: readonly string[]): Promise<number> {
  if (!hasTerminal() || words.includes("--plain")) {
    printNote((await (await import("./help.ts")).overview()).join("\n"));
    return 2;
  }
  const games = await allGames();
  const flags = [...SCREEN_FLAGS, ...artFlags(games)];
  const args = await Arguments.parse("", { flags, usage: [""] }, words);
  return launchScene(args, (context) => mainMenu(context, games), { games });
}

export function mainMenu(context: GameContext, named: readonly NamedGame[]): Scene {
  const settings = settingsCommand(context);
  return new CardMenu(context, {
    name: MAIN_MENU,
    tagline: "four classic games",
    help: HELP,
    games: named.flatMap(({ name, game: { card } }) => card ? [{ name, card }] : []),
    commands: [{ ...settings, keys: `o ${settings.keys}`, label: "settings" }],
  });
}
