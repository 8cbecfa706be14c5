/** Reading what people type and save. */
import { InputError } from "./input_error.ts";
import { alternatives, quote } from "./text.ts";

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** Accepts plain decimals only, so `1e1`, `0x5` and `5.5` are refused. */
export function parseWholeNumber(name: string, text: string, { min, max }: Range): number {
  const allowed = `a whole number from ${min} to ${max}`;
  if (!/^-?\d+$/.test(text)) throw new InputError(`${name} ${quote(text)} is not ${allowed}`);
  const value = Number(text);
  if (value < min || value > max) {
    throw new InputError(`${name} ${quote(text)} is out of range: use ${allowed}`);
  }
  return value === 0 ? 0 : value; // Never negative zero.
}

/** One of `choices`, in any letter case. */
export function parseChoice<T extends string>(
  name: string,
  text: string,
  choices: readonly T[],
): T {
  const choice = choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
  if (choice !== undefined) return choice;
  throw new InputError(`${name} ${quote(text)} is not allowed: use ${alternatives(choices)}`);
}

/** Text as editors save it: UTF-8, UTF-16 with a byte-order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
