/** Questions and pages as lines of text. */
import { displayWidth, padded, wrap } from "../core/text.ts";
import type { KeyHint, PageLine, Question } from "./scene.ts";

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
