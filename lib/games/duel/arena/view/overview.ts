/** The arena and today's run, as the duel's menu offers them. */
import { counted } from "../../../../core/text.ts";
import { legacyShelf } from "../../../../storage/shelf.ts";
import { dailyOn, readRecords, streakOn, todayInUtc } from "../records.ts";
import { ROUNDS_IN_A_RUN } from "../rules/recipes.ts";
import { isWon, type Run, seedOfDay } from "../rules/run.ts";
import { RUN_FORMAT, runToResume } from "../saves.ts";
import { scoreInWords, shortScore } from "../text/scores.ts";
import { drawShowcase, SHOWCASES } from "./showcase.ts";
import type { GameContext, Overview } from "../../../../shell/definition.ts";

export function overview(context: GameContext): Overview {
  const run = runInProgress(context);
  const [best] = readRecords(context.store).best;
  const progress = run
    ? `${standingOf(run)}${best ? `. Best: ${shortScore(best)}` : ""}`
    : best && `Best: ${scoreInWords(best)}`;
  return {
    progress: progress ?? "",
    drawPreview: (screen) => drawShowcase(screen, SHOWCASES.arena),
  };
}

export function dailyOverview(context: GameContext): Overview {
  return {
    progress: dailyProgress(context),
    drawPreview: (screen) => drawShowcase(screen, SHOWCASES.daily),
  };
}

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
  return runToResume(legacyShelf(context, RUN_FORMAT), seed)?.value.run;
}
