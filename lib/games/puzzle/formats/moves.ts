/** `.moves`, our text file of solutions: a level number and its keys on each line. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { parseWholeNumber } from "../../../core/parse.ts";
import { splitLines } from "../../../core/text.ts";
import { parseKeys } from "../rules/keys.ts";
import { MAX_LEVELS } from "./pack.ts";

export const MAX_MOVES_BYTES = 64 * 1024 * 1024;

/** Keys to try on a level. They need not win. */
export interface Solution {
  readonly level: number;
  /** Of the letters `U D L R F`. */
  readonly keys: string;
}

export interface SolutionLine extends Solution {
  /** From 1. */
  readonly line: number;
}

/** A text of nothing but comments and blank lines gives an empty list. */
export function parseMoves(text: string): SolutionLine[] {
  if (text.includes("\0")) throw new InputError("it is not a text file");
  const solutions: SolutionLine[] = [];
  splitLines(text).forEach((whole, index) => {
    const content = whole.split("#", 1)[0]!.trim();
    if (content === "") return;
    const line = index + 1;
    solutions.push({ ...withContext(`line ${line}`, () => parseLine(content)), line });
  });
  return solutions;
}

export function makeMoves(solutions: readonly Solution[]): string {
  return solutions.map(({ level, keys }) => `${`${level} ${keys}`.trimEnd()}\n`).join("");
}

function parseLine(content: string): Solution {
  const number = content.split(/\s/, 1)[0]!;
  return {
    level: parseWholeNumber("level", number, { min: 1, max: MAX_LEVELS }),
    keys: parseKeys(content.slice(number.length)),
  };
}
