/** The player's bests and recordings, as the original program's `.hs` and `.lpb` files. */
import { InputError } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import { exists, makeFolder, writeAtomically } from "../../../storage/files.ts";
import { joinPath, stemOf } from "../../../storage/paths.ts";
import { MAX_NUMBER } from "../formats/fields.ts";
import { type HighScore, makeHighScores } from "../formats/high_scores.ts";
import { lpbFileName } from "../formats/lpb.ts";
import { recordingBytes } from "../packs/solution_files.ts";
import { better, type PackProgress } from "./pack_progress.ts";

/** The original shows four letters of a name. */
const INITIALS_LENGTH = 4;
const NAMELESS = "Anon";
const HELPED = "Help";

export interface Export {
  /** How many of the files are there already. */
  readonly clashes: number;
  /** Writes the files, and says what it did. */
  write(): string;
}

/** Makes the files without writing any. A win that a `.lpb` cannot hold is left out, with a word. */
export function prepareExport(progress: PackProgress, folder: string, playerName: string): Export {
  const { pack } = progress;
  const stem = stemOf(pack.title);
  const files = new Map<string, Uint8Array>();
  const scores: (HighScore | undefined)[] = [];
  const refusals: string[] = [];
  for (let level = 1; level <= pack.count; level++) {
    const { own, helped } = progress.wins(level);
    const win = own ?? helped;
    const imported = progress.importedBest(level);
    const fits = win !== undefined && win.keys.length <= MAX_NUMBER;
    const player = own ? playerName || NAMELESS : HELPED;
    const score = fits ? { ...win, initials: player.slice(0, INITIALS_LENGTH) } : undefined;
    scores.push(own ? better<HighScore>(imported, score) : imported ?? score);
    try {
      if (win) files.set(lpbFileName(stem, level), recordingBytes(pack, { level, ...win }, player));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(error.message);
    }
  }
  if (refusals.length === 0 && !scores.some((score) => score)) {
    throw new InputError("Cannot export: no level of this pack has been won yet");
  }
  const recordings = counted(files.size, "recording");
  const omitted = refusals.length > 0
    ? ` Left out ${counted(refusals.length, "win")}. ${refusals[0]}.`
    : "";
  files.set(`${stem}.hs`, makeHighScores(scores));
  return {
    clashes: [...files.keys()].filter((name) => exists(joinPath(folder, name))).length,
    write() {
      makeFolder(folder);
      for (const [name, bytes] of files) writeAtomically(joinPath(folder, name), bytes);
      return `Wrote ${stem}.hs and ${recordings} to ${quote(folder)}.${omitted}`;
    },
  };
}
