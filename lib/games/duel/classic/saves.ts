import * as v from "valibot";
import { checked, wholeNumber } from "../../../core/shape.ts";
import { counted, grouped } from "../../../core/text.ts";
import type { RecordFormat } from "../../../storage/record_format.ts";
import type { Store } from "../../../storage/store.ts";

/** The first outcome on each map that was played from the menu. */
interface Tally {
  readonly won: number;
  readonly lost: number;
}

const FORMAT: RecordFormat<Tally> = {
  name: "duel",
  version: 1,
  decode: (data) => checked(v.object({ won: wholeNumber(), lost: wholeNumber() }), data),
};
export const FORMATS = [FORMAT];
const KEY = "tally";
const NO_TALLY: Tally = { won: 0, lost: 0 };

/** Empty before any duel. */
export function tallyInWords(store: Store): string {
  const { won, lost } = store.read(FORMAT, KEY) ?? NO_TALLY;
  return won + lost === 0 ? "" : `Won ${grouped(won)} of ${counted(won + lost, "duel")}`;
}

export function addToTally(store: Store, outcome: keyof Tally): void {
  store.update(FORMAT, KEY, (tally = NO_TALLY) => withOutcome(tally, outcome));
}

function withOutcome(tally: Tally, outcome: keyof Tally): Tally {
  return { ...tally, [outcome]: tally[outcome] + 1 };
}
