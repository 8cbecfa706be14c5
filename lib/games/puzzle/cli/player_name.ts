import { InputError } from "../../../core/input_error.ts";
import { checkedName } from "../progress/export.ts";
import type { Settings } from "../../../shell/settings.ts";
import { inputLines, isOnTerminal } from "../../../shell/input_lines.ts";
import { printRaw } from "../../../shell/output.ts";

/** Keeps the answer in the settings. Empty if there is nobody to ask. */
export async function askForName(settings: Settings, purpose: string): Promise<string> {
  if (!isOnTerminal()) return "";
  // Not `prompt`, which leaves the terminal raw if a signal ends it.
  printRaw(`Your name, to ${purpose}: `);
  const { done, value: typed } = await inputLines().next();
  if (done) throw new InputError(`Cannot ${purpose}: no name was given`);
  const name = checkedName(typed.trim());
  if (name !== "") settings.change({ name });
  return name;
}
