/** Unsaved work as it is stored: the edited levels in full, and the rest by their numbers. */
import * as v from "valibot";
import { InputError } from "../../../core/input_error.ts";
import { checked, wholeNumber } from "../../../core/shape.ts";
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

/** The group of the drafts that belong to no file. */
export const COPY_DRAFTS = "copy";

const LEVEL_NUMBER = wholeNumber({ min: 1, max: MAX_LEVELS });

const SAVED_RUN = v.pipe(
  v.object({ first: LEVEL_NUMBER, last: LEVEL_NUMBER }),
  v.check(({ first, last }) => first <= last, "runs backwards"),
);
const EDITED_LEVEL = v.object({
  level: v.pipe(v.string(), v.transform((text) => parseLevelText(text, () => 1))),
  from: v.optional(LEVEL_NUMBER),
});
const DRAFT = v.object({
  fingerprint: v.optional(v.string()),
  current: LEVEL_NUMBER,
  parts: v.array(v.lazy((part) => "level" in Object(part) ? EDITED_LEVEL : SAVED_RUN)),
});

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
    const { fingerprint, current, parts } = checked(DRAFT, data);
    const count = parts.reduce((sum, part) => sum + levelsIn(part), 0);
    checkLevelCount(count);
    if (current > count) throw new InputError(`current cannot be ${current}`);
    if (fingerprint === undefined && parts.some((part) => "first" in part)) {
      throw new InputError("it refers to a pack that it does not name");
    }
    return { fingerprint, current, parts };
  },
};

export const FORMATS = [DRAFT_FORMAT];

function levelsIn(part: SavedRun | EditedLevel): number {
  return "level" in part ? 1 : part.last - part.first + 1;
}

function textOf(level: Level): string {
  if (!levelTexts.has(level)) levelTexts.set(level, makeLevelLines(level).join("\n"));
  return levelTexts.get(level)!;
}
