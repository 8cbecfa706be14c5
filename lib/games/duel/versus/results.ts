/** The matches that the player has finished against the computer. */
import { asObject } from "../../../core/shape.ts";
import type { RecordFormat } from "../../../storage/record_format.ts";
import type { Store } from "../../../storage/store.ts";
import { asTally, NO_TALLY, type Tally, withOutcome } from "../classic/saves.ts";
import { type Strength, STRENGTHS } from "./rules/computer.ts";

type Results = Partial<Record<Strength, Tally>>;

const FORMAT: RecordFormat<Results> = {
  name: "versus",
  version: 1,
  decode(data) {
    const fields = asObject(data, "the results");
    const played = STRENGTHS.filter((strength) => fields[strength] !== undefined);
    return Object.fromEntries(played.map((strength) => [strength, asTally(fields[strength])]));
  },
};
const KEY = "results";

export function addResult(store: Store, strength: Strength, outcome: keyof Tally): void {
  store.update(FORMAT, KEY, (results = {}) => (
    { ...results, [strength]: withOutcome(results[strength] ?? NO_TALLY, outcome) }
  ));
}

/** Empty before any match at that strength. */
export function resultInWords(store: Store, strength: Strength): string {
  const tally = store.read(FORMAT, KEY)?.[strength];
  return tally ? `won ${tally.won} of ${tally.won + tally.lost}` : "";
}
