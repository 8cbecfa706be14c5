/** The player's best runs, their daily runs, and what they have opened. */
import type { TankName } from "./rules/builds.ts";
import { dayOfSeed, ROUNDS_IN_A_RUN, seedOfDay } from "./rules/course.ts";
import { climbed, type Ladder } from "./rules/ladder.ts";
import { buildOf, isWon, type Run, starsFor } from "./rules/run.ts";
import { makeCode } from "./rules/run_code.ts";

const BEST_RUNS_KEPT = 10;
const DAYS_KEPT = 100;
const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export interface Score {
  readonly id: string;
  readonly seed: number;
  /** The UTC date on which it was last played. */
  readonly day: string;
  readonly isDaily: boolean;
  /** For each round that was cleared. */
  readonly stars: readonly number[];
  readonly turns: number;
  /** A run that began under other rules has neither. */
  readonly tier?: number;
  readonly tank?: TankName;
}

export interface Daily extends Score {
  /** Days in a row with a daily run, this one included. */
  readonly streak: number;
  /** The player's own date when it began. */
  readonly localDay?: string;
  /** What `--watch` takes. */
  readonly code?: string;
}

export interface Records {
  /** The best first, and those under other rules after all the rest. */
  readonly best: readonly Score[];
  /** In the order played, which is not that of their dates if the clock has jumped. */
  readonly days: readonly Daily[];
  readonly ladder: Ladder;
}

/** Both as `2026-12-25`. */
export interface Today {
  readonly day: string;
  readonly localDay: string;
}

export function today(): Today {
  const now = Date.now();
  const dateAt = (time: number) => new Date(time).toISOString().slice(0, 10);
  return {
    day: dateAt(now),
    localDay: dateAt(now - new Date(now).getTimezoneOffset() * MINUTE_MS),
  };
}

export function isDecided(run: Run): boolean {
  return isWon(run) || run.stage === "ended" || run.lives === 0;
}

/** Enters a run as it stands, in place of its earlier entry. So one that is abandoned counts too. */
export function withRun(records: Records, id: string, run: Run, { day, localDay }: Today): Records {
  const { best, days, ladder } = records;
  const { seed, tier } = run.course;
  // A day belongs to the first run that is entered for it.
  const owner = days.find((daily) => daily.seed === seed);
  const isDaily = run.mode === "daily" && (!owner || isEntryOf(owner, id, run));
  const setup = run.history === undefined ? {} : { tier, tank: buildOf(run).tank };
  const score = { id, seed, day, isDaily, ...totalsOf(run.results), ...setup };
  const earlier = best.find((entry) => isEntryOf(entry, id, run));
  const ranked = [...best.filter((entry) => entry !== earlier), score]
    .filter(({ stars }) => stars.length > 0).sort(byMerit);
  const daily = { streak: 1, localDay, ...owner, ...score, code: makeCode(run) };
  return {
    best: [false, true].flatMap((isOld) =>
      ranked.filter(({ tier }) => (tier === undefined) === isOld).slice(0, BEST_RUNS_KEPT)
    ),
    days: isDaily ? withDay(days, daily) : days,
    ladder: climbed(ladder, run),
  };
}

/**
 * Whether an entry is that run, as it stands or as it once stood. Two copies that go on with one
 * run share its id, and part where their rounds differ.
 */
export function isEntryOf(entry: Score, id: string, { results }: Run): boolean {
  const { stars, turns } = totalsOf(results.slice(0, entry.stars.length));
  return entry.id === id && entry.turns === turns && entry.stars.join() === stars.join();
}

function totalsOf(results: Run["results"]): Pick<Score, "stars" | "turns"> {
  const turns = results.reduce((total, result) => total + result.turns, 0);
  return { stars: results.map(starsFor), turns };
}

export function starsOf({ stars }: Score): number {
  return stars.reduce((total, count) => total + count, 0);
}

/** The run that counts for a day, once it has begun. */
export function dailyOn(day: string, { days }: Pick<Records, "days">): Daily | undefined {
  return days.find(({ seed }) => seed === seedOfDay(day));
}

/** The streak as it stands today. */
export function streakOn(now: Today, records: Records): number {
  return (dailyOn(now.day, records) ?? dailyBefore(now, records.days))?.streak ?? 0;
}

/** The run that a day's follows without a gap, by the dates of UTC or by the player's own. */
function dailyBefore(
  { day, localDay = "" }: Pick<Daily, "day" | "localDay">,
  days: readonly Daily[],
): Daily | undefined {
  const older = dailyOn(dayBefore(dayBefore(day)), { days });
  return dailyOn(dayBefore(day), { days }) ??
    (older?.localDay === dayBefore(localDay) ? older : undefined);
}

/** Streaks are counted afresh, since the new day may fill a gap. */
function withDay(earlier: readonly Daily[], daily: Daily): Daily[] {
  const days = [...earlier.filter(({ seed }) => seed !== daily.seed), daily];
  const counted: Daily[] = [];
  for (const each of days.toSorted((a, b) => a.seed - b.seed)) {
    const before = dailyBefore({ ...each, day: dayOfSeed(each.seed) }, counted);
    counted.push({ ...each, streak: Math.max(each.streak, (before?.streak ?? 0) + 1) });
  }
  return days.slice(-DAYS_KEPT).map((day) => counted.find(({ seed }) => seed === day.seed)!);
}

/** Empty for what is no date. */
function dayBefore(day: string): string {
  return new Date(Date.parse(day) - DAY_MS).toJSON()?.slice(0, 10) ?? "";
}

function byMerit(a: Score, b: Score): number {
  const tierWon = ({ stars, tier = 0 }: Score) => stars.length >= ROUNDS_IN_A_RUN ? tier : 0;
  return tierWon(b) - tierWon(a) || b.stars.length - a.stars.length || starsOf(b) - starsOf(a) ||
    a.turns - b.turns;
}
