/** What a mission's level and length set. */
import { InputError } from "../../../core/input_error.ts";
import type { Range } from "../../../core/parse.ts";
import {
  BASES,
  DAY,
  DIFFICULTY,
  type RuleSet,
  type Setup,
  WAR_DIFFICULTY,
  WAR_LENGTHS,
  type WarLength,
} from "./model.ts";

export interface Terms {
  readonly time: number;
  readonly klingons: Range;
  readonly bases: Range;
}

export function termsOf({ level, length }: Pick<Setup, "level" | "length">): Terms {
  if (!length) {
    const { days, klingons } = DIFFICULTY[level];
    return { time: days * DAY, klingons, bases: BASES };
  }
  const { days, klingons } = WAR_DIFFICULTY[level];
  const { scale, bases } = WAR_LENGTHS[length];
  return {
    time: Math.round(days * scale.days) * DAY,
    klingons: {
      min: Math.round(klingons.min * scale.klingons),
      max: Math.round(klingons.max * scale.klingons),
    },
    bases: { min: bases, max: bases },
  };
}

/** The length of the war that was asked for, or nothing for the book's rules. A length means war. */
export function lengthFor(
  { rules, length }: { readonly rules?: RuleSet; readonly length?: WarLength },
  present?: WarLength,
): WarLength | undefined {
  if (rules !== "book") return length ?? present ?? (rules && "medium");
  if (length) {
    throw new InputError(`Only a war can be ${length}: the book's mission has one length`);
  }
  return undefined;
}
