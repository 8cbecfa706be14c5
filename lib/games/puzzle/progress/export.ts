/** The player's bests and recordings, as the original program's `.hs` and `.lpb` files. */
import { InputError } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import { makeFolder, writeAtomically } from "../../../storage/writing.ts";
import { fileName } from "../../../storage/paths.ts";
import { MAX_NUMBER, textProblem } from "../formats/fields.ts";
import { type HighScore, makeHighScores } from "../formats/high_scores.ts";
import { LEVEL_FIELDS } from "../formats/lvl.ts";
import {
  HELP,
  INITIALS_LENGTH,
  initialsOf,
  isHelp,
  namesPerson,
  ownerOf,
  signerOf,
} from "../formats/signature.ts";
import { placeAmong, type SignedWin } from "../packs/signed_win.ts";
import { recordingBytes } from "../packs/solution_files.ts";
import type { Work } from "../packs/verdict.ts";
import { better, compareScores } from "../rules/score.ts";
import { ExportFolder } from "./export_folder.ts";
import type { PackProgress } from "./pack_progress.ts";
import type { KeptWin } from "../saves.ts";

export interface ExportOptions {
  /** Signs the player's own wins, but none that somebody else has signed. It may be empty. */
  readonly player: string;
  /** Only the wins that beat the world records. */
  readonly recordsOnly?: boolean;
}

export interface PreparedExport {
  /** How many recordings in the folder would give way to better ones. */
  readonly replacing: number;
  /** Why some wins are left out, or some of the folder's files could not be used. */
  readonly problems: readonly string[];
  /** Writes the files, and says what it did. */
  write(): Work<string>;
}

/** The levels that there is something to export for. Throws if none is solved. */
export function levelsToExport(progress: PackProgress, recordsOnly = false): number[] {
  const numbers = Array.from({ length: progress.pack.count }, (_, index) => index + 1);
  const solved = numbers.filter((level) => progress.isSolved(level));
  if (solved.length === 0) {
    throw new InputError("Cannot export: no level of this pack has been won yet");
  }
  if (!recordsOnly) return solved;
  if (!progress.hasWorldRecords) {
    throw new InputError("Cannot export records: no .ghs file lies beside this pack");
  }
  return solved.filter((level) => {
    const { own, trusted, helped } = progress.wins(level);
    const isStrangers = signerOf(trusted?.signedBy, progress.player) === "stranger";
    const win = (isStrangers ? own : better(own, trusted)) ?? helped;
    const record = progress.worldRecord(level);
    return win && (!record || compareScores(win, record) < 0);
  });
}

/** Whether an export without a name would leave a recording unsigned. */
export function needsName(progress: PackProgress, levels: readonly number[]): boolean {
  return levels.map((level) => progress.storedWins(level).own).some((win) =>
    win && !namesPerson(win.signedBy)
  );
}

/** Returns the name, if a recording can hold it. */
export function checkedName(name: string): string {
  const problem = textProblem({ ...LEVEL_FIELDS.author, label: "name" }, name);
  if (problem) throw new InputError(`Cannot sign as ${quote(name)}: ${problem}`);
  return name.normalize();
}

/** Returns the initials, if the lists of records take them. */
export function checkedInitials(typed: string): string {
  const initials = checkedName(typed.trim());
  const problem = initials.length > INITIALS_LENGTH
    ? `initials have at most ${INITIALS_LENGTH} characters`
    : isHelp(initials) && "that marks a win with help";
  if (problem) throw new InputError(`Cannot sign as ${quote(initials)}: ${problem}`);
  return initials;
}

