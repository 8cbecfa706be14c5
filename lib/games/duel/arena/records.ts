/** The player's best runs, and their latest daily run. */
import { asArray, asBoolean, asInteger, asObject, asString } from "../../../core/shape.ts";
import type { RecordFormat } from "../../../storage/record_format.ts";
import type { Store } from "../../../storage/store.ts";
import { dayOfSeed, type Run, starsFor } from "./rules/run.ts";

const BEST_RUNS_KEPT = 10;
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
  readonly daily?: Daily;
}

const FORMAT: RecordFormat<Records> = {
  name: "arena/records",
  version: 1,
  decode(data) {
    const { best, daily } = asObject(data, "the records");
    return {
      best: asArray(best, "best").map(asScore),
      daily: daily === undefined
        ? undefined
        : { ...asScore(daily), streak: asInteger(asObject(daily, "daily").streak, "streak") },
    };
  },
};
const KEY = "records";
const NONE: Records = { best: [] };

function asScore(data: unknown): Score {
  const { id, seed, day, isDaily, stars, turns } = asObject(data, "a run");
  return {
    id: asString(id, "id"),
    seed: asInteger(seed, "seed"),
    day: asString(day, "day"),
    isDaily: asBoolean(isDaily, "isDaily"),
    stars: asArray(stars, "stars").map((count) => asInteger(count, "stars", { min: 1, max: 3 })),
    turns: asInteger(turns, "turns"),
  };
}

/** As `2026-12-25`. */
export function todayInUtc(): string {
  return new Date(Date.now()).toISOString().slice(0, 10);
}

export function readRecords(store: Store): Records {
  return store.read(FORMAT, KEY) ?? NONE;
}

/** Enters a run as it stands, in place of its earlier entry. So one that is abandoned counts too. */
export function recordRun(store: Store, id: string, run: Run, today: string): Records {
  const score = scoreOf(id, run, today);
  return store.update<Records>(FORMAT, KEY, ({ best, daily } = NONE) => ({
    best: [...best.filter((other) => other.id !== id), score]
      .filter(({ stars }) => stars.length > 0).sort(byMerit).slice(0, BEST_RUNS_KEPT),
    daily: score.isDaily ? latestDaily(daily, score) : daily,
  }));
}

function scoreOf(id: string, run: Run, day: string): Score {
  const { seed, mode, results } = run;
  const turns = results.reduce((total, result) => total + result.turns, 0);
  return { id, seed, day, isDaily: mode === "daily", stars: results.map(starsFor), turns };
}

export function starsOf({ stars }: Score): number {
  return stars.reduce((total, count) => total + count, 0);
}

/** The streak as it stands today: it lasts until a whole day is missed. */
export function streakOn(today: string, daily: Daily | undefined): number {
  const daysSince = daily && (Date.parse(today) - Date.parse(dayOfSeed(daily.seed))) / DAY_MS;
  return daysSince === 0 || daysSince === 1 ? daily!.streak : 0;
}

/** A day belongs to the first run that is entered for it. */
function latestDaily(daily: Daily | undefined, score: Score): Daily {
  if (daily?.id === score.id) return { ...score, streak: daily.streak };
  if (daily && daily.seed >= score.seed) return daily;
  return { ...score, streak: streakOn(dayOfSeed(score.seed), daily) + 1 };
}

function byMerit(a: Score, b: Score): number {
  return b.stars.length - a.stars.length || starsOf(b) - starsOf(a) || a.turns - b.turns;
}
