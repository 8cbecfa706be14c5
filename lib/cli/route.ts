/** Works out which command a command line means, since a game's name may be left out. */
import { InputError } from "../core/input_error.ts";
import { quote } from "../core/text.ts";
import { exists } from "../storage/files.ts";
import { extensionOf } from "../storage/paths.ts";
import { isFlag } from "./arguments.ts";
import type { CommandEntry } from "./command.ts";
import { COMMANDS, findCommand } from "./command_table.ts";
import { suggestion } from "./suggestion.ts";

/** The flags with a value that may come before the word that decides the command. */
const LEADING_VALUE_FLAGS = ["--seed", "--level", "--size"];
const DUEL_ARGUMENT_COUNT = 8;

export interface Route {
  readonly entry: CommandEntry;
  readonly words: readonly string[];
}

/** Returns nothing if the line holds only flags. */
export function route(words: readonly string[]): Route | undefined {
  const isOperand = (word: string, index: number): boolean =>
    !isFlag(word) && !LEADING_VALUE_FLAGS.includes(words[index - 1] ?? "");
  const index = words.findIndex(isOperand);
  const first = words[index];
  if (first === undefined) return undefined;
  const hasDuelCount = words.filter(isOperand).length === DUEL_ARGUMENT_COUNT;
  const isNumber = /^[-+.]?\d/.test(first);
  const named = isNumber && hasDuelCount ? undefined : findCommand(first);
  if (named) return { entry: named, words: words.toSpliced(index, 1) };
  if ([".lvl", ".ltp"].includes(extensionOf(first))) {
    return { entry: commandNamed("puzzle"), words };
  }
  const isDuel = isNumber || hasDuelCount || /[./\\]/.test(first) || exists(first);
  return { entry: commandNamed(isDuel ? "duel" : first), words };
}

export function commandNamed(name: string): CommandEntry {
  const entry = findCommand(name);
  if (entry) return entry;
  const advice = suggestion(name, ["help", ...COMMANDS.map((command) => command.name)]) ??
    "it is no map file either; see laserTank --help";
  throw new InputError(`Unknown command ${quote(name)}: ${advice}`);
}