/** Makes the files without writing any. `placeAmong` says which recordings in the folder give way. */
export function* prepareExport(
  progress: PackProgress,
  path: string,
  { player, recordsOnly }: ExportOptions,
): Work<PreparedExport> {
  const levels = levelsToExport(progress, recordsOnly);
  const folder = new ExportFolder(path, progress.pack);
  yield* folder.readRecordings();
  const scores = [...folder.scores ?? []];
  const files = new Map<string, Uint8Array>();
  const refusals: string[] = [];
  const written: SignedWin[] = [];
  let [replacing, staying] = [0, 0];
  function noteScore(level: number, score: HighScore | undefined): void {
    const index = folder.scoreIndex(level);
    if (index !== undefined) scores[index] = betterEntry(scores[index], score);
  }

  for (const level of levels) {
    noteScore(level, progress.originalBest(level));
    const win = winToExport(progress, level, player, recordsOnly);
    if (!win) continue;
    const there = folder.wins.get(level) ?? [];
    // Whatever stands in a `.hs` is read back as the player's.
    if (ownerOf(win.author, player) !== "stranger") noteScore(level, entryOf(win));
    for (const old of there) {
      if (ownerOf(old.author, player) === "player") noteScore(level, entryOf(old));
    }
    const place = placeAmong(there, win);
    if (place === "nowhere") {
      staying++;
      continue;
    }
    try {
      const bytes = recordingBytes(progress.pack, { level, ...win });
      files.set(place === "beside" ? folder.freePath(level) : place.path, bytes);
      written.push(win);
      if (place !== "beside") replacing++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(error.message);
    }
  }

  const helped = written.filter(({ author }) => isHelp(author)).length;
  const others = written.filter(({ author }) => ownerOf(author, player) === "stranger").length;
  const summary = [
    `Wrote ${folder.scores ? `${fileName(folder.scoresPath)} and ` : ""}` +
    `${counted(files.size, "recording")} to ${quote(path)}.`,
    helped > 0 && `${counted(helped, "had help, and is", "had help, and are")} signed ${HELP}.`,
    others > 0 && `${counted(others, "keeps", "keep")} somebody else's signature.`,
    staying > 0 && `Kept ${counted(staying, "recording")} that yours did not beat.`,
    written.some(({ author }) => author === "") &&
    "Yours are unsigned, since the settings hold no name.",
    refusals.length > 0 && `Left out ${counted(refusals.length, "win")}.`,
  ].filter(Boolean);
  const length = Math.max(scores.length, progress.pack.count);
  if (folder.scores) {
    files.set(folder.scoresPath, makeHighScores(Array.from({ length }, (_, at) => scores[at])));
  }
  return {
    replacing,
    problems: [...refusals, ...folder.problems],
    *write() {
      makeFolder(path);
      for (const [file, bytes] of files) yield writeAtomically(file, bytes);
      return summary.join(" ");
    },
  };
}

/** The player's own before one that somebody else has signed, and either before one with help. */
function winToExport(
  progress: PackProgress,
  level: number,
  player: string,
  recordsOnly = false,
): SignedWin | undefined {
  const { own, trusted, helped } = progress.storedWins(level);
  const record = recordsOnly ? progress.worldRecord(level) : undefined;
  const isTheirs = ({ signedBy }: KeptWin): boolean => ownerOf(signedBy, player) !== "stranger";
  const unaided = [own ?? [], trusted ?? []].flat()
    .filter((win) => !record || compareScores(win, record) < 0);
  const [win] = unaided.filter(isTheirs).sort(compareScores);
  if (win) return { ...win, author: (namesPerson(win.signedBy) ? win.signedBy : player) ?? "" };
  if (unaided[0]) return { ...unaided[0], author: unaided[0].signedBy! };
  return helped && { ...helped, author: HELP };
}

/** A person's score stands before any with help. On a tie, initials fill a gap. */
function betterEntry(old?: HighScore, score?: HighScore): HighScore | undefined {
  if (!old || !score) return old ?? score;
  if (isHelp(old.initials) !== isHelp(score.initials)) return isHelp(old.initials) ? score : old;
  return namesPerson(old.initials) ? better(old, score) : better(score, old);
}

/** Nothing if the format cannot hold it. There, zero moves would erase a score. */
function entryOf({ moves, shots, author }: SignedWin): HighScore | undefined {
  if (moves === 0 || Math.max(moves, shots) > MAX_NUMBER) return undefined;
  return { moves, shots, initials: initialsOf(author) };
}
