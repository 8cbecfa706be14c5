/** Taking solutions in as the player's wins. */
import { counted, grouped } from "../../../core/text.ts";
import type { FoundSolution } from "../packs/solution_files.ts";
import { failureOf, judgeInSlices, type Work } from "../packs/verdict.ts";
import { compareScores, type Score } from "../rules/score.ts";
import type { PackProgress } from "./pack_progress.ts";
import { HELPED_SIGNATURE } from "./records.ts";

export interface Imported {
  readonly solution: FoundSolution;
  /** `equal` and `worse` are beside the win that the player had, which stays. */
  readonly result: "kept" | "equal" | "worse" | "no win";
  readonly score?: Score;
  readonly failure?: string;
}

/** A recording that an export signed as helped comes back as helped. */
export function* importSolutions(
  progress: PackProgress,
  solutions: readonly FoundSolution[],
  areHelped = false,
): Work<Imported[]> {
  const imported: Imported[] = [];
  for (const solution of solutions) {
    const { level, author } = solution;
    const verdict = yield* judgeInSlices(progress.pack, solution);
    if (!verdict.win) {
      imported.push({ solution, result: "no win", failure: failureOf(verdict) });
      continue;
    }
    const kind = areHelped || author === HELPED_SIGNATURE ? "helped" : "own";
    const before = progress.wins(level)[kind];
    const order = before ? compareScores(verdict.win, before) : -1;
    const claimed = kind === "own" ? solution.keys : undefined;
    progress.recordWin(level, { ...verdict.win, signedBy: author || undefined }, kind, claimed);
    const result = order < 0 ? "kept" : order === 0 ? "equal" : "worse";
    imported.push({ solution, result, score: verdict.win });
  }
  return imported;
}

export function importSummary(imported: readonly Imported[]): string {
  const count = (...results: Imported["result"][]): number =>
    imported.filter(({ result }) => results.includes(result)).length;
  const [noBetter, noWin] = [count("equal", "worse"), count("no win")];
  return [
    `Kept ${grouped(count("kept"))} of ${counted(imported.length, "solution")}.`,
    ...noBetter > 0 ? [`${counted(noBetter, "is", "are")} no better than yours.`] : [],
    ...noWin > 0 ? [`${counted(noWin, "does", "do")} not win.`] : [],
  ].join(" ");
}
