/** The table of best scores. */
import { asArray, asChoice, asInteger, asObject, asString } from "../../core/shape.ts";
import { printable } from "../../core/text.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { Store } from "../../storage/store.ts";
import { type Ending, ENDINGS, type Level, LEVELS } from "./rules/model.ts";

const KEY = "best";
const KEPT_PER_LEVEL = 10;

export interface Result {
  readonly score: number;
  readonly level: Level;
  readonly ending: Ending;
  readonly seed: number;
  /** As `2026-12-25`. */
  readonly date: string;
  readonly name: string;
}

export const SCORE_FORMAT: RecordFormat<Result[]> = {
  name: "trek/scores",
  version: 1,
  decode: (data) => asArray(data, "the table").map(asResult),
};

function asResult(value: unknown): Result {
  const fields = asObject(value, "a result");
  return {
    score: asInteger(fields.score, "score"),
    level: asChoice(fields.level, "level", LEVELS),
    ending: asChoice(fields.ending, "ending", ENDINGS),
    seed: asInteger(fields.seed, "seed"),
    date: asString(fields.date, "date"),
    name: asString(fields.name, "name"),
  };
}

export function bestResults(store: Store): Result[] {
  return store.read(SCORE_FORMAT, KEY) ?? [];
}

/** Returns the result's place at its level, from 1, or nothing if it misses the table. */
export function recordResult(store: Store, result: Result): number | undefined {
  const table = store.update(SCORE_FORMAT, KEY, (stored = []) => {
    const all = [...stored, result].sort((a, b) => b.score - a.score);
    return LEVELS.flatMap((level) => ofLevel(all, level).slice(0, KEPT_PER_LEVEL));
  });
  return ofLevel(table, result.level).indexOf(result) + 1 || undefined;
}

export function scoreTable(store: Store): string[] {
  const results = bestResults(store);
  return LEVELS.flatMap((level) =>
    ofLevel(results, level).map(({ score, ending, seed, date, name }, index) =>
      printable(
        `${(index === 0 ? level : "").padEnd(6)} ${String(index + 1).padStart(2)}. ` +
          `${String(score).padStart(5)}  ${ending.padEnd(11)}  ${date}  ` +
          `${`seed ${seed}`.padEnd(11)}  ${name}`,
      )
    )
  );
}

function ofLevel(results: readonly Result[], level: Level): Result[] {
  return results.filter((result) => result.level === level);
}
