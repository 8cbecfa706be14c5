/** The five keys. A sequence of them is kept as a string of their letters. */
import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import type { Heading } from "./board.ts";

export const FIRE = 4;

/** A heading, to turn or drive that way, or `FIRE`. */
export type Key = Heading | typeof FIRE;

/** Indexed by key. */
export const KEY_LETTERS = "URDLF";

/** `letter` is one of `KEY_LETTERS`. */
export function keyOfLetter(letter: string): Key {
  const key = letter.length === 1 ? KEY_LETTERS.indexOf(letter) : -1;
  if (key < 0) throw unknownKey(letter);
  return key as Key;
}

/** Keys as people type them, in either case and with any white space, as capitals alone. */
export function parseKeys(text: string): string {
  const stray = /[^UDLRFudlrf\s]/u.exec(text);
  if (stray) throw unknownKey(stray[0]);
  return text.replace(/\s+/g, "").toUpperCase();
}

function unknownKey(letter: string): InputError {
  return new InputError(`${quote(letter)} is not a key: use U, D, L, R or F`);
}
