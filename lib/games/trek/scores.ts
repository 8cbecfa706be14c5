/** The tables of best scores: one for each level of each kind of mission, and the assisted apart. */
import { asArray, asBoolean, asChoice, asInteger, asObject, asString } from "../../core/shape.ts";
import { printable } from "../../core/text.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { Store } from "../../storage/store.ts";
import {
  type Ending,
  ENDINGS,
  LENGTHS,
  type Level,
  LEVELS,
  type WarLength,
} from "./rules/model.ts";
import { rankFor } from "./rules/war/ranks.ts";

const KEY = "best";
const BOOK = "BY THE BOOK";
const KEPT_PER_TABLE = 10;

/** What results must share to be ranked together. */
interface Division {
  readonly level: Level;
  readonly length?: WarLength;
  readonly assisted?: boolean;
}

export interface Result extends Division {
  readonly score: number;
  readonly ending: Ending;
  readonly seed: number;
  /** As `2026-12-25`. */
  readonly date: string;
  readonly name: string;
}

const DIVISIONS: readonly Division[] = [false, true].flatMap((assisted) =>
  [undefined, ...LENGTHS].flatMap((length) => LEVELS.map((level) => ({ level, length, assisted })))
);

export const SCORE_FORMAT: RecordFormat<Result[]> = {
  name: "trek/scores",
  version: 2,
  decode: (data) => asArray(data, "the table").map(asResult),
};

function asResult(value: unknown): Result {
  const fields = asObject(value, "a result");
  return {
    score: asInteger(fields.score, "score"),
    level: asChoice(fields.level, "level", LEVELS),
    length: fields.length === undefined ? undefined : asChoice(fields.length, "length", LENGTHS),
    assisted: asBoolean(fields.assisted ?? false, "assisted"),
    ending: asChoice(fields.ending, "ending", ENDINGS),
    seed: asInteger(fields.seed, "seed"),
    date: asString(fields.date, "date"),
    name: asString(fields.name, "name"),
  };
}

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

/** Such as `hard, short war, assisted`. */
export function describeDivision(division: Division): string {
  return [division.level, ...describeKind(division)].join(", ");
}

function describeKind({ length, assisted }: Division): string[] {
  return [...length ? [`${length} war`] : [], ...assisted ? ["assisted"] : []];
}

export function within(results: readonly Result[], division: Division): Result[] {
  const wanted = describeDivision(division);
  return results.filter((result) => describeDivision(result) === wanted);
}
