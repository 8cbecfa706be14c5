import { counted, grouped } from "../../core/text.ts";
import { centered } from "../../shell/drawing.ts";
import type { GameCard } from "../../shell/game_card.ts";
import { randomDuel } from "./random_map.ts";
import { DuelRounds } from "./rounds.ts";
import { readTally } from "./tally.ts";
import { drawBoard } from "./view.ts";

export const card: GameCard = {
  title: "The duel",
  blurb: "Two tanks, some mirrors, one shot",
  overview(context) {
    const { won, lost } = readTally(context.store);
    const duel = randomDuel(context.newSeed());
    return {
      progress: won + lost === 0 ? "" : `Won ${grouped(won)} of ${counted(won + lost, "duel")}`,
      drawPreview: (screen) => drawBoard(screen.region(centered(screen, duel)), { duel }),
    };
  },
  open: (context) => new DuelRounds(context, context.newSeed()),
};
