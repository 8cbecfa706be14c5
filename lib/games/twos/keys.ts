/** The keys of Twos, and the page that explains them. */
import { DIRECTIONS } from "../../core/grid.ts";
import type { PageLine } from "../../shell/dialogs.ts";
import {
  type Bindings,
  boundCommand,
  COMMON_KEYS,
  DIRECTION_KEYS,
} from "../../shell/key_bindings.ts";
import type { Input } from "../../terminal/keys.ts";

const KEYS: Bindings = {
  ...DIRECTION_KEYS,
  ...COMMON_KEYS,
  h: "left",
  j: "down",
  k: "up",
  l: "right",
  u: "undo",
  U: "redo",
  backspace: "undo",
  i: "hint",
  p: "play",
  f: "fast",
  n: "new",
  g: "games",
};

/** Plain mode also takes these whole. Read letter by letter, `undo` would do four things. */
const WORDS = new Set([...DIRECTIONS, ...Object.values(KEYS), "yes", "no"]);

const SLIDING_LETTER = /[wasd]/i;

/** Letters work with Caps Lock too, unless the capital has a meaning of its own. */
export function commandOfKey(input: Input): string | undefined {
  if (input.type !== "key") return undefined;
  return boundCommand(KEYS, input) ??
    boundCommand(KEYS, { ...input, key: input.key.toLowerCase() });
}

export function commandsInLine(line: string): string[] {
  const words = line.trim().split(/\s+/);
  if (words[0]!.toLowerCase() === "delete") return [`delete ${words.slice(1).join(" ")}`];
  return words.flatMap(commandsInWord);
}

/** A word with a letter that is no key is a slip, so all it does is slide: `foo` starts no `f`. */
function commandsInWord(word: string): string[] {
  if (WORDS.has(word.toLowerCase())) return [word.toLowerCase()];
  const letters = [...word];
  const isSlip = !letters.every(commandOfLetter);
  return letters
    .filter((letter) => !isSlip || SLIDING_LETTER.test(letter) || !commandOfLetter(letter))
    .map((letter) => commandOfLetter(letter) ?? letter);
}

function commandOfLetter(key: string): string | undefined {
  if (key.toLowerCase() === "y") return "yes";
  if (/[1-9]/.test(key)) return `open ${key}`;
  return commandOfKey({ type: "key", key });
}

export const HELP: readonly PageLine[] = [
  "Slide all the tiles one way. Two equal tiles that meet join into one of twice the value, " +
  "which is added to your score. Every move brings a new 2 or 4. Make 2048 to win, and go on " +
  "for as long as you can move.",
  "",
  ["w a s d", "slide up, left, down, right (arrows and h j k l too)"],
  ["u, U", "undo, as far back as you like, and redo"],
  ["i", "a hint from the computer (4 x 4 only)"],
  ["p", "let the computer play until you press a key; f is faster"],
  ["n", "a new game"],
  ["g", "your other games in progress: switch to one, or delete it"],
  ["Esc, q", "leave: the game is saved"],
  "",
  "Undo, hints and the computer's play make a game assisted. Assisted games have a best score " +
  "of their own.",
  "",
  "Tip: keep your largest tile in a corner.",
  "",
  "After 2048, by Gabriele Cirulli.",
];
