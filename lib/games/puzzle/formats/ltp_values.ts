/** The values that follow a field's name in a text pack. */
import { InputError } from "../../../core/input_error.ts";
import { parseChoice, parseWholeNumber } from "../../../core/parse.ts";
import { grouped, quote } from "../../../core/text.ts";
import { cellName, cellNamed } from "../rules/board.ts";
import { parseKeys } from "../rules/keys.ts";
import { DIFFICULTIES, DIFFICULTY_CODES, difficultyName } from "../rules/level.ts";
import { letterOf, usualCode } from "../rules/pieces.ts";
import type { Score } from "../rules/score.ts";
import { MAX_NUMBER } from "./fields.ts";

/** What JSON leaves as it is, but an editor would hide, drop or take for the end of a line. */
const INVISIBLE = /[\u007f-\u00a0\u00ad\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g;
const SIXTEEN_BITS = { min: 0, max: MAX_NUMBER };

export const LTP_VERSION = 1;

export function checkVersion(value: string): void {
  if (Number(value) === LTP_VERSION) return;
  throw new InputError(`it has version ${quote(value)}, and this laserTank reads ${LTP_VERSION}`);
}

/** Quoted text is a JSON string and is kept exactly. In bare text, any white space is one space. */
export function parseTextValue(value: string): string {
  if (!value.startsWith('"')) return value.replace(/\s+/g, " ");
  try {
    return JSON.parse(value.replaceAll("\t", "\\t")) as string;
  } catch {
    throw new InputError(
      'quoted text must end its line with ", and have \\" for a quote and \\\\ for a backslash',
    );
  }
}

export function makeTextValue(text: string): string {
  return JSON.stringify(text).replace(INVISIBLE, escaped);
}

/** A character as quoted text can spell it in ASCII. */
export function escaped(letter: string): string {
  return `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** A name, or the number that a `.lvl` holds. */
export function parseDifficulty(value: string): number {
  if (/^\d/.test(value)) return parseWholeNumber("difficulty", value, SIXTEEN_BITS);
  return DIFFICULTY_CODES[parseChoice("difficulty", value || "Unrated", DIFFICULTIES)];
}

export function makeDifficulty(code: number): string {
  const name = difficultyName(code);
  return DIFFICULTY_CODES[name] === code ? name : String(code);
}

export function parsePar(value: string): Score {
  const match = /^(\d+)\s*moves?[\s,]+(\d+)\s*shots?$/i.exec(value);
  if (!match) throw new InputError(`par ${quote(value)} is not like "12 moves, 3 shots"`);
  return {
    moves: parseWholeNumber("moves", match[1]!, SIXTEEN_BITS),
    shots: parseWholeNumber("shots", match[2]!, SIXTEEN_BITS),
  };
}

/** No longer than a recording can hold, since that is where a `.lvl` keeps it. */
export function parseProof(value: string): string | undefined {
  const keys = parseKeys(value);
  if (keys.length <= MAX_NUMBER) return keys || undefined;
  throw new InputError(`the proof has more than ${grouped(MAX_NUMBER)} keys`);
}

export function makePar({ moves, shots }: Score): string {
  return `${moves} ${moves === 1 ? "move" : "moves"}, ${shots} ${shots === 1 ? "shot" : "shots"}`;
}

/** Puts the exact codes of a list such as `C5=99 D7=255` in place of the board's usual ones. */
export function applyCodes(cells: Uint8Array, value: string): void {
  for (const item of value.match(/\S+/g) ?? []) {
    const match = /^(\w+)=(\w+)$/.exec(item);
    const cell = cellNamed(match?.[1] ?? "");
    if (!match || cell === undefined) throw new InputError(`${quote(item)} is not like "C5=99"`);
    const code = parseWholeNumber("code", match[2]!, { min: 0, max: 0xff });
    const [coded, drawn] = [letterOf(code), letterOf(cells[cell]!)];
    if (coded !== drawn) {
      throw new InputError(
        `${item} means ${quote(coded)}, but the board has ${quote(drawn)} there`,
      );
    }
    cells[cell] = code;
  }
}

/** The codes that the board's letters do not tell. Nearly always there are none. */
export function makeCodes(cells: Uint8Array): string {
  const items: string[] = [];
  cells.forEach((code, cell) => {
    if (usualCode(code) !== code) items.push(`${cellName(cell)}=${code}`);
  });
  return items.join(" ");
}
