/** People's keyboards. Tables are written for QWERTY, and these say what that is elsewhere. */
import type { Direction } from "../core/grid.ts";

export const LAYOUTS = ["QWERTY", "AZERTY", "Dvorak", "original"] as const;
export type KeyLayout = typeof LAYOUTS[number];

/** The keys that lie where `w a s d` do trade places with them. All others keep their letters. */
const SWAPS: Record<KeyLayout, readonly string[]> = {
  QWERTY: [],
  AZERTY: ["wz", "aq"],
  Dvorak: ["w,", "so", "de"],
  original: [],
};

export function keyInLayout(key: string, layout: KeyLayout): string {
  const pair = key.length === 1 ? SWAPS[layout].find((swap) => swap.includes(key)) : undefined;
  return pair?.replace(key, "") ?? key;
}

/** AZERTY's top row without Shift, from 0 to 9. */
const UNDER_DIGITS = [..."à&é\"'(-è_ç"];

/** The digit that shares a key with this sign, where digits need Shift. */
export function digitOnKey(key: string, layout: KeyLayout): string | undefined {
  const digit = layout === "AZERTY" ? UNDER_DIGITS.indexOf(key) : -1;
  return digit < 0 ? undefined : String(digit);
}

const LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
/** In the order of `LATIN`. */
const OTHER_SCRIPTS = [
  "йцукенгшщзхъфывапролджэячсмитьбю", // Russian
  "йцукенгшщзхїфівапролджєячсмитьбю", // Ukrainian
  "љњертзуиопшђасдфгхјклчћѕџцвбнм", // Serbian and Macedonian, for the letters that they add
  " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ", // Greek
];

/** The QWERTY key that a Cyrillic or Greek letter is on, in the same case. */
export function latinKey(letter: string): string | undefined {
  const small = letter.toLowerCase();
  const row = letter.length === 1 ? OTHER_SCRIPTS.find((each) => each.includes(small)) : undefined;
  const latin = row && LATIN[row.indexOf(small)];
  return letter === small ? latin : latin?.toUpperCase();
}

export const KEYPAD: Readonly<Record<string, Direction>> = {
  8: "up",
  4: "left",
  2: "down",
  6: "right",
};
