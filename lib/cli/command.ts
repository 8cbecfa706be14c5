import type { Arguments } from "./arguments.ts";

export interface Flag {
  /** Without its dashes. */
  readonly name: string;
  /** What help calls its value, such as `N` or `FILE`. A flag with no value and no choices is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly help: string;
}

/** What each module in `commands/` exports, as `command`. Help and completions are made from it. */
export interface Command {
  /** Each way to call it, without the program's name: `levels PACK [options]`. */
  readonly usage: readonly string[];
  /** Paragraphs, which help wraps. */
  readonly about: readonly string[];
  readonly flags: readonly Flag[];
  /** Without the program's name. */
  readonly examples: readonly string[];
  /** Returns the exit code. An `InputError` exits with 2, and a `WriteError` with 1. */
  run(args: Arguments): number | Promise<number>;
}

export function takesValue(flag: Flag): boolean {
  return flag.value !== undefined || flag.choices !== undefined;
}
