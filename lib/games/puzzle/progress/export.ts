/** The player's bests and recordings, as the original program's `.hs` and `.lpb` files. */
import { InputError } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import { makeFolder, writeAtomically } from "../../../storage/files.ts";
import { fileName } from "../../../storage/paths.ts";
import { MAX_NUMBER, textProblem } from "../formats/fields.ts";
import { type HighScore, makeHighScores } from "../formats/high_scores.ts";
import { LEVEL_FIELDS } from "../formats/lvl.ts";
import { recordingBytes } from "../packs/solution_files.ts";
import type { Work } from "../packs/verdict.ts";
import { compareScores, type Score } from "../rules/score.ts";
import { ExportFolder, type RecordedWin } from "./export_folder.ts";
import { better, type PackProgress } from "./pack_progress.ts";
import { HELPED_SIGNATURE, type KeptWin } from "./records.ts";

export interface ExportOptions {
  /** Signs the player's own wins. If it is empty, an imported one keeps its signature. */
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

/** The original shows four letters of a name. */
const INITIALS_LENGTH = 4;
/** Signatures that name nobody. The first release wrote `Anon`. */
const NAMELESS = ["", "Anon", HELPED_SIGNATURE];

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
    const { own, helped } = progress.wins(level);
    const [win, record] = [own ?? helped, progress.worldRecord(level)];
    return win && (!record || compareScores(win, record) < 0);
  });
}

/** Whether an export without a name would leave a recording unsigned. */
export function needsName(progress: PackProgress, levels: readonly number[]): boolean {
  return levels.map((level) => progress.wins(level).own).some((win) => win && !win.signedBy);
}

/** Returns the name, if a recording can hold it. */
export function checkedName(name: string): string {
  const problem = textProblem({ ...LEVEL_FIELDS.author, label: "name" }, name);
  if (problem) throw new InputError(`Cannot sign as ${quote(name)}: ${problem}`);
  return name.normalize();
}

/** Makes the files without writing any. Whatever is better in the folder stays, in the `.hs` too. */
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
  let [replacing, staying] = [0, 0];
  function noteScore(level: number, score: HighScore | undefined, winsTies = false): void {
    const known = scores[level - 1];
    scores[level - 1] = winsTies ? better(score, known) : better(known, score);
  }

  for (const [level, win] of folder.wins) noteScore(level, highScoreOf(win, win.author));
  for (const level of levels) {
    const { own, helped } = progress.wins(level);
    const [win, original, there] = [
      own ?? helped,
      progress.originalBest(level),
      folder.wins.get(level),
    ];
    noteScore(level, original);
    if (!win) continue;
    const author = own ? player || own.signedBy || "" : HELPED_SIGNATURE;
    if (there && !displaces(win, author, there)) {
      staying++;
      continue;
    }
    if (own || !original) noteScore(level, highScoreOf(win, author), !NAMELESS.includes(author));
    try {
      const bytes = recordingBytes(progress.pack, { level, keys: win.keys }, author);
      files.set(there?.path ?? folder.freePath(level), bytes);
      if (there) replacing++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(error.message);
    }
  }

  const isUnsigned = player === "" && files.size > 0 && needsName(progress, levels);
  const summary = [
    `Wrote ${folder.scores ? `${fileName(folder.scoresPath)} and ` : ""}` +
    `${counted(files.size, "recording")} to ${quote(path)}.`,
    ...staying > 0 ? [`Kept ${counted(staying, "recording")} that yours did not beat.`] : [],
    ...isUnsigned ? ["They are unsigned, since the settings hold no name."] : [],
    ...refusals.length > 0 ? [`Left out ${counted(refusals.length, "win")}.`] : [],
  ];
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

/** A win with help never displaces a person's, and a name displaces none at an equal score. */
function displaces(win: KeptWin, author: string, there: RecordedWin): boolean {
  if (author === HELPED_SIGNATURE && there.author !== HELPED_SIGNATURE) return false;
  const order = compareScores(win, there);
  return order < 0 ||
    (order === 0 && NAMELESS.includes(there.author) && !NAMELESS.includes(author));
}

function highScoreOf({ moves, shots }: Score, author: string): HighScore | undefined {
  if (Math.max(moves, shots) > MAX_NUMBER) return undefined;
  return { moves, shots, initials: author.slice(0, INITIALS_LENGTH) };
}
