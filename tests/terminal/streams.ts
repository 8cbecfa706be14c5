/** Everything that a terminal can send, each with the names of what it must decode to. */
import * as fc from "fast-check";
import type { Decoded } from "../../lib/terminal/decoder.ts";

export function nameOf(input: Decoded): string {
  if (input.type === "key") return input.key;
  if (input.type === "mouse") return `${input.button} ${input.action} ${input.x},${input.y}`;
  return "text" in input ? `${input.type}:${input.text}` : input.type;
}

type Sent = [bytes: string, names: string[]];

const KEYS: Sent[] = [
  ["w", ["w"]],
  ["D", ["D"]],
  ["[", ["["]],
  ["é", ["é"]],
  ["猫", ["猫"]],
  ["🙂", ["🙂"]],
  [" ", ["space"]],
  ["\x7f", ["backspace"]],
  ["\x12", ["ctrl+r"]],
  ["\x1b[D", ["left"]],
  ["\x1bOB", ["down"]],
  ["\x1bOx", ["8"]],
  ["\x1b[6~", ["pagedown"]],
  ["\x1b[1;2A", ["shift+up"]],
  ["\x1b[Z", ["shift+tab"]],
  ["\x1b\x1b[A", []],
  ["\x1b\x1bOD", []],
  ["\x1b\x1b[5~", []],
  ["\x1b\x1b\x1b[A", ["escape"]],
  ["\x1b\x1b[?62;4c", ["escape", "reply:\x1b[?62;4c"]],
  ["\x1b\x1b[200~a\x1b[201~", ["escape", "paste:a"]],
  ["\x1b[27u", ["escape"]],
  ["\x1b[1089::99;133u", ["ctrl+c"]],
  ["\x1b[?5u", ["reply:\x1b[?5u"]],
  ["\x1bOQ", ["f2"]],
  ["\x1b[<32;-35;200M", ["left drag -36,199"]],
  ["\x1b[24~", []],
  ["\x1b\r", []],
  ["\x1bd", []],
  ["\x1b🙂", []],
  ["\x1b[<0;10;20M", ["left press 9,19"]],
];

const REPLIES = [
  "\x1b_Gi=31;OK\x1b\\",
  "\x1b[?61;4;6;7;14;21;22;23;24;28;32;42;52c",
  "\x1b[6;20;10t",
  "\x1b[?2;0;1000;1000S",
  "\x1b[?2026;2$y",
  "\x1bP>|XTerm(379)\x1b\\",
  "\x1b]11;rgb:0000/0000/0000\x07",
  "\x1b]10;rgb:ffff/ffff/ffff\x1b\\",
];

const PASTED = [
  "question",
  "undefined",
  "Привет, мир",
  "é",
  "🙂",
  "\x03",
  "\x1b[A",
  "\x1b[20",
  " ",
];

export const STREAMS = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...KEYS) },
    {
      weight: 1,
      arbitrary: fc.constantFrom(...REPLIES).map((text): Sent => [text, [`reply:${text}`]]),
    },
    {
      weight: 1,
      arbitrary: fc.array(fc.constantFrom(...PASTED), { maxLength: 4 }).map((parts): Sent => [
        `\x1b[200~${parts.join("")}\x1b[201~`,
        [`paste:${parts.join("")}`],
      ]),
    },
  ),
  { maxLength: 30, size: "max" },
).map((sent) => ({
  text: sent.map(([bytes]) => bytes).join(""),
  names: sent.flatMap(([, names]) => names),
}));

export const CUTS = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 8 });

/** Pieces of those sizes, over and over. */
export function cut<T extends { length: number; slice(from: number, to: number): T }>(
  whole: T,
  sizes: readonly number[],
): T[] {
  const pieces: T[] = [];
  for (let at = 0; at < whole.length;) {
    pieces.push(whole.slice(at, at += sizes[pieces.length % sizes.length]!));
  }
  return pieces;
}
