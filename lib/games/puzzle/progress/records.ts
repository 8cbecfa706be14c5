/** The records that the puzzle stores. */
import { InputError } from "../../../core/input_error.ts";
import { asArray, asInteger, asObject, asString } from "../../../core/shape.ts";
import type { RecordFormat } from "../../../storage/record_format.ts";
import { isHelp, namesPerson } from "../formats/signature.ts";
import { better, type Score, type Win } from "../rules/score.ts";

export interface KeptWin extends Win {
  /** Whose name was on the recording that it was imported from. */
  readonly signedBy?: string;
}

export type WinKind = "own" | "trusted" | "helped";

/** Kept apart, so that nothing else ever displaces a win that is surely the player's own. */
export interface Wins {
  readonly own?: KeptWin;
  /** Signed by somebody, and imported by a player who had given no name. It counts as their own. */
  readonly trusted?: KeptWin;
  readonly helped?: KeptWin;
  /** The ids of the keys of all that the player has imported as their own, kept or not. */
  readonly claimed?: readonly string[];
}

/**
 * Filed under the level's id. Version 2 added `signedBy`, `claimed` and the idle key. Before
 * version 3, `own` held whatever was imported, so its signature says where it belongs.
 */
export const WINS_FORMAT: RecordFormat<Wins> = {
  name: "puzzle/wins",
  version: 3,
  decode(data, version) {
    const fields = asObject(data, "wins");
    const [own, trusted, helped] = [fields.own, fields.trusted, fields.helped].map(optionalWin);
    if (!own && !trusted && !helped) throw new InputError("it holds no win");
    const claimed = asArray(fields.claimed ?? [], "claimed").map((id) => asString(id, "an id"));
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
