/** `.moves`, our text file of solutions: a level number and its keys on each line. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { parseWholeNumber } from "../../../core/parse.ts";
import { grouped, lineEndsIn } from "../../../core/text.ts";
import { MAX_KEYS, parseKeys } from "../rules/keys.ts";
import { MAX_LEVELS } from "./pack.ts";

export const MAX_MOVES_BYTES = 64 * 1024 * 1024;
const MAX_SOLUTIONS = 250_000;

/** A line up to its comment, if it has more than that. Other lines then cost no memory. */
const CONTENT = /(?<![^\r\n])[^\S\r\n]*[^\s#][^#\r\n]*/g;

/** Keys to try on a level. They need not win. */
export interface Solution {
  readonly level: number;
  /** Of the letters `U D L R F`, and `.` for the idle key. */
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
  let [line, countedTo, room] = [1, 0, MAX_KEYS];
  for (const { 0: content, index } of text.matchAll(CONTENT)) {
    if (solutions.length === MAX_SOLUTIONS) {
      throw new InputError(`it has more than the limit of ${grouped(MAX_SOLUTIONS)} solutions`);
    }
    line += lineEndsIn(text, countedTo, index!);
    countedTo = index! + content.length;
    const { level, keys } = withContext(`line ${line}`, () => parseLine(content.trim(), room));
    solutions.push({ level, keys, line });
    room -= keys.length;
  }
  return solutions;
}

export function makeMoves(solutions: readonly Solution[]): string {
  return solutions.map(({ level, keys }) => `${`${level} ${keys}`.trimEnd()}\n`).join("");
}

function parseLine(content: string, room: number): Solution {
  const number = content.split(/\s/, 1)[0]!;
  return {
    level: parseWholeNumber("level", number, { min: 1, max: MAX_LEVELS }),
    keys: parseKeys(content.slice(number.length), room),
  };
}
