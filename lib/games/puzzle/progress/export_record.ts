/** One win that beats the world record, as the file that the keeper of the lists wants. */
import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { joinPath, stemOf } from "../../../storage/paths.ts";
import { makeFolder, writeAtomically } from "../../../storage/writing.ts";
import { lpbFileName } from "../formats/lpb.ts";
import { ownerOf, signerOf } from "../formats/signature.ts";
import { namesake } from "../packs/score_files.ts";
import { placeAmong } from "../packs/signed_win.ts";
import { readSolutions, recordingBytes } from "../packs/solution_files.ts";
import { judgeInSlices, type Work } from "../packs/verdict.ts";
import { compareScores, type Win } from "../rules/score.ts";
import type { PackProgress } from "./pack_progress.ts";

/** Never one with help, or one that was only taken on trust. Any win beats a gap in the list. */
export function recordToSend(
  progress: PackProgress,
  level: number,
): Win | undefined {
  const { own } = progress.storedWins(level);
  if (!own || !progress.hasWorldRecords) return undefined;
  const record = progress.worldRecord(level);
  const isTheirs = ["player", "nobody"].includes(signerOf(own.signedBy, progress.player));
  return isTheirs && (!record || compareScores(own, record) < 0) ? own : undefined;
}

export function standardName({ pack }: PackProgress, level: number): string {
  return lpbFileName(stemOf(pack.title), level);
}

/** Gives the file's path. It needs that very name, so it refuses where another file must stay. */
export function* writeRecord(
  progress: PackProgress,
  level: number,
  folder: string,
  author: string,
): Work<string> {
  const { pack } = progress;
  const win = recordToSend(progress, level);
  if (!win) throw new InputError("No win of your own beats this level's world record");
  const bytes = recordingBytes(pack, { level, keys: win.keys, author });
  const usualPath = joinPath(folder, standardName(progress, level));
  const found = namesake(usualPath, ".lpb");
  if (found) {
    const [old] = readSolutions(found, pack);
    const oldWin = old!.level === level ? (yield* judgeInSlices(pack, old!)).win : undefined;
    const rival = oldWin && { ...oldWin, author: old!.author ?? "" };
    const isSame = rival?.keys === win.keys && ownerOf(rival.author, author) === "player";
    if (!isSame && (!rival || placeAmong([rival], { ...win, author }) !== rival)) {
      throw new InputError(
        `Cannot replace ${quote(found)}: it is not a worse win of yours. Choose another folder`,
      );
    }
  }
  makeFolder(folder);
  writeAtomically(found ?? usualPath, bytes);
  return found ?? usualPath;
}
