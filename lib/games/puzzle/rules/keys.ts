/** The keys. A sequence of them is kept as a string of their letters. */
import { InputError } from "../../../core/input_error.ts";
import { grouped, quote } from "../../../core/text.ts";
import type { Heading } from "./board.ts";

export const FIRE = 4;

/** The original records PageUp, PageDown, End and Home: nothing moves, but the anti-tanks look. */
export const IDLE = 5;

/** A heading, to turn or drive that way, or `FIRE` or `IDLE`. */
export type Key = Heading | typeof FIRE | typeof IDLE;

/** Indexed by key. */
export const KEY_LETTERS = "URDLF.";

/** The most keys that one text may stand for, once its counts are written out. */
export const MAX_KEYS = 64 * 1024 * 1024;

/** `letter` is one of `KEY_LETTERS`. */
export function keyOfLetter(letter: string): Key {
  const key = letter.length === 1 ? KEY_LETTERS.indexOf(letter) : -1;
  if (key < 0) throw unknownKey(letter);
  return key as Key;
}

/** Keys as people type them, in either case, with spaces and counts: `f u3` gives `FUUU`. */
export function parseKeys(text: string, room = MAX_KEYS): string {
  const stray = /[^UDLRFudlrf.\d\s]/u.exec(text);
  if (stray) throw unknownKey(stray[0]);
  const loose = /(?<!\S)\d+|(?<!\d)0+(?!\d)/.exec(text);
  if (loose) {
    throw new InputError(`${quote(loose[0])} is not a key: a count follows its key, as in U4`);
  }
  let keys = "";
  // Joined in batches, since a piece for each of millions of counts would take gigabytes.
  for (const [batch] of text.matchAll(/[^]{1,4096}\d*/g)) {
    const letters = batch.replace(/\s+/g, "");
    room -= letters.replace(/\D\d+/g, "").length;
    keys += letters.replace(/(\D)(\d+)/g, (_, letter: string, count: string) => {
      return (room -= Number(count)) < 0 ? "" : letter.repeat(Number(count));
    }).toUpperCase();
    if (room < 0) throw new InputError(`there are more than ${grouped(MAX_KEYS)} keys in all`);
  }
  return keys;
}

function unknownKey(letter: string): InputError {
  return new InputError(`${quote(letter)} is not a key: use U, D, L, R or F`);
}
