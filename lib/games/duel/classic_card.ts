import { centered } from "../../shell/drawing.ts";
import type { GameCard } from "../../shell/game_card.ts";
import { randomDuel } from "./random_map.ts";
import { DuelRounds } from "./rounds.ts";
import { tallyInWords } from "./tally.ts";
import { drawBoard } from "./view.ts";

export const classicCard: GameCard = {
  title: "Classic duel",
  blurb: "Two tanks, some mirrors, one shot",
  overview(context) {
    const duel = randomDuel(context.newSeed());
    return {
      progress: tallyInWords(context.store),
      drawPreview: (screen) => drawBoard(screen.region(centered(screen, duel)), { duel }),
    };
  },
  open: (context) => new DuelRounds(context, context.newSeed()),
};
