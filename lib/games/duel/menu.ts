/** The duel's entry in the menu, which leads to a menu of its modes. */
import { BACK } from "../../shell/commands.ts";
import type { GameContext, Overview } from "../../shell/definition.ts";
import { CardMenu } from "../../shell/menu/card_menu.ts";
import type { Help, Scene } from "../../shell/scene.ts";
import { dailyCard, definition as arena } from "./arena/mod.ts";
import { readRecords } from "./arena/saves.ts";
import { askRecords } from "./arena/view/scores.ts";
import { definition as classic } from "./classic/mod.ts";
import { tallyInWords } from "./classic/saves.ts";
import { definition as versus } from "./versus/mod.ts";

const MODES = [
  { name: "arena", card: arena.card! },
  { name: "daily", card: dailyCard },
  { name: "versus", card: versus.card! },
  { name: "classic", card: classic.card! },
];

const HELP: Help = {
  title: "The duel",
  about: [
    "Tanks, lasers and mirrors. Start with the arena: its first rounds teach the rest. " +
    "Today's run is the arena on a seed that everyone shares, and your first attempt counts.",
  ],
};

export async function overview(context: GameContext): Promise<Overview> {
  const { progress, drawPreview } = await arena.card!.overview(context);
  return { progress: progress || tallyInWords(context.store), drawPreview };
}

export function openMenu(context: GameContext): Scene {
  const run = () => askRecords(readRecords(context.store));
  return new CardMenu(context, {
    name: "duel",
    tagline: "the duel",
    help: HELP,
    games: MODES,
    commands: [{ name: "best", keys: "b", label: "best runs", help: "your best runs", run }, BACK],
  });
}
