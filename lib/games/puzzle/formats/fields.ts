/** The two kinds of field in the original's files: 16-bit numbers and fixed-width text. */
import { InputError } from "../../../core/input_error.ts";
import { grouped, quote } from "../../../core/text.ts";

export const MAX_NUMBER = 0xffff;

export interface NumberField {
  readonly label: string;
  readonly offset: number;
}

export interface TextField extends NumberField {
  /** In bytes, with the zero that ends the text. */
  readonly size: number;
}

/** The character of each byte. */
export const WINDOWS_1252 = new TextDecoder("windows-1252").decode(
  Uint8Array.from({ length: 256 }, (_, byte) => byte),
);

export function readNumber(record: Uint8Array, { offset }: NumberField): number {
  return record[offset]! | (record[offset + 1]! << 8);
}

export function writeNumber(record: Uint8Array, field: NumberField, value: number): void {
  if (!Number.isInteger(value) || value < 0 || value > MAX_NUMBER) {
    const limit = grouped(MAX_NUMBER);
    throw new InputError(`the ${field.label} is ${grouped(value)}, and the format allows ${limit}`);
  }
  record[field.offset] = value & 0xff;
  record[field.offset + 1] = value >> 8;
}

/** Junk often follows the first zero byte. */
export function readText(record: Uint8Array, { offset, size }: TextField): string {
  const codes: number[] = [];
  for (let at = offset; at < offset + size && record[at] !== 0; at++) {
    codes.push(WINDOWS_1252.charCodeAt(record[at]!));
  }
  return String.fromCharCode(...codes);
}

/** `record` must be zeroed. Text that does not fit is refused, never cut or approximated. */
export function writeText(record: Uint8Array, field: TextField, text: string): void {
  const problem = textProblem(field, text);
  if (problem !== undefined) throw new InputError(problem);
  const letters = text.normalize();
  for (let index = 0; index < letters.length; index++) {
    record[field.offset + index] = WINDOWS_1252.indexOf(letters[index]!);
  }
}

/** Why `text` cannot go in the field, if it cannot. */
export function textProblem({ label, size }: TextField, text: string): string | undefined {
  // Some systems type an accent as a character of its own. Joined to its letter, it fits.
  const letters = text.normalize();
  for (const letter of letters) {
    if (WINDOWS_1252.indexOf(letter) > 0) continue;
    const code = letter.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
    return `the ${label} has ${quote(letter)} (U+${code}), which Windows-1252 text cannot hold`;
  }
  if (letters.length < size) return undefined;
  return `the ${label} has ${grouped(letters.length)} characters, and there is room for ${
    size - 1
  }`;
}
