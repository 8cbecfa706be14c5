/** The four things that a reply can ask, on a screen and in plain mode alike. */
import { displayWidth, padded, wrap } from "../core/text.ts";
import type { KeyHint } from "./drawing.ts";
import type { LineEditorOptions } from "./line_editor.ts";
import type { Command, Outcome } from "./scene.ts";

export type Question =
  & { readonly title: string }
  & (ChoiceQuestion | LineQuestion | ListQuestion | PageQuestion);

/** One key answers it. Escape cancels, unless an answer has that key. */
export interface ChoiceQuestion {
  readonly text: string;
  readonly answers: readonly (Omit<Command, "run"> & Partial<Command>)[];
}

export interface LineQuestion extends LineEditorOptions {
  readonly text: string;
  /** What is asked for, such as `path`. */
  readonly noun: string;
  /** Why `initial` was refused, if it is being asked for again. */
  readonly refusal?: string;
  /** What to list below the line as it is typed. */
  matches?(line: string): readonly string[];
  /** If it refuses, the line stays to be mended. */
  accept(line: string): Outcome;
}

/** The first action is also that of a click, and of an item's number. */
export interface ListQuestion {
  readonly items: readonly string[];
  readonly selected?: number;
  readonly actions: readonly (Omit<Command, "run"> & { run(index: number): Outcome })[];
  /** What Escape leads to, besides closing it. */
  cancel?(): Outcome;
}

export interface PageQuestion {
  readonly lines: readonly PageLine[];
}

/** A paragraph, a heading, or a key with what it does. */
export type PageLine = string | { readonly heading: string } | KeyHint;

export const WIDEST_TEXT = 74;

/** As plain mode prints it. */
export function questionText(question: Question): string[] {
  if ("lines" in question) {
    return layOutPage(question.lines, WIDEST_TEXT).map(({ key, text }) => key + text);
  }
  if ("items" in question) return [...numbered(question.items), "Type a number."];
  if ("accept" in question) return [question.text];
  const answers = question.answers.map(({ name, label }) => `${name} (${label})`);
  return [question.text, `Type ${answers.join(" or ")}.`];
}

export function numbered(items: readonly string[]): string[] {
  const digits = String(items.length).length;
  return items.map((item, index) => `${String(index + 1).padStart(digits)}  ${item}`);
}

export interface PageRow {
  readonly key: string;
  readonly text: string;
  readonly isHeading?: boolean;
}

export function layOutPage(lines: readonly PageLine[], width: number): PageRow[] {
  const keyWidth = 2 + Math.max(0, ...lines.filter(isKeyHint).map(([key]) => displayWidth(key)));
  return lines.flatMap((line): PageRow[] => {
    if (typeof line === "string") return wrap(line, width).map((text) => ({ key: "", text }));
    if (!isKeyHint(line)) return [{ key: "", text: line.heading, isHeading: true }];
    return wrap(line[1], width - keyWidth)
      .map((text, row) => ({ key: padded(row === 0 ? line[0] : "", keyWidth), text }));
  });
}

function isKeyHint(line: PageLine): line is KeyHint {
  return Array.isArray(line);
}
