/** The arena and today's run, as the duel's menu offers them. */
import { counted } from "../../../core/text.ts";
import type { GameCard } from "../../../shell/game_card.ts";
import type { GameContext } from "../../../shell/scene.ts";
import { Shelf } from "../../../storage/shelf.ts";
import { readRecords, streakOn, todayInUtc } from "./records.ts";
import { type Run, seedOfDay } from "./rules/run.ts";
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
      ? `In round ${run.attempt.round.number}${best ? `. Best: ${shortScore(best)}` : ""}`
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
  const { daily } = readRecords(context.store);
  const streak = streakOn(today, daily);
  const run = runInProgress(context, seedOfDay(today));
  if (run?.mode === "daily") return `In round ${run.attempt.round.number}. Streak ${streak}`;
  if (daily?.seed === seedOfDay(today)) return `Done: ${shortScore(daily)}. Streak ${streak}`;
  return streak > 0 ? `Keep your streak of ${counted(streak, "day")}` : "";
}

function runInProgress(context: GameContext, seed?: number): Run | undefined {
  return runToResume(new Shelf(context, RUN_FORMAT), seed)?.value.run;
}
