/** The two things that the player types a path for: exporting, and opening another pack. */
import { InputError } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import { choiceDialog } from "../../../shell/dialogs.ts";
import type { GameContext, Reply } from "../../../shell/scene.ts";
import { absolutePath } from "../../../storage/files.ts";
import { expandHome, stemOf } from "../../../storage/paths.ts";
import { pathDialog, type PathPrompt } from "../path_dialog.ts";
import { prepareExport } from "../progress/export.ts";
import type { PackProgress } from "../progress/pack_progress.ts";

/** With no folder, asks for one. Files that are there already are replaced only if `mayReplace`. */
export function exportReply(
  context: GameContext,
  progress: PackProgress,
  folder: string,
  mayReplace: boolean,
): Reply {
  const prepared = prepareExport(progress, expandHome(folder), context.settings.current.name);
  if (folder === "") {
    return askForPath(context, {
      title: "Export your bests",
      question: "A .hs file and a .lpb recording of each win go into this folder:",
      command: "export",
      text: absolutePath(`${stemOf(progress.pack.title)}-bests`),
    });
  }
  if (mayReplace || prepared.clashes === 0) return { text: [prepared.write()] };
  const clash = `${quote(folder)} already has ${
    counted(prepared.clashes, "file")
  } of the same name`;
  if (context.plain) throw new InputError(`Cannot export: ${clash}; name another folder`);
  const replace = { key: "y", label: "replace", command: `export-replacing ${folder}` };
  return { dialog: choiceDialog("Replace files?", `${clash}.`, [replace]) };
}

export function askForPack(context: GameContext): Reply {
  return askForPath(context, {
    title: "Open a pack",
    question: "The path of a .lvl or .ltp file, or builtin. Tab completes it.",
    command: "open",
    text: "",
  });
}

function askForPath({ plain }: GameContext, prompt: PathPrompt): Reply {
  if (plain) throw new InputError(`Missing path: type it after ${prompt.command}`);
  return { dialog: pathDialog(prompt) };
}
