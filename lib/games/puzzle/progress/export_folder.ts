/** What a folder already holds of one pack's scores and recordings. */
import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { exists, isFolder, listFolder } from "../../../storage/files.ts";
import { joinPath, stemOf } from "../../../storage/paths.ts";
import type { HighScores } from "../formats/high_scores.ts";
import { lpbFileName } from "../formats/lpb.ts";
import type { Pack } from "../formats/pack.ts";
import { namesake, numbersIn, packOfScores, readScores } from "../packs/score_files.ts";
import type { SignedWin } from "../packs/signed_win.ts";
import { isRecordingIn, readSolutions } from "../packs/solution_files.ts";
import { judgeInSlices, type Work } from "../packs/verdict.ts";

export interface RecordedWin extends SignedWin {
  readonly path: string;
}

export class ExportFolder {
  readonly scoresPath: string;
  /** None if the file is damaged, and then it must be left as it is. */
  readonly scores?: HighScores;
  /** The winning recordings of each level, among those named after the pack. */
  readonly wins = new Map<number, RecordedWin[]>();
  /** A message for each file that is left alone because it cannot be used. */
  readonly problems: string[] = [];
  /** For each of our levels, its number in a pack of the same name that lies in the folder. */
  readonly #numbersThere?: readonly (number | undefined)[];
  readonly #path: string;
  readonly #pack: Pack;
  readonly #names: readonly string[];
  /** In small letters, since the original's system ignores case. */
  readonly #taken: Set<string>;

  constructor(path: string, pack: Pack) {
    if (exists(path) && !isFolder(path)) {
      throw new InputError(`Cannot export to ${quote(path)}: it is not a folder`);
    }
    this.#path = path;
    this.#pack = pack;
    this.#names = isFolder(path) ? listFolder(path) : [];
    this.#taken = new Set(this.#names.map((name) => name.toLowerCase()));
    const usualPath = joinPath(path, `${stemOf(pack.title)}.hs`);
    const found = namesake(usualPath, ".hs");
    const packThere = packOfScores(usualPath);
    this.#numbersThere = packThere && numbersIn(packThere, pack);
    this.scoresPath = found ?? usualPath;
    this.scores = found === undefined ? [] : this.#orNote(() => readScores(found));
  }

  /** A recording holds no score, so each has to be played. */
  *readRecordings(): Work<void> {
    const start = `${stemOf(this.#pack.title).toLowerCase()}_`;
    for (const name of this.#names) {
      const isOurs = name.toLowerCase().startsWith(start) &&
        /^\d+(_\d+)?\.lpb$/i.test(name.slice(start.length));
      if (!isOurs || !isRecordingIn(this.#path, name)) continue;
      const path = joinPath(this.#path, name);
      for (const solution of this.#orNote(() => readSolutions(path, this.#pack)) ?? []) {
        const { win } = yield* judgeInSlices(this.#pack, solution);
        if (!win) continue;
        const { level, author = "" } = solution;
        this.wins.set(level, [...this.wins.get(level) ?? [], { ...win, author, path }]);
      }
    }
  }

  /** Where a level's entry goes in the `.hs`: nowhere, if that file's pack lacks the board. */
  scoreIndex(level: number): number | undefined {
    const number = this.#numbersThere ? this.#numbersThere[level - 1] : level;
    return number && number - 1;
  }

  /** Where a new recording of a level can go without replacing anything. */
  freePath(level: number): string {
    for (let copy = 1;; copy++) {
      const name = lpbFileName(stemOf(this.#pack.title), level, copy);
      if (!this.#taken.has(name.toLowerCase())) return joinPath(this.#path, name);
    }
  }

  #orNote<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems.push(`${error.message}; it is left as it is`);
      return undefined;
    }
  }
}
