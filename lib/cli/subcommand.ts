import type { GameCard } from "../shell/game_card.ts";
import type { Arguments, Syntax } from "./arguments.ts";

/** What each module in `subcommands/` exports, as `subcommand`. Help and completions are made from it. */
export interface Subcommand extends Syntax {
  /** Paragraphs, which help wraps. */
  readonly about: readonly string[];
  /** Without the program's name. */
  readonly examples: readonly string[];
  /** Returns the exit code. An `InputError` exits with 2, and a `WriteError` with 1. */
  run(args: Arguments, commands: readonly SubcommandEntry[]): number | Promise<number>;
}

export interface SubcommandEntry {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly summary: string;
  /** A command's code is loaded only when it is chosen, so that no game slows another's start. */
  load(): Promise<{ subcommand: Subcommand }>;
  /** Games have a place in the menu too. */
  loadCard?(): Promise<{ card: GameCard }>;
  /** The game in whose place in the menu it is found, if it has none of its own. */
  readonly modeOf?: string;
}
