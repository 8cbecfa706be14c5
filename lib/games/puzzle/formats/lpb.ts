/** `.lpb`, the original's recording of one attempt at one level. */
import { InputError } from "../../../core/input_error.ts";
import { counted, grouped, quote } from "../../../core/text.ts";
import { IDLE, KEY_LETTERS, keyOfLetter } from "../rules/keys.ts";
import { MAX_NUMBER, readNumber, readText, writeNumber, writeText } from "./fields.ts";
import type { Solution } from "./moves.ts";
import type { Pack } from "./pack.ts";

export interface Recording extends Solution {
  readonly name: string;
  readonly author: string;
}

const NAME = { label: "level's name", offset: 0, size: 31 };
const AUTHOR = { label: "author", offset: 31, size: 31 };
const LEVEL = { label: "level number", offset: 62 };
const KEY_COUNT = { label: "number of keys", offset: 64 };
const HEADER_SIZE = 66;

export const MAX_LPB_BYTES = HEADER_SIZE + MAX_NUMBER;

/** Windows' codes for the arrows, the space bar and PageUp, indexed by key. */
const KEY_CODES = [38, 39, 40, 37, 32, 33];
/** PageDown, End and Home. */
const OTHER_IDLE_CODES = [34, 35, 36];

export function parseLpb(bytes: Uint8Array): Recording {
  checkSize(bytes);
  const level = readNumber(bytes, LEVEL);
  if (level === 0) throw new InputError("it is for level 0, and levels are numbered from 1");
  const keys = Array.from(bytes.subarray(HEADER_SIZE), letterOfCode).join("");
  return { name: readText(bytes, NAME), author: readText(bytes, AUTHOR), level, keys };
}

export function makeLpb({ name, author, level, keys }: Recording): Uint8Array {
  const bytes = new Uint8Array(HEADER_SIZE + keys.length);
  writeText(bytes, NAME, name);
  writeText(bytes, AUTHOR, author);
  writeNumber(bytes, LEVEL, level);
  writeNumber(bytes, KEY_COUNT, keys.length);
  bytes.set(Array.from(keys, (letter) => KEY_CODES[keyOfLetter(letter)]!), HEADER_SIZE);
  return bytes;
}

/** As the original names a recording, `Tutor_0007.lpb`; a second one is `Tutor_0007_2.lpb`. */
export function lpbFileName(packName: string, level: number, copy = 1): string {
  return `${packName}_${String(level).padStart(4, "0")}${copy > 1 ? `_${copy}` : ""}.lpb`;
}

/** The level of the recorded number if it has the recorded name, else the first of that name. */
export function recordedLevel(pack: Pack, { name, level }: Recording): number {
  const number = pack.numberOf(name, level);
  if (number !== undefined) return number;
  throw new InputError(
    `it is for level ${level}, ${quote(name)}, and ${quote(pack.title)} has no level of that name`,
  );
}

function checkSize(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new InputError("the file is empty");
  if (bytes.length < HEADER_SIZE) {
    const size = counted(bytes.length, "byte");
    throw new InputError(`it is cut short or is not a recording: it has only ${size}`);
  }
  const [promised, held] = [readNumber(bytes, KEY_COUNT), bytes.length - HEADER_SIZE];
  if (held === promised) return;
  throw new InputError(
    `it is ${held < promised ? "cut short" : "damaged"} or is not a recording: ` +
      `it promises ${counted(promised, "key")} and holds ${grouped(held)}`,
  );
}

function letterOfCode(code: number, index: number): string {
  const letter = KEY_LETTERS[OTHER_IDLE_CODES.includes(code) ? IDLE : KEY_CODES.indexOf(code)];
  if (letter !== undefined) return letter;
  throw new InputError(`key ${grouped(index + 1)} has the unknown code ${code}`);
}
