import { InputError } from "../core/input_error.ts";
import { checkedName } from "../games/puzzle/progress/mod.ts";
import type { Settings } from "../shell/settings.ts";
import { inputLines } from "./input_lines.ts";
import { printRaw } from "./output.ts";

/** Keeps the answer in the settings. Empty if there is nobody to ask. */
export async function askForName(settings: Settings, purpose: string): Promise<string> {
  if (!Deno.stdin.isTerminal() || !Deno.stdout.isTerminal()) return "";
  // Not `prompt`, which leaves the terminal raw if a signal ends it.
  printRaw(`Your name, to ${purpose}: `);
  const { done, value: typed } = await inputLines().next();
  if (done) throw new InputError(`Cannot ${purpose}: no name was given`);
  const name = checkedName(typed.trim());
  if (name !== "") settings.change({ name });
  return name;
}
