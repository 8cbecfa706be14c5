/** The records that the puzzle stores. */
import { InputError } from "../../../core/input_error.ts";
import { asArray, asInteger, asObject, asString } from "../../../core/shape.ts";
import type { RecordFormat } from "../../../storage/record_format.ts";
import type { Score, Win } from "../rules/score.ts";

/** What an export signs a win with help as. */
export const HELPED_SIGNATURE = "Help";

export interface KeptWin extends Win {
  /** Whose name was on the recording that it was imported from. */
  readonly signedBy?: string;
}

/** Kept apart, so that a win with help never displaces the player's own. */
export interface Wins {
  readonly own?: KeptWin;
  readonly helped?: KeptWin;
  /** The ids of the keys of all that the player has imported as their own, kept or not. */
  readonly claimed?: readonly string[];
}

/** Filed under the level's id. Version 2 added `signedBy`, `claimed` and the idle key. */
export const WINS_FORMAT: RecordFormat<Wins> = {
  name: "puzzle/wins",
  version: 2,
  decode(data) {
    const { own, helped, claimed } = asObject(data, "wins");
    if (own === undefined && helped === undefined) throw new InputError("it holds no win");
    const wins = { own: optionalWin(own), helped: optionalWin(helped) };
    if (claimed === undefined) return wins;
    return { ...wins, claimed: asArray(claimed, "claimed").map((id) => asString(id, "an id")) };
  },
};

/** Filed under the level's id: a score in a `.hs` that the player cleared, since we leave that file. */
export const CLEARED_FORMAT: RecordFormat<Score> = {
  name: "puzzle/cleared",
  version: 1,
  decode: (data) => asScore(asObject(data, "score")),
};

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
    asArray(data, "places").map((place) => {
      const { pack, level, id } = asObject(place, "place");
      return {
        pack: asString(pack, "pack"),
        level: asInteger(level, "level"),
        id: asString(id, "id"),
      };
    }),
};

/** Plain mode has places of its own, so that a script leaves the player's alone. */
export function placesKey(plain: boolean): string {
  return plain ? "plain" : "recent";
}

function optionalWin(data: unknown): KeptWin | undefined {
  if (data === undefined) return undefined;
  const fields = asObject(data, "win");
  const win = { ...asScore(fields), keys: asKeys(fields.keys, "keys") };
  if (fields.signedBy === undefined) return win;
  return { ...win, signedBy: asString(fields.signedBy, "signedBy") };
}

function asScore({ moves, shots }: Record<string, unknown>): Score {
  return { moves: asInteger(moves, "moves"), shots: asInteger(shots, "shots") };
}

function asKeys(value: unknown, name: string): string {
  const keys = asString(value, name);
  if (!/^[UDLRF.]*$/.test(keys)) throw new InputError(`${name} holds an unknown key`);
  return keys;
}
