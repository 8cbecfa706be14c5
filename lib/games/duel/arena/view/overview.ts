/** The arena and today's run, as the duel's menu offers them. */
import { counted } from "../../../../core/text.ts";
import type { GameContext, Overview } from "../../../../shell/definition.ts";
import { centered } from "../../../../shell/drawing.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { FieldView } from "../../art/field_view.ts";
import { dailyOn, streakOn, today } from "../records.ts";
import { parseRows } from "../rules/notation.ts";
import { courseOf, ROUNDS_IN_A_RUN, seedOfDay, twistOf } from "../rules/course.ts";
import { isWon, type Run } from "../rules/run.ts";
import { dailyRun, readRecords, wantedRun } from "../saves.ts";
import { picturedAtImpact } from "./pictures.ts";
import { scoreInWords, shortScore } from "./scores.ts";

/** Small fields for the preview, each caught as a shot lands. */
const SHOWCASES = {
  arena: [
    "##. . . . . T<##",
    ". . / . . \\ . . ",
    ". . . ##. . . %%",
    ". . . ##. . . %%",
    "@>. / . . S>. . ",
    ". . . . . . . ##",
    "##. . . . . H<. ",
    "G>. . B ##. . . ",
  ],
  daily: [
    ". . Nv. ##. . . ",
    "%%. . . ##. T>. ",
    "%%. . . . . . . ",
    ". . \\o. . ##. . ",
    ". . . . . ##G<. ",
    ". @>. . . . \\ . ",
    "##. . . ##. . . ",
    "##P>. . ##. H^B ",
  ],
};

export function overview(context: GameContext): Overview {
  const run = context.inProgress(wantedRun())?.run;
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
  const now = today();
  const records = readRecords(context.store);
  const daily = dailyOn(now.day, records);
  const streak = streakOn(now, records);
  const run = context.inProgress(dailyRun(now.day))?.run;
  if (run && !isWon(run)) return `${standingOf(run)}. Streak ${streak}`;
  if (daily) return `Done: ${shortScore(daily)}. Streak ${streak}`;
  const twist = twistOf(courseOf(seedOfDay(now.day), { isDaily: true }))!;
  return streak > 0 ? `Keep your streak of ${counted(streak, "day")}` : `Twist: ${twist.name}`;
}

function standingOf({ results, stage }: Run): string {
  const isAtVictory = results.length === ROUNDS_IN_A_RUN &&
    (stage === "cleared" || stage === "won");
  return isAtVictory ? "Won" : `In round ${results.length + 1}`;
}

function drawShowcase(screen: Screen, rows: readonly string[]): void {
  const battle = parseRows(rows);
  const view = FieldView.fitting(screen, screen.look, "auto", battle.field);
  view.draw(screen.region(centered(screen, view.size)), picturedAtImpact(battle));
}
