/** The three kinds of record that the puzzle stores. */
import { InputError } from "../../../core/input_error.ts";
import { asArray, asBoolean, asInteger, asObject, asString } from "../../../core/shape.ts";
import type { RecordFormat } from "../../../storage/record_format.ts";
import type { KeptFormat } from "../../../storage/shelf.ts";
import type { Win } from "../rules/score.ts";

/** Kept apart, so that a win with help never displaces the player's own. */
export interface Wins {
  readonly own?: Win;
  readonly helped?: Win;
}

/** Filed under the level's id. */
export const WINS_FORMAT: RecordFormat<Wins> = {
  name: "puzzle/wins",
  version: 1,
  decode(data) {
    const { own, helped } = asObject(data, "wins");
    if (own === undefined && helped === undefined) throw new InputError("it holds no win");
    return { own: optionalWin(own), helped: optionalWin(helped) };
  },
};

export interface AttemptState {
  /**
   * Key letters, and `N` for a restart. A capital begins an action and small letters continue it,
   * so that a whole drive is undone at once.
   */
  readonly steps: string;
  /** How many steps stand. The rest were undone, and can be redone. */
  readonly taken: number;
  /** The keys that lead to the position that the player saved. */
  readonly saved?: string;
  /** The solver, or someone's recording, has shown the way. */
  readonly helped: boolean;
}

/** Shelved by the level's id. */
export const ATTEMPT_FORMAT: KeptFormat<AttemptState> = {
  name: "puzzle/attempts",
  version: 1,
  isInProgress: ({ steps, saved, helped }) => steps !== "" || saved !== undefined || helped,
  decode(data) {
    const fields = asObject(data, "attempt");
    const steps = asString(fields.steps, "steps");
    if (!/^(?![a-z])[UDLRFNudlrf]*$/.test(steps)) {
      throw new InputError("steps holds an unknown letter");
    }
    return {
      steps,
      taken: asInteger(fields.taken, "taken", { min: 0, max: steps.length }),
      saved: fields.saved === undefined ? undefined : asKeys(fields.saved, "saved"),
      helped: asBoolean(fields.helped, "helped"),
    };
  },
};

/** The level that was played last in one pack. */
export interface Place {
  /** An absolute path, or `builtin`. */
  readonly pack: string;
  readonly level: number;
  readonly id: string;
}

/** One record: the places in the packs that were played, latest first. */
export const PLACES_FORMAT: RecordFormat<readonly Place[]> = {
  name: "puzzle/places",
  version: 1,
  decode: (data) =>
    asArray(data, "places").map((place) => {
      const { pack, level, id } = asObject(place, "place");
      return {
        pack: asString(pack, "pack"),
        level: asInteger(level, "level"),
        id: asString(id, "id"),
      };
    }),
};

export const PLACES_KEY = "recent";

function optionalWin(data: unknown): Win | undefined {
  if (data === undefined) return undefined;
  const { moves, shots, keys } = asObject(data, "win");
  return {
    moves: asInteger(moves, "moves"),
    shots: asInteger(shots, "shots"),
    keys: asKeys(keys, "keys"),
  };
}

function asKeys(value: unknown, name: string): string {
  const keys = asString(value, name);
  if (!/^[UDLRF]*$/.test(keys)) throw new InputError(`${name} holds an unknown key`);
  return keys;
}
