/** Scores in words: the table of best runs, and the line to share. */
import { counted } from "../../../../core/text.ts";
import type { Reply } from "../../../../shell/scene.ts";
import { type Daily, dailyOn, type Records, type Score, starsOf, todayInUtc } from "../records.ts";
import { ROUNDS_IN_A_RUN } from "../rules/recipes.ts";
import { dayOfSeed } from "../rules/run.ts";

export function scoreInWords(score: Score): string {
  return `${counted(score.stars.length, "round")}, ${counted(starsOf(score), "star")}`;
}

/** Where there is little room. */
export function shortScore(score: Score): string {
  return `${counted(score.stars.length, "round")}, ${starsOf(score)}★`;
}

/** Its digits are the stars of each round, and give nothing of the fields away. */
export function shareLine(daily: Daily): string {
  const stars = daily.stars.slice(0, ROUNDS_IN_A_RUN);
  const digits = stars.join("").padEnd(ROUNDS_IN_A_RUN, "-").match(/.../g)!.join(" ");
  return `laserTank daily ${dayOfSeed(daily.seed)}: ${stars.length}/${ROUNDS_IN_A_RUN}, ` +
    `${starsOf({ ...daily, stars })}★ [${digits}] streak ${daily.streak}`;
}

/** A heading, and a row for each run. */
export function bestRunRows({ best }: Records): string[] {
  const rows = best.map((score, index) => [
    index + 1,
    score.stars.length,
    starsOf(score),
    score.turns,
    score.day,
    score.isDaily ? "daily" : score.seed,
  ]);
  const widths = [2, 8, 7, 7, 12, 12];
  return [["", "Rounds", "Stars", "Turns", "Date", "Seed"], ...rows].map((row) =>
    row.map((value, column) => String(value).padStart(widths[column]!)).join("")
  );
}

export function askRecords(records: Records): Reply {
  const table = records.best.length > 0 ? bestRunRows(records) : ["Clear a round to be listed."];
  const daily = dailyOn(todayInUtc(), records) ?? records.days.at(-1);
  const lines = daily ? [...table, "", shareLine(daily)] : table;
  return { question: { title: "Best runs", lines } };
}
