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
  backspace: "undo",
  i: "hint",
  p: "play",
  f: "fast",
  n: "new",
  g: "games",
};

/** Plain mode also takes these whole. Read letter by letter, `undo` would do four things. */
const WORDS = new Set([...DIRECTIONS, ...Object.values(KEYS), "yes", "no"]);

/** Letters work with Caps Lock too. */
export function commandOfKey(input: Input): string | undefined {
  if (input.type !== "key") return undefined;
  return boundCommand(KEYS, { ...input, key: input.key.toLowerCase() });
}

export function commandsInLine(line: string): string[] {
  return line.toLowerCase().split(/\s+/).flatMap((word) =>
    WORDS.has(word) ? word : Array.from(word, commandOfLetter)
  );
}

function commandOfLetter(key: string): string {
  if (key === "y") return "yes";
  if (/[1-9]/.test(key)) return `open ${key}`;
  return commandOfKey({ type: "key", key }) ?? key;
}

export const HELP: readonly PageLine[] = [
  "Slide all the tiles one way. Two equal tiles that meet join into one of twice the value, " +
  "which is added to your score. Every move brings a new 2 or 4. Make 2048 to win, and go on " +
  "for as long as you can move.",
  "",
  ["w a s d", "slide up, left, down, right (arrows and h j k l too)"],
  ["u", "undo, as far back as you like"],
  ["i", "a hint from the computer (4 x 4 only)"],
  ["p", "let the computer play until you press a key; f is faster"],
  ["n", "a new game"],
  ["g", "switch to another of your games in progress"],
  ["q, Esc", "leave: the game is saved"],
  "",
  "Undo, hints and the computer's play make a game assisted. Assisted games have a best score " +
  "of their own.",
  "",
  "Tip: keep your largest tile in a corner.",
  "",
  "After 2048, by Gabriele Cirulli.",
];
