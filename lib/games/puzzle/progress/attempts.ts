/** The attempt at a level, as it is stored. */
import { InputError } from "../../../core/input_error.ts";
import { asArray, asBoolean, asInteger, asObject, asString } from "../../../core/shape.ts";
import type { KeptFormat } from "../../../storage/shelf.ts";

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

/** Shelved by the level's id. Version 1 had one saved position, as its keys, and no idle key. */
export const ATTEMPT_FORMAT: KeptFormat<AttemptState> = {
  name: "puzzle/attempts",
  version: 2,
  isInProgress: ({ steps, saved, helped }) => steps !== "" || saved.length > 0 || helped,
  decode(data) {
    const { saved = [], solution, ...fields } = asObject(data, "attempt");
    const steps = asLetters(fields.steps, "steps", /^(?![a-z,])[UDLRFN.udlrf,]*$/);
    const helped = asBoolean(fields.helped, "helped");
    const positions = typeof saved === "string" ? [{ keys: saved, label: "", helped }] : saved;
    return {
      steps,
      taken: asInteger(fields.taken, "taken", { min: 0, max: steps.length }),
      saved: asArray(positions, "saved").map(asSavedPosition),
      helped,
      solution: solution === undefined ? undefined : asLetters(solution, "solution"),
    };
  },
};

function asSavedPosition(data: unknown): SavedPosition {
  const { keys, label, helped } = asObject(data, "a saved position");
  return {
    keys: asLetters(keys, "keys"),
    label: asString(label, "label"),
    helped: asBoolean(helped, "helped"),
  };
}

function asLetters(value: unknown, name: string, pattern = /^[UDLRF.]*$/): string {
  const letters = asString(value, name);
  if (!pattern.test(letters)) throw new InputError(`${name} holds an unknown letter`);
  return letters;
}
