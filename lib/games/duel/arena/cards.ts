/** The arena and today's run, as the duel's menu offers them. */
import { counted } from "../../../core/text.ts";
import type { GameCard } from "../../../shell/game_card.ts";
import type { GameContext } from "../../../shell/scene.ts";
import { Shelf } from "../../../storage/shelf.ts";
import { dailyOn, readRecords, streakOn, todayInUtc } from "./records.ts";
import { ROUNDS_IN_A_RUN } from "./rules/recipes.ts";
import { isWon, type Run, seedOfDay } from "./rules/run.ts";
import { RUN_FORMAT, runToResume } from "./saves.ts";
import { scoreInWords, shortScore } from "./text/scores.ts";
import { drawShowcase, SHOWCASES } from "./view/showcase.ts";

export const arenaCard: GameCard = {
  title: "The arena",
  blurb: "15 rounds, turn by turn",
  overview(context) {
    const run = runInProgress(context);
    const [best] = readRecords(context.store).best;
    const progress = run
      ? `${standingOf(run)}${best ? `. Best: ${shortScore(best)}` : ""}`
      : best && `Best: ${scoreInWords(best)}`;
    return {
      progress: progress ?? "",
      drawPreview: (screen) => drawShowcase(screen, SHOWCASES.arena),
    };
  },
  open: async (context, options) => (await import("./mod.ts")).openArena(context, options),
};

export const dailyCard: GameCard = {
  title: "Today's run",
  blurb: "One attempt, the same for everyone",
  overview: (context) => ({
    progress: dailyProgress(context),
    drawPreview: (screen) => drawShowcase(screen, SHOWCASES.daily),
  }),
  open: async (context, { resume }) =>
    (await import("./mod.ts")).openArena(context, { daily: true, resume }),
};

function dailyProgress(context: GameContext): string {
  const today = todayInUtc();
  const records = readRecords(context.store);
  const daily = dailyOn(today, records);
  const streak = streakOn(today, records);
  const run = runInProgress(context, seedOfDay(today));
  if (run?.mode === "daily" && !isWon(run)) return `${standingOf(run)}. Streak ${streak}`;
  if (daily) return `Done: ${shortScore(daily)}. Streak ${streak}`;
  return streak > 0 ? `Keep your streak of ${counted(streak, "day")}` : "";
}

function standingOf({ results, stage }: Run): string {
  const isAtVictory = results.length === ROUNDS_IN_A_RUN &&
    (stage === "cleared" || stage === "won");
  return isAtVictory ? "Won" : `In round ${results.length + 1}`;
}

function runInProgress(context: GameContext, seed?: number): Run | undefined {
  return runToResume(new Shelf(context, RUN_FORMAT), seed)?.value.run;
}
