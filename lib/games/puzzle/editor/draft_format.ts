/** Unsaved work as it is stored: the edited levels in full, and the rest by their numbers. */
import { InputError } from "../../../core/input_error.ts";
import { asArray, asInteger, asObject, asString } from "../../../core/shape.ts";
import type { KeptFormat } from "../../../storage/shelf.ts";
import { makeLevelLines, parseLevelText } from "../formats/ltp_level.ts";
import { checkLevelCount, MAX_LEVELS } from "../formats/pack.ts";
import type { Level } from "../rules/level.ts";

/** Saved levels that follow one another unchanged, by their numbers in the saved pack. */
export interface SavedRun {
  readonly first: number;
  last: number;
}

export interface EditedLevel {
  readonly level: Level;
  /** The number of the saved level that it was made from. */
  readonly from?: number;
}

export interface UnsavedWork {
  /** Of the pack that the numbers refer to. */
  readonly fingerprint?: string;
  /** The number of the level that was in hand. */
  readonly current: number;
  readonly parts: readonly (SavedRun | EditedLevel)[];
}

const LEVEL_NUMBER = { min: 1, max: MAX_LEVELS };

/** A draft is written after every stroke, and all but one of its levels are as they were. */
const levelTexts = new WeakMap<Level, string>();

export const DRAFT_FORMAT: KeptFormat<UnsavedWork> = {
  name: "editor/drafts",
  version: 1,
  isHeldByOne: true,
  isInProgress: () => true,
  encode: (work) => ({
    ...work,
    parts: work.parts.map((part) =>
      "level" in part ? { ...part, level: textOf(part.level) } : part
    ),
  }),
  decode(data) {
    const { fingerprint, current, parts: stored } = asObject(data, "the draft");
    const parts = asArray(stored, "parts").map(decodePart);
    const count = parts.reduce(
      (sum, part) => sum + ("level" in part ? 1 : part.last - part.first + 1),
      0,
    );
    checkLevelCount(count);
    if (fingerprint === undefined && parts.some((part) => "first" in part)) {
      throw new InputError("it refers to a pack that it does not name");
    }
    return {
      fingerprint: fingerprint === undefined ? undefined : asString(fingerprint, "fingerprint"),
      current: asInteger(current, "current", { min: 1, max: count }),
      parts,
    };
  },
};

function textOf(level: Level): string {
  if (!levelTexts.has(level)) levelTexts.set(level, makeLevelLines(level).join("\n"));
  return levelTexts.get(level)!;
}

function decodePart(data: unknown): SavedRun | EditedLevel {
  const part = asObject(data, "a part");
  if (part.level === undefined) {
    const first = asInteger(part.first, "first", LEVEL_NUMBER);
    return { first, last: asInteger(part.last, "last", { ...LEVEL_NUMBER, min: first }) };
  }
  return {
    level: parseLevelText(asString(part.level, "level"), () => 1),
    from: part.from === undefined ? undefined : asInteger(part.from, "from", LEVEL_NUMBER),
  };
}
