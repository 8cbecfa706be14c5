/** Scores in words: the table of best runs, what is open, and the line to share. */
import { counted } from "../../../../core/text.ts";
import type { PageLine, Reply } from "../../../../shell/scene.ts";
import { type Daily, dailyOn, type Records, type Score, starsOf, today } from "../records.ts";
import { TANKS } from "../rules/builds.ts";
import { dayOfSeed, ROUNDS_IN_A_RUN, TIERS } from "../rules/course.ts";
import type { Ladder } from "../rules/ladder.ts";
import { TANK_ENTRIES } from "./glossary.ts";

export function scoreInWords(score: Score): string {
  return `${counted(score.stars.length, "round")}, ${counted(starsOf(score), "star")}`;
}

/** Where there is little room. */
export function shortScore(score: Score): string {
  return `${counted(score.stars.length, "round")}, ${starsOf(score)}★`;
}

/** Its digits are the stars of each round, and give nothing of the fields away. */
export function dayInWords(daily: Daily): string {
  const stars = daily.stars.slice(0, ROUNDS_IN_A_RUN);
  const digits = stars.join("").padEnd(ROUNDS_IN_A_RUN, "-").match(/.../g)!.join(" ");
  return `laserTank daily ${dayOfSeed(daily.seed)}: ${stars.length}/${ROUNDS_IN_A_RUN}, ` +
    `${starsOf({ ...daily, stars })}★ [${digits}] streak ${daily.streak}`;
}

export function watchCommand(code: string): string {
  return `laserTank arena --watch ${code}`;
}

export function shareLine(daily: Daily): string {
  return dayInWords(daily) + (daily.code ? ` - ${watchCommand(daily.code)}` : "");
}

/** A heading, and a row for each run. */
export function bestRunRows({ best }: Records): string[] {
  const rows = best.map((score, index) => [
    index + 1,
    score.stars.length,
    starsOf(score),
    score.turns,
    score.tier ?? "old",
    score.tank ?? "rules",
    score.day,
    score.isDaily ? "daily" : score.seed,
  ]);
  const widths = [2, 8, 7, 7, 6, 10, 12, 12];
  return [["", "Rounds", "Stars", "Turns", "Tier", "Tank", "Date", "Seed"], ...rows].map((row) =>
    row.map((value, column) => String(value).padStart(widths[column]!)).join("")
  );
}

function stillToOpen({ tier, tanks }: Ladder): string[] {
  return [
    ...TANKS.filter((tank) => !tanks.includes(tank))
      .map((tank) => `To open the ${tank}, ${TANK_ENTRIES[tank].deed}.`),
    ...tier < TIERS.max ? [`To open tier ${tier + 1}, win a run on tier ${tier}.`] : [],
  ];
}

export function nextToOpen(ladder: Ladder): string {
  return stillToOpen(ladder)[0] ?? "";
}

export function askRecords(records: Records): Reply {
  const table = records.best.length > 0 ? bestRunRows(records) : ["Clear a round to be listed."];
  const daily = dailyOn(today().day, records) ?? records.days.at(-1);
  const lines = [stillToOpen(records.ladder), daily ? [shareLine(daily)] : []]
    .flatMap((section): PageLine[] => section.length > 0 ? ["", ...section] : []);
  return { question: { title: "Best runs", lines: [...table, ...lines] } };
}
