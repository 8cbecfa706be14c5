/** Making text safe to show, and fitting it to a width. */
import { unicodeWidth } from "@std/cli/unicode-width";
import { cached } from "./cached.ts";

// Controls, line separators, and invisible characters that reorder or hide their neighbours.
// As a literal, it would load Unicode's tables at every start.
const UNPRINTABLE = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]`;
const PLAIN_ASCII = /^[ -~]*$/;
const LONGEST_QUOTE = 120;
/** Accents take no column. Past this many units to a column, a run of them counts as too long. */
const MOST_UNITS_A_COLUMN = 8;

const characterWidths = new Map<string, number>();

/** One line that a terminal cannot take for a command: tabs become spaces, other controls `?`. */
export function printable(text: string): string {
  if (PLAIN_ASCII.test(text)) return text;
  return text.replaceAll("\t", " ").replace(new RegExp(UNPRINTABLE, "gu"), "?");
}

/** A value or path for a message. A long one loses its middle. */
export function quote(value: string): string {
  const half = LONGEST_QUOTE / 2;
  const short = value.length > LONGEST_QUOTE
    ? `${value.slice(0, half)}...${value.slice(-half)}`
    : value;
  return `"${printable(short)}"`;
}

/** `12345` as `12,345`. `Intl` would do, but costs milliseconds to start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 move`, `1,200 moves`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** `a, b or c`. */
export function alternatives(words: readonly string[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
}

/** Counts without making the lines, of which a file may hold millions. */
export function lineEndsIn(text: string, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at++) {
    if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) count++;
  }
  return count;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** How many columns of a terminal the text takes. */
export function displayWidth(text: string): number {
  return PLAIN_ASCII.test(text) ? text.length : unicodeWidth(printable(text));
}

/** With spaces after it, to that many columns. */
export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

/** It looks only at what may fit, so a text of any length can be given at every frame. */
export function truncate(text: string, width: number): string {
  if (fitting(text, width) === text.length) return text;
  return width < 1 ? "" : `${text.slice(0, fitting(text, width - 1))}…`;
}

/** The length of the longest start of the text that fits in that many columns. */
export function fitting(text: string, width: number): number {
  const start = text.slice(0, (Math.max(0, width) + 1) * MOST_UNITS_A_COLUMN);
  let length = 0;
  for (const character of start) {
    width -= cached(characterWidths, character, () => displayWidth(character));
    if (width < 0) break;
    length += character.length;
  }
  return length;
}

/** The longest end of the text that fits in that many columns. */
export function fittingEnd(text: string, width: number): string {
  const end = [...text.slice(-(Math.max(0, width) + 1) * MOST_UNITS_A_COLUMN)];
  return text.slice(text.length - fitting(end.reverse().join(""), width));
}

/**
 * Breaks text into lines of at most `width`, at spaces where it can. Line breaks are kept. What
 * comes after `mostLines` is not looked at, and the last line then ends in an ellipsis.
 */
export function wrap(text: string, width: number, mostLines = Infinity): string[] {
  const lines: string[] = [];
  for (const line of wrappedLines(text, Math.max(1, width))) {
    if (lines.length < mostLines) lines.push(line);
    else return lines.with(-1, truncate(`${lines.at(-1)}…`, width));
  }
  return lines;
}

function* wrappedLines(text: string, width: number): Generator<string> {
  for (const [, paragraph] of `${text}\r`.matchAll(/([^\r\n]*)(?:\r\n|\r|\n)/g)) {
    let rest = paragraph!.trimEnd();
    for (let fits; (fits = fitting(rest, width) || 1) < rest.length;) {
      const space = rest.lastIndexOf(" ", fits);
      const end = space > rest.search(/\S/) ? space : fits;
      yield rest.slice(0, end).trimEnd();
      rest = rest.slice(end).trimStart();
    }
    yield rest;
  }
}
