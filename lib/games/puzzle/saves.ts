/** Every record that the puzzle stores. */
import * as v from "valibot";
import { InputError } from "../../core/input_error.ts";
import { checked, wholeNumber } from "../../core/shape.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { KeptFormat } from "../../storage/shelf.ts";
import { FORMATS as EDITOR_FORMATS } from "./editor/saves.ts";
import { isHelp, namesPerson } from "./formats/signature.ts";
import { DIFFICULTIES, type Difficulty } from "./rules/level.ts";
import { better, type Score, type Win } from "./rules/score.ts";

const KEYS = v.pipe(v.string(), v.regex(/^[UDLRF.]*$/, "holds an unknown key"));
const SCORE = v.object({ moves: wholeNumber(), shots: wholeNumber() });

export interface SavedPosition {
  /** From the start of the level. */
  readonly keys: string;
  /** How the player's list of them shows it. */
  readonly label: string;
  /** It may outlast the attempt, and must not make a clean one of a helped one. */
  readonly helped: boolean;
}

export interface AttemptState {
  /**
   * Key letters, and `N` for a restart. A capital or `.` begins an action, and small letters or `,`
   * continue it, so that a whole drive is undone at once.
   */
  readonly steps: string;
  /** How many steps stand. The rest were undone, and can be redone. */
  readonly taken: number;
  /** The latest last. */
  readonly saved: readonly SavedPosition[];
  /** The solver, or someone's recording, has shown the way. */
  readonly helped: boolean;
  /** The keys that the player is reworking: their latest win here, or what they took over. */
  readonly solution?: string;
}

export const NO_ATTEMPT: AttemptState = { steps: "", taken: 0, saved: [], helped: false };

const SAVED_POSITION = v.object({ keys: KEYS, label: v.string(), helped: v.boolean() });
const ATTEMPT = v.object({
  steps: v.pipe(v.string(), v.regex(/^(?![a-z,])[UDLRFN.udlrf,]*$/, "holds an unknown letter")),
  taken: wholeNumber(),
  saved: v.optional(v.union([KEYS, v.array(SAVED_POSITION)]), []),
  helped: v.boolean(),
  solution: v.optional(KEYS),
});

/** Kept by the level's id. Version 1 had one saved position, as its keys, and no idle key. */
export const ATTEMPT_FORMAT: KeptFormat<AttemptState> = {
  name: "puzzle/attempts",
  version: 2,
  isInProgress: ({ steps, saved, helped }) => steps !== "" || saved.length > 0 || helped,
  decode(data) {
    const { steps, taken, saved, helped, solution } = checked(ATTEMPT, data);
    if (taken > steps.length) throw new InputError(`taken cannot be ${taken}`);
    const positions = typeof saved === "string" ? [{ keys: saved, label: "", helped }] : saved;
    return { steps, taken, saved: positions, helped, solution };
  },
};

/** An attempt at a level in the editor, with the id of its board. */
export interface StoredTrial extends AttemptState {
  readonly board: string;
}

export const TRIAL_FORMAT: KeptFormat<StoredTrial> = {
  ...ATTEMPT_FORMAT,
  name: "editor/trials",
  decode: (data, version) => ({
    ...ATTEMPT_FORMAT.decode(data, version),
    ...checked(v.object({ board: v.string() }), data),
  }),
};

export interface KeptWin extends Win {
  /** Whose name was on the recording that it was imported from. */
  readonly signedBy?: string;
}

export type WinKind = "own" | "helped";

/** Kept apart, so that nothing else ever displaces a win that is surely the player's own. */
export interface Wins {
  readonly own?: KeptWin;
  /** Imported when no signature was checked. Its score counts, but its keys stay its signer's. */
  readonly trusted?: KeptWin;
  readonly helped?: KeptWin;
  /** The `claimId` of all that the player has imported as their own, kept or not. */
  readonly claimed?: readonly string[];
}

const WIN = v.optional(
  v.object({ ...SCORE.entries, keys: KEYS, signedBy: v.optional(v.string()) }),
);
const WINS = v.object({
  own: WIN,
  trusted: WIN,
  helped: WIN,
  claimed: v.nullish(v.array(v.string()), []),
});

/**
 * Filed under the level's id. Version 2 added `signedBy`, `claimed` and the idle key. Before
 * version 3, `own` held whatever was imported, so its signature says where it belongs.
 */
