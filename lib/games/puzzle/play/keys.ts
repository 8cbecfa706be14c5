/** The puzzle's keys, and its words for plain mode. */
import { DIRECTIONS } from "../../../core/grid.ts";
import { type Bindings, COMMON_KEYS, DIRECTION_KEYS } from "../../../shell/key_bindings.ts";
import { KEY_LETTERS } from "../rules/keys.ts";

/** The commands that stand for the engine's keys, in the order of `KEY_LETTERS`. */
export const KEY_COMMANDS: readonly string[] = [...DIRECTIONS, "fire"];

/** These change only how things are shown. */
export const STAGE_KEYS: Bindings = {
  t: "threats",
  "+": "faster",
  "=": "faster",
  "-": "slower",
  z: "zoom",
};

export const VIEW_KEYS: Bindings = { ...COMMON_KEYS, ...STAGE_KEYS };

export const LEVEL_KEYS: Bindings = {
  ...VIEW_KEYS,
  ...DIRECTION_KEYS,
  space: "fire",
  f: "fire",
  u: "undo",
  backspace: "undo",
  U: "redo",
  "ctrl+y": "redo",
  r: "restart",
  h: "hint",
  c: "save",
  v: "restore",
  i: "advise",
  p: "show",
};

export const PACK_KEYS: Bindings = {
  "]": "next",
  n: "next",
  "[": "previous",
  b: "last",
  l: "levels",
  y: "watch",
  x: "export",
  e: "edit",
  o: "open",
};

const TAKES_ONE_WORD = ["go", "aim", "level"];
const TAKES_THE_REST = ["export", "open", "levels"];

/** A line of plain input: runs of key letters, and words, some with something after them. */
export function commandsInLine(line: string): string[] {
  const commands: string[] = [];
  const words = line.matchAll(/\S+/g);
  for (const { 0: typed, index } of words) {
    const word = typed.toLowerCase();
    if (TAKES_THE_REST.includes(word)) {
      return [...commands, `${word} ${line.slice(index! + typed.length).trim()}`.trim()];
    }
    if (/^[udlrf]+$/.test(word)) {
      for (const letter of word) {
        commands.push(KEY_COMMANDS[KEY_LETTERS.indexOf(letter.toUpperCase())]!);
      }
    } else if (TAKES_ONE_WORD.includes(word)) {
      commands.push(`${word} ${words.next().value?.[0] ?? ""}`);
    } else commands.push(word === "?" ? "help" : word);
  }
  return commands;
}

/** A command's first word, and the rest. */
export function splitCommand(command: string): [word: string, argument: string] {
  const [word = ""] = command.split(" ", 1);
  return [word, command.slice(word.length + 1).trim()];
}
