/** The player's best runs, and their daily runs. */
import { dayOfSeed, type Run, seedOfDay, starsFor } from "./rules/run.ts";

const BEST_RUNS_KEPT = 10;
const DAYS_KEPT = 100;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface Score {
  readonly id: string;
  readonly seed: number;
  /** The UTC date on which it was last played. */
  readonly day: string;
  readonly isDaily: boolean;
  /** For each round that was cleared. */
  readonly stars: readonly number[];
  readonly turns: number;
}

export interface Daily extends Score {
  /** Days in a row with a daily run, this one included. */
  readonly streak: number;
}

export interface Records {
  /** The best first. */
  readonly best: readonly Score[];
  /** In the order played, which is not that of their dates if the clock has jumped. */
  readonly days: readonly Daily[];
}

/** As `2026-12-25`. */
export function todayInUtc(): string {
  return new Date(Date.now()).toISOString().slice(0, 10);
}

/** Enters a run as it stands, in place of its earlier entry. So one that is abandoned counts too. */
export function withRun({ best, days }: Records, id: string, run: Run, today: string): Records {
  // A day belongs to the first run that is entered for it.
  const owner = days.find(({ seed }) => seed === run.seed);
  const isDaily = run.mode === "daily" && (!owner || isEntryOf(owner, id, run));
  const score = { id, seed: run.seed, day: today, isDaily, ...totalsOf(run.results) };
  const earlier = best.find((entry) => isEntryOf(entry, id, run));
  return {
    best: [...best.filter((entry) => entry !== earlier), score]
      .filter(({ stars }) => stars.length > 0).sort(byMerit).slice(0, BEST_RUNS_KEPT),
    days: isDaily ? withDay(days, { ...score, streak: owner?.streak ?? 1 }) : days,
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
export function dailyOn(day: string, { days }: Records): Daily | undefined {
  return days.find(({ seed }) => seed === seedOfDay(day));
}

/** The streak as it stands today: it lasts until a whole day is missed. */
export function streakOn(today: string, records: Records): number {
  return (dailyOn(today, records) ?? dailyOn(dayBefore(today), records))?.streak ?? 0;
}

/** Streaks are counted afresh, since the new day may fill a gap. */
function withDay(earlier: readonly Daily[], daily: Daily): Daily[] {
  const days = [...earlier.filter(({ seed }) => seed !== daily.seed), daily];
  const streaks = new Map<string, number>();
  for (const { seed, streak } of days.toSorted((a, b) => a.seed - b.seed)) {
    const day = dayOfSeed(seed);
    streaks.set(day, Math.max(streak, (streaks.get(dayBefore(day)) ?? 0) + 1));
  }
  return days.slice(-DAYS_KEPT).map((day) => ({
    ...day,
    streak: streaks.get(dayOfSeed(day.seed))!,
  }));
}

/** Empty for what is no date. */
function dayBefore(day: string): string {
  return new Date(Date.parse(day) - DAY_MS).toJSON()?.slice(0, 10) ?? "";
}

function byMerit(a: Score, b: Score): number {
  return b.stars.length - a.stars.length || starsOf(b) - starsOf(a) || a.turns - b.turns;
}
