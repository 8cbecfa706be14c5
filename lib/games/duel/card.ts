/** The duel's entry in the menu, which leads to a menu of its modes. */
import type { GameCard } from "../../shell/game_card.ts";
import { CardMenu } from "../../shell/menu/card_menu.ts";
import type { Scene } from "../../shell/scene.ts";
import { arenaCard, dailyCard } from "./arena/cards.ts";
import { readRecords } from "./arena/records.ts";
import { askRecords } from "./arena/text/scores.ts";
import { classicCard } from "./classic_card.ts";
import { tallyInWords } from "./tally.ts";
import { versusCard } from "./versus/card.ts";

const MODES = [
  { name: "arena", card: arenaCard },
  { name: "daily", card: dailyCard },
  { name: "versus", card: versusCard },
  { name: "classic", card: classicCard },
];

const HELP: Scene["help"] = {
  title: "The duel",
  about: [
    "Tanks, lasers and mirrors. Start with the arena: its first rounds teach the rest. " +
    "Today's run is the arena on a seed that everyone shares, and your first attempt counts.",
  ],
};

export const card: GameCard = {
  title: "The duel",
  blurb: "Outwit tanks by laser and mirror",
  async overview(context) {
    const { progress, drawPreview } = await arenaCard.overview(context);
    return { progress: progress || tallyInWords(context.store), drawPreview };
  },
  open(context) {
    const run = () => askRecords(readRecords(context.store));
    return new CardMenu(context, {
      name: "duel",
      tagline: "the duel",
      help: HELP,
      games: MODES,
      commands: [{ name: "best", keys: "b", label: "best runs", help: "your best runs", run }],
    });
  },
};
