/** `.moves`, our text file of solutions: a level number and its keys on each line. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { parseWholeNumber } from "../../../core/parse.ts";
import { grouped, lineEndsIn } from "../../../core/text.ts";
import { MAX_KEYS, parseKeys } from "../rules/keys.ts";
import { escaped, makeTextValue, parseTextValue } from "./ltp_values.ts";
import { MAX_LEVELS } from "./pack.ts";
import { isHelp } from "./signature.ts";

export const MAX_MOVES_BYTES = 64 * 1024 * 1024;
const MAX_SOLUTIONS = 250_000;

/** A line and its comment, if it has more than a comment. Other lines then cost no memory. */
const CONTENT = /(?<![^\r\n])([^\S\r\n]*[^\s#][^#\r\n]*)(#[^\r\n]*)?/g;
/**
 * What a comment says of its own line, so that it holds however lines are sorted or joined. A word
 * processor curls the quotes.
 */
const TAG = /\b(level|by)\s*:\s*["“”]((?:[^"“”\\]|\\.){0,1000})["“”](?![^\s,;])/gi;
/** A longer name is left out: no recording could hold it either. */
const MAX_NAME_LENGTH = 100;

/** Keys to try on a level. They need not win. */
export interface Solution {
  readonly level: number;
  /** Of the letters `U D L R F`, and `.` for the idle key. */
  readonly keys: string;
  /** The level's name, which finds the level if its number has changed. */
  readonly name?: string;
  /** Its signature: see `signature.ts`. */
  readonly author?: string;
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
  for (const { 0: whole, 1: content, 2: comment, index } of text.matchAll(CONTENT)) {
    if (solutions.length === MAX_SOLUTIONS) {
      throw new InputError(`it has more than the limit of ${grouped(MAX_SOLUTIONS)} solutions`);
    }
    line += lineEndsIn(text, countedTo, index!);
    countedTo = index! + whole.length;
    const solution = withContext(
      `line ${line}`,
      () => ({ ...parseLine(content!.trim(), room), ...comment && parseTags(comment), line }),
    );
    solutions.push(solution);
    room -= solution.keys.length;
  }
  return solutions;
}

export function makeMoves(solutions: readonly Solution[]): string {
  return solutions.map((solution) => `${makeMovesLine(solution)}\n`).join("");
}

/** It keeps what a person has remarked on the line that it replaces. */
export function makeMovesLine({ level, keys, name, author }: Solution, replaced = ""): string {
  const comment = [
    name && name.length <= MAX_NAME_LENGTH && `level: ${quoted(name)}`,
    author && `by: ${quoted(author)}`,
    /#(.*)/s.exec(replaced)?.[1]?.replace(TAG, "").trim(),
  ].filter(Boolean).join(" ");
  return `${level} ${keys}`.trimEnd() + (comment && ` # ${comment}`);
}

function parseLine(content: string, room: number): Solution {
  const number = content.split(/\s/, 1)[0]!;
  return {
    level: parseWholeNumber("level", number, { min: 1, max: MAX_LEVELS }),
    keys: parseKeys(content.slice(number.length), room),
  };
}

function parseTags(comment: string): Pick<Solution, "name" | "author"> {
  const tags: { name?: string; author?: string } = {};
  for (const [, tag, text] of comment.matchAll(TAG)) {
    tags[tag!.toLowerCase() === "by" ? "author" : "name"] ??= parseTextValue(`"${text}"`);
  }
  // Other words without quotes are a remark, but the mark of help must not be missed.
  const bare = /\bby\s*:([^:]*)$/i.exec(comment)?.[1]?.replace(/["'“”‘’]/g, "").trim();
  return isHelp(bare) ? { ...tags, author: bare } : tags;
}

function quoted(text: string): string {
  return makeTextValue(text).replace(/[“”]/g, escaped);
}
