import type { Pack } from "../formats/pack.ts";

/** Each level's name and author, ready for the next letter of a search. */
const searchTexts = new WeakMap<Pack, readonly string[]>();

/** A test for text that holds `wanted`, whatever its letter case and accents. */
export function searchFor(wanted: string): (text: string) => boolean {
  const part = withoutCaseOrAccents(wanted);
  return (text) => part === "" || withoutCaseOrAccents(text).includes(part);
}

function withoutCaseOrAccents(text: string): string {
  const lower = text.toLowerCase();
  return /^[ -~]*$/.test(lower) ? lower : lower.normalize("NFD").replace(/\p{Mark}/gu, "");
}

/** The levels with each word of `wanted` in their name or author, or with it as their number. */
export function matchingLevels(pack: Pack, wanted: string): number[] {
  const numbers = Array.from({ length: pack.count }, (_, index) => index + 1);
  const text = wanted.trim();
  if (text === "") return numbers;
  const texts = searchTexts.get(pack) ?? numbers.map((number) => {
    const { name, author } = pack.summary(number);
    return withoutCaseOrAccents(`${name} ${author}`);
  });
  searchTexts.set(pack, texts);
  const words = withoutCaseOrAccents(text).split(/\s+/);
  return numbers.filter((number) => {
    const both = texts[number - 1]!;
    return number === Number(text) || words.every((word) => both.includes(word));
  });
}
