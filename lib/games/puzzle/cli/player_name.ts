import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import type { Arguments } from "../../../shell/arguments.ts";
import { ownerOf } from "../formats/signature.ts";
import { INITIALS_SETTING } from "../settings.ts";
import { checkedName } from "../progress/export.ts";
import type { Settings } from "../../../shell/settings.ts";
import { inputLines, isOnTerminal } from "../../../shell/input_lines.ts";
import { printRaw } from "../../../shell/output.ts";

/** For this run, as `--player` and `--initials` say. Another name does not go with stored initials. */
export function assumePlayer(args: Arguments, settings: Settings): void {
  const [name, initials] = [args.text("player"), args.text("initials")];
  const { maxLength } = INITIALS_SETTING;
  if (initials && checkedName(initials).length > maxLength) {
    throw new InputError(
      `--initials takes at most ${maxLength} characters, not ${quote(initials)}`,
    );
  }
  if (name && ownerOf(name, settings.current.name) === "stranger") {
    settings.assume({ initials: "" });
  }
  settings.assume({ ...name && { name }, ...initials && { initials } });
}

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
