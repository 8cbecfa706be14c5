/** Feeding typed words to a command's questions. */
import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { type Position, SIDE } from "../rules/geometry.ts";
import type { Line } from "../text/line.ts";
import type { Dialogue, Order, Prompt } from "./command.ts";

const DECIMAL = /^-?(\d+\.?\d*|\.\d+)$/;

/** The question is put again, whereas any other `InputError` refuses the whole command. */
export class BadAnswer extends InputError {}

export interface Remark {
  readonly lines: readonly Line[];
  /** How many words had been used when it was made. */
  readonly after: number;
}

export type Reading =
  | { kind: "order"; order: Order }
  | { kind: "question"; question: Prompt; answers: string[]; complaint?: string }
  | { kind: "refused"; reason: string }
  | { kind: "cancelled" };

export function splitWords(text: string): string[] {
  return text.split(",").map((part) => part.trim()).join(",").match(/\S+/g) ?? [];
}

/** Runs a dialogue as far as `words` take it. What it says on the way is added to `remarks`. */
export function converse(
  start: () => Dialogue | Order,
  words: readonly string[],
  remarks: Remark[] = [],
): Reading {
  let used = 0;
  let asked: Extract<Reading, { kind: "question" }> | undefined;
  try {
    const dialogue = start();
    if ("run" in dialogue) return accept(dialogue, words);
    for (let step = dialogue.next();;) {
      if (step.done) return accept(step.value, words.slice(used));
      if ("say" in step.value) {
        remarks.push({ lines: step.value.say, after: used });
        step = dialogue.next("");
        continue;
      }
      const word = words[used];
      if ("ask" in step.value) {
        asked = { kind: "question", question: step.value.ask, answers: words.slice(0, used) };
        if (word === undefined) return asked;
        if (asked.question.zeroCancels && decimal(word) === 0) return { kind: "cancelled" };
      }
      if (word !== undefined) used++;
      step = dialogue.next(word ?? "");
    }
  } catch (error) {
    if (error instanceof BadAnswer && asked) return { ...asked, complaint: error.message };
    if (error instanceof InputError) return { kind: "refused", reason: error.message };
    throw error;
  }
}

function accept(order: Order, unused: readonly string[]): Reading {
  if (unused.length === 0) return { kind: "order", order };
  return {
    kind: "refused",
    reason: `Nothing done: ${quote(unused.join(" "))} is one answer too many`,
  };
}

/** Plain decimals only, so `1e3`, `0x10` and `nan` are not numbers. */
export function decimal(word: string): number | undefined {
  return DECIMAL.test(word) ? Number(word) : undefined;
}

export interface Limits {
  readonly min: number;
  readonly max: number;
  /** The range in words. */
  readonly allowed: string;
}

export function readNumber(word: string, { min, max, allowed }: Limits): number {
  const value = decimal(word);
  if (value !== undefined && value >= min && value <= max) return value;
  const fault = value === undefined ? "is not a number" : "is out of range";
  throw new BadAnswer(`${quote(word)} ${fault}: use ${allowed}`);
}

export function* askNumber(question: Prompt, limits: Limits): Dialogue<number> {
  return readNumber(yield { ask: question }, limits);
}

export const COURSES: Limits = { min: 1, max: 9, allowed: "a course from 1 to 9, or 0 to cancel" };

export function courseQuestion(shortcuts = ""): Prompt {
  const hint = `1 right, 3 up, 5 left, 7 down; fractions too.${shortcuts}`;
  return { prompt: "COURSE", hint, wantsCourse: true, zeroCancels: true };
}

export function* askPosition(what: "quadrant" | "sector"): Dialogue<Position> {
  return yield* readPosition(what, yield { ask: positionQuestion(what) });
}

export function positionQuestion(what: "quadrant" | "sector"): Prompt {
  return { prompt: what.toUpperCase(), hint: `The ${what} as row,column: 4,6 for example.` };
}

/** Reads `4,6`, or `4` with `6` as the next word. */
export function* readPosition(what: "quadrant" | "sector", word: string): Dialogue<Position> {
  const text = /^\d$/.test(word) ? `${word},${yield { optional: true }}` : word;
  const match = /^([1-8]),([1-8])$/.exec(text);
  if (match) return { row: Number(match[1]), column: Number(match[2]) };
  throw new BadAnswer(
    `${quote(word)} is not a ${what}: use row,column from 1,1 to ${SIDE},${SIDE}`,
  );
}

export function* restOfLine(): Dialogue<string> {
  const words: string[] = [];
  for (let word = yield { optional: true }; word !== ""; word = yield { optional: true }) {
    words.push(word);
  }
  return words.join(" ");
}
