/** Telling a text pack's comments from its rows, which can begin with "#" too, and whose they are. */
import { BOARD_SIDE } from "../rules/board.ts";
import { pieceOfLetter } from "../rules/pieces.ts";

export type LineKind = "blank" | "comment" | "row" | "other";

/** Takes the lines of one level in order, untrimmed. */
export class LineSorter {
  /** None until the line `board:`. */
  #rowsLeft = 0;
  /** The latest row, until some other line follows it. */
  #lastRow?: string;

  kindOf(untrimmed: string): LineKind {
    const line = untrimmed.trim();
    if (line === "") return "blank";
    if (this.#rowsLeft > 0) {
      if (/^#\s/.test(line) && !isPieces(line)) return "comment";
      this.#rowsLeft--;
      this.#lastRow = untrimmed;
      return "row";
    }
    if (this.#lastRow !== undefined && isLaidOutLike(untrimmed, this.#lastRow)) return "row";
    this.#lastRow = undefined;
    if (line.startsWith("#")) return "comment";
    if (/^board\s*:/i.test(line)) this.#rowsLeft = BOARD_SIDE;
    return "other";
  }
}

/**
 * Given the text from one mark to the next, how much of its end belongs to the level below: all
 * the comments there, but for those that touch the level above and have a blank line after them.
 */
export function lengthOfHeading(text: string): number {
  if (!text.includes("#")) return 0;
  const sorter = new LineSorter();
  let start: number | undefined;
  let touching: number | undefined;
  let isApart = false;
  for (const { 0: line, index } of linesWithEnds(text)) {
    const kind = sorter.kindOf(line);
    if (kind === "blank") isApart = true;
    else if (kind !== "comment") [start, touching, isApart] = [undefined, undefined, false];
    else if (isApart) start ??= index;
    else touching ??= index;
  }
  return text.length - ((isApart ? start : touching) ?? text.length);
}

/** The same for the first level, which takes only what touches its mark: the rest is the pack's. */
export function lengthOfFirstHeading(preamble: string): number {
  const lines = Array.from(linesWithEnds(preamble), ([line]) => line);
  return lines.slice(lines.findLastIndex((line) => !/^\s*#/.test(line)) + 1).join("").length;
}

export function isRow(line: string): boolean {
  return withoutSpaces(line).length === BOARD_SIDE && isPieces(line);
}

export function withoutSpaces(line: string): string {
  return line.replace(/\s+/g, "");
}

function linesWithEnds(text: string): Iterable<RegExpMatchArray> {
  return text.matchAll(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g);
}

function isPieces(line: string): boolean {
  return [...withoutSpaces(line)].every((letter) => pieceOfLetter(letter) !== undefined);
}

/** A ruler under a board can spell a row. One row too many is laid out like the rest, and no ruler. */
function isLaidOutLike(line: string, row: string): boolean {
  if (!isRow(line)) return false;
  if (!line.trimStart().startsWith("#")) return true;
  const layoutOf = (text: string): string => text.trimEnd().replace(/\S/g, "#");
  return layoutOf(line) === layoutOf(row) && !/^\s*#(-+|=+|\d+)\s*$/.test(line);
}
