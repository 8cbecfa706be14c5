/** Works out which command a command line means, since a game's name may be left out. */
import { InputError } from "../core/input_error.ts";
import { quote } from "../core/text.ts";
import { puzzleFileKind } from "../storage/file_kinds.ts";
import { exists } from "../storage/files.ts";
import { extensionOf } from "../storage/paths.ts";
import { isFlag } from "./arguments.ts";
import type { SubcommandEntry } from "./subcommand.ts";
import { findSubcommand, SUBCOMMANDS } from "./subcommands.ts";
import { suggestion } from "./suggestion.ts";

/** Flags of games, which may come before the word that decides the command, or with none. */
const VALUE_FLAGS = ["--seed", "--level", "--size", "--graphics", "--skin"];
const SWITCHES = ["--plain", "--ascii", "--no-animation", "--resume", "--sound", "--force"];
const DUEL_ARGUMENT_COUNT = 8;

export interface Route {
  readonly entry: SubcommandEntry;
  readonly words: readonly string[];
}

/** Returns nothing if the line holds only flags. */
export function route(words: readonly string[]): Route | undefined {
  const isOperand = (word: string, index: number): boolean =>
    !isFlag(word) && !isValueOfFlag(words, index);
  const index = words.findIndex(isOperand);
  const first = words[index];
  if (first === undefined) return undefined;
  const hasDuelCount = words.filter(isOperand).length === DUEL_ARGUMENT_COUNT;
  const isNumber = /^[-+.]?\d/.test(first);
  const named = isNumber && hasDuelCount ? undefined : findSubcommand(first);
  if (named) return { entry: named, words: words.toSpliced(index, 1) };
  if (puzzleFileKind(first)) {
    return { entry: subcommandNamed(extensionOf(first) === ".lpb" ? "replay" : "puzzle"), words };
  }
  const isDuel = isNumber || hasDuelCount || /[./\\]/.test(first) || exists(first);
  return { entry: subcommandNamed(isDuel ? "duel" : first), words };
}

/** No command is loaded yet, so any other flag has a value if that leaves a later word to decide. */
function isValueOfFlag(words: readonly string[], index: number): boolean {
  const [flag = "", word = ""] = [words[index - 1], words[index]];
  if (VALUE_FLAGS.includes(flag)) return true;
  if (!isFlag(flag) || flag.includes("=") || SWITCHES.includes(flag)) return false;
  if (findSubcommand(word) && !/^\d/.test(word)) return false;
  const later = words.slice(index + 1);
  return later.some(findSubcommand) || (!puzzleFileKind(word) && later.some(puzzleFileKind));
}

export function subcommandNamed(name: string): SubcommandEntry {
  const entry = findSubcommand(name);
  if (entry) return entry;
  const advice = suggestion(name, ["help", ...SUBCOMMANDS.map((command) => command.name)]) ??
    "it is no map file either; see laserTank --help";
  throw new InputError(`Unknown command ${quote(name)}: ${advice}`);
}
