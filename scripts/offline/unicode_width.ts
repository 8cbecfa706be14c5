/** Stands in for `@std/cli/unicode-width`, on get-east-asian-width. */
import { eastAsianWidth } from "get-east-asian-width";

// As a literal, it would load Unicode's tables at every start.
const MARK = String.raw`[\p{Mn}\p{Me}]`;

export function unicodeWidth(text: string): number {
  const spacing = text.replace(new RegExp(MARK, "gu"), "");
  return [...spacing].reduce((sum, each) => sum + eastAsianWidth(each.codePointAt(0)!), 0);
}
