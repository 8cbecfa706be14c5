/** A recording from anywhere on the disk, and the pack that it was made on. */
import { InputError } from "../../../core/input_error.ts";
import { pathQuestion } from "../../../shell/path_question.ts";
import type { Outcome, Reply } from "../../../shell/scene.ts";
import { isSameFile } from "../../../storage/files.ts";
import { extensionOf, pathAsTyped } from "../../../storage/paths.ts";
import type { Store } from "../../../storage/store.ts";
import { packOfRecording } from "../packs/recorded_pack.ts";
import { findSolutions } from "../packs/solution_files.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { recentPlaces } from "../progress/recent_places.ts";
import type { Listed } from "./recordings.ts";

const RECENT_PACKS = 20;

/** Asks for the path, unless it is given. A folder or a `.moves` file is read as for the pack in hand. */
export function askForRecording(
  { progress, store }: { progress: PackProgress; store: Store },
  given: string,
  title: string,
  watch: (progress: PackProgress, solutions: readonly Listed[]) => Reply,
): Outcome {
  async function accept(typed: string): Promise<Reply> {
    if (typed.trim() === "") throw new InputError("Type a path");
    const path = pathAsTyped(typed);
    const owner = extensionOf(path) === ".lpb" ? await progressOf(path, progress, store) : progress;
    const { solutions, refusals } = findSolutions([path], owner.pack);
    refusals.forEach((refusal) => store.warn(refusal));
    return watch(owner, solutions);
  }
  if (given !== "") return accept(given);
  const text = "A .lpb recording for any of your packs; or, for this pack, a folder of them or a " +
    ".moves file:";
  return { question: pathQuestion({ title, text, extensions: [".lpb", ".moves"], accept }) };
}

async function progressOf(path: string, inHand: PackProgress, store: Store): Promise<PackProgress> {
  const recent = recentPlaces(store).slice(0, RECENT_PACKS).map(({ pack }) => pack);
  const pack = await packOfRecording(path, [inHand.path, ...recent]);
  const isInHand = pack.title === inHand.path || isSameFile(pack.title, inHand.path);
  return isInHand ? inHand : inHand.inPack(pack);
}