export const WINS_FORMAT: RecordFormat<Wins> = {
  name: "puzzle/wins",
  version: 3,
  decode(data, version) {
    const { own, trusted, helped, claimed } = checked(WINS, data);
    if (!own && !trusted && !helped) throw new InputError("it holds no win");
    const signature = version < 3 ? own?.signedBy : undefined;
    const kind = isHelp(signature) ? "helped" : namesPerson(signature) ? "trusted" : "own";
    return merged({ trusted, helped, claimed }, { [kind]: own });
  },
};

/** The best of each kind, and on a tie the first. */
export function merged(a: Wins, b: Wins): Wins {
  const trusted = better(a.trusted, b.trusted);
  const claimed = [...new Set([...a.claimed ?? [], ...b.claimed ?? []])];
  return {
    own: better(a.own, b.own),
    helped: better(a.helped, b.helped),
    ...trusted && { trusted },
    ...claimed.length > 0 && { claimed },
  };
}

/** Filed under the level's id: a score in a `.hs` that the player cleared, since we leave that file. */
export const CLEARED_FORMAT: RecordFormat<Score> = {
  name: "puzzle/cleared",
  version: 1,
  decode: (data) => checked(SCORE, data),
};

/** By the level's id, as `103/46 MB`. They have no keys, so thousands fit in one record. */
export type NotedScores = Readonly<Record<string, string>>;

/** The player's scores that were imported from `.hs` files. */
export const NOTED_FORMAT: RecordFormat<NotedScores> = {
  name: "puzzle/scores",
  version: 1,
  decode: (data) =>
    checked(v.record(v.string(), v.pipe(v.string(), v.regex(/^\d+\/\d+/, "is no score"))), data),
};
export const NOTED_KEY = "imported";

/** By their ids: the levels that the latest update added or changed, and the records that it took. */
export type News = Readonly<Record<"added" | "changed" | "lost", readonly string[]>>;

const IDS = v.array(v.string());

export const NEWS_FORMAT: RecordFormat<News> = {
  name: "puzzle/news",
  version: 1,
  decode: (data) => checked(v.object({ added: IDS, changed: IDS, lost: IDS }), data),
};
export const NEWS_KEY = "update";

/** The level that was played last in one pack. */
export interface Place {
  /** An absolute path, or `builtin`. */
  readonly pack: string;
  readonly level: number;
  readonly id: string;
}

/** The places in the packs that were played, latest first. */
export const PLACES_FORMAT: RecordFormat<readonly Place[]> = {
  name: "puzzle/places",
  version: 1,
  decode: (data) =>
    checked(v.array(v.object({ pack: v.string(), level: wholeNumber(), id: v.string() })), data),
};

export const SHOWN = ["all", "unsolved", "worse", "records", "new", "lost"] as const;
export const ORDERS = [
  "number",
  "name",
  "author",
  "difficulty",
  "best",
  "target",
  "holder",
  "gap",
] as const;
export type Order = typeof ORDERS[number];

/** Which levels the player wants, and in what order. */
export interface LevelChoice {
  /** None stands for all. */
  readonly difficulties: readonly Difficulty[];
  /** `worse` is a win that is short of the world record, or of par. `new` and `lost` are an update's. */
  readonly shown: typeof SHOWN[number];
  readonly order: Order;
}

const CHOICE = v.object({
  difficulties: v.array(v.picklist(DIFFICULTIES)),
  shown: v.picklist(SHOWN),
  order: v.picklist(ORDERS),
});

/** Version 2 has more views and orders. */
export const CHOICE_FORMAT: RecordFormat<LevelChoice> = {
  name: "puzzle/filters",
  version: 2,
  decode: (data) => checked(CHOICE, data),
};

/** One record: the folder of packs that the player chose. */
export const FOLDER_FORMAT: RecordFormat<{ readonly folder: string }> = {
  name: "puzzle/library",
  version: 1,
  decode: (data) => checked(v.object({ folder: v.string() }), data),
};
export const FOLDER_KEY = "folder";

export const FORMATS: readonly RecordFormat<unknown>[] = [
  ATTEMPT_FORMAT,
  WINS_FORMAT,
  CLEARED_FORMAT,
  NOTED_FORMAT,
  NEWS_FORMAT,
  PLACES_FORMAT,
  CHOICE_FORMAT,
  FOLDER_FORMAT,
  TRIAL_FORMAT,
  ...EDITOR_FORMATS,
];
