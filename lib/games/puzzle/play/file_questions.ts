/** Exporting, with the questions that it may need. */
import { InputError } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import type { GameContext, Reply } from "../../../shell/scene.ts";
import { absolutePath } from "../../../storage/files.ts";
import { expandHome, stemOf } from "../../../storage/paths.ts";
import { pathQuestion } from "../path_question.ts";
import { prepareExport } from "../progress/export.ts";
import type { PackProgress } from "../progress/pack_progress.ts";

/** With no folder, asks for one. It asks too before it replaces files. */
export function exportReply(context: GameContext, progress: PackProgress, folder: string): Reply {
  const { clashes, write } = prepareExport(
    progress,
    expandHome(folder),
    context.settings.current.name,
  );
  if (folder === "") {
    const question = pathQuestion({
      title: "Export your bests",
      text: "A .hs file and a .lpb recording of each win go into this folder:",
      initial: absolutePath(`${stemOf(progress.pack.title)}-bests`),
      accept: (typed) => exportReply(context, progress, typed.trim()),
    });
    return { question };
  }
  const replace = { name: "yes", keys: "y", label: "replace", run: () => ({ text: [write()] }) };
  if (clashes === 0) return replace.run();
  const clash = `${quote(folder)} already has ${counted(clashes, "file")} of the same name`;
  if (context.plain) throw new InputError(`Cannot export: ${clash}; name another folder`);
  return { question: { title: "Replace files?", text: `${clash}.`, answers: [replace] } };
}
