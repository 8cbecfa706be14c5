/** The tables of best scores: one for each level of each kind of mission, and the assisted apart. */
import { counted, printable } from "../../../core/text.ts";
import type { Store } from "../../../storage/store.ts";
import { LENGTHS, LEVELS, type Mission } from "../rules/model.ts";
import { klingonsLeft, showDays } from "../rules/status.ts";
import { rankFor } from "../rules/war/ranks.ts";
import { type Division, type Result, SCORE_FORMAT } from "../saves.ts";

const KEY = "best";
const BOOK = "BY THE BOOK";
const KEPT_PER_TABLE = 10;

/** How a mission that has ended compares. */
export interface Standing {
  /** The best results of its kind, and its own place among them, from 1, if it has one. */
  readonly table: readonly Result[];
  readonly place?: number;
}

const KINDS = [false, true].flatMap((assisted) =>
  [undefined, ...LENGTHS].map((length) => ({ length, assisted }))
);
const OLD_WARS = KINDS.filter(({ length }) => length).map((kind) => ({ ...kind, oldRules: true }));
const DIVISIONS: readonly Division[] = [...KINDS, ...OLD_WARS].flatMap((kind) =>
  LEVELS.map((level) => ({ ...kind, level }))
);

export function bestResults(store: Store): Result[] {
  return store.read(SCORE_FORMAT, KEY) ?? [];
}

/** The score that the player's rank rests on, if any does: the best of an unassisted war. */
export function bestWarScore(store: Store): number | undefined {
  const wars = bestResults(store).filter(({ length, assisted }) => length && !assisted);
  return wars.length > 0 ? Math.max(...wars.map(({ score }) => score)) : undefined;
}

/** Returns the result's place in its table, from 1, or nothing if it misses the table. */
export function recordResult(store: Store, result: Result): number | undefined {
  const kept = store.update(SCORE_FORMAT, KEY, (stored = []) => {
    const all = [...stored, result].sort((a, b) => b.score - a.score);
    return DIVISIONS.flatMap((division) => within(all, division).slice(0, KEPT_PER_TABLE));
  });
  return within(kept, result).indexOf(result) + 1 || undefined;
}

export function scoreTable(store: Store): string[] {
  const results = bestResults(store);
  const warScore = bestWarScore(store);
  const rows = warScore === undefined ? [] : [`Your rank: ${rankFor(warScore).title}`];
  let heading = rows.length > 0 ? undefined : BOOK; // It needs none when it comes first.
  for (const division of DIVISIONS) {
    const table = within(results, division);
    const kind = describeKind(division).join(", ").toUpperCase() || BOOK;
    if (table.length > 0 && kind !== heading) {
      rows.push(...rows.length > 0 ? [""] : [], heading = kind);
    }
    rows.push(...table.map(scoreRow));
  }
  return rows;
}

function scoreRow({ score, level, ending, seed, date, name }: Result, index: number): string {
  return printable(
    `${(index === 0 ? level : "").padEnd(6)} ${String(index + 1).padStart(2)}. ` +
      `${String(score).padStart(5)}  ${ending.padEnd(11)}  ${date}  ` +
      `${`seed ${seed}`.padEnd(11)}  ${name}`,
  );
}

export function summarize(mission: Mission): string {
  const klingons = counted(klingonsLeft(mission), "Klingon");
  return `${klingons} and ${showDays(mission.timeLeft)} days left, ${describeDivision(mission)}`;
}

/** Such as `hard, short war, assisted`. */
export function describeDivision(division: Division): string {
  return [division.level, ...describeKind(division)].join(", ");
}

function describeKind({ length, assisted, oldRules }: Division): string[] {
  return [
    ...length ? [`${length} war`] : [],
    ...assisted ? ["assisted"] : [],
    ...oldRules ? ["old rules"] : [],
  ];
}

export function within(results: readonly Result[], division: Division): Result[] {
  const wanted = describeDivision(division);
  return results.filter((result) => describeDivision(result) === wanted);
}
