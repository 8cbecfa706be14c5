/** The matches that the player has finished against the computer. */
import * as v from "valibot";
import { checked, wholeNumber } from "../../../core/shape.ts";
import type { RecordFormat } from "../../../storage/record_format.ts";
import type { Store } from "../../../storage/store.ts";
import { type Strength, STRENGTHS } from "./rules/computer.ts";

const TALLY = v.object({ won: wholeNumber(), lost: wholeNumber() });
type Tally = v.InferOutput<typeof TALLY>;
type Results = Partial<Record<Strength, Tally>>;

const FORMAT: RecordFormat<Results> = {
  name: "versus",
  version: 1,
  decode: (data) => checked(v.object(v.entriesFromList(STRENGTHS, v.optional(TALLY))), data),
};
export const FORMATS = [FORMAT];
const KEY = "results";

export function addResult(store: Store, strength: Strength, outcome: keyof Tally): void {
  store.update(FORMAT, KEY, (results = {}) => {
    const tally = results[strength] ?? { won: 0, lost: 0 };
    return { ...results, [strength]: { ...tally, [outcome]: tally[outcome] + 1 } };
  });
}

/** Empty before any match at that strength. */
export function resultInWords(store: Store, strength: Strength): string {
  const tally = store.read(FORMAT, KEY)?.[strength];
  return tally ? `won ${tally.won} of ${tally.won + tally.lost}` : "";
}
