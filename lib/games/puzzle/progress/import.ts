/** Taking solutions in as the player's wins. */
import { alternatives, counted, grouped, quote } from "../../../core/text.ts";
import { namesPerson, type Owner, ownerOf } from "../formats/signature.ts";
import type { FoundSolution } from "../packs/solution_files.ts";
import { failureOf, judgeInSlices, type Work } from "../packs/verdict.ts";
import { better, compareScores, type Score } from "../rules/score.ts";
import { keysId } from "./level_id.ts";
import type { PackProgress } from "./pack_progress.ts";
import type { KeptWin, WinKind } from "../saves.ts";

export interface ImportOptions {
  /** The player's name, which tells their recordings from other people's. It may be empty. */
  readonly player: string;
  /** What the player says of them all. Nothing makes help their own. */
  readonly claim?: "mine" | "helped";
}

export interface Imported {
  readonly solution: FoundSolution;
  /** `equal` and `worse` are beside the win that the player had, which stays. */
  readonly result: "kept" | "equal" | "worse" | "no win" | "stranger's";
  readonly kind?: WinKind;
  readonly score?: Score;
  readonly failure?: string;
}

const KINDS: Record<Owner, WinKind | undefined> = {
  player: "own",
  nobody: "own",
  unknown: "trusted",
  help: "helped",
  stranger: undefined,
};
const NAMES_IN_A_SUMMARY = 3;

/** Whether the player's name would tell which of these are theirs. */
export function areSigned(solutions: readonly FoundSolution[]): boolean {
  return solutions.some(({ author }) => namesPerson(author));
}

/** The results are in the order of `solutions`. Each level is stored once, however many it has. */
export function* importSolutions(
  progress: PackProgress,
  solutions: readonly FoundSolution[],
  options: ImportOptions,
): Work<Imported[]> {
  const imported = new Map<FoundSolution, Imported>();
  const byLevel = new Map<number, FoundSolution[]>();
  for (const solution of solutions) {
    if (!byLevel.get(solution.level)?.push(solution)) byLevel.set(solution.level, [solution]);
  }
  for (const [level, ofLevel] of byLevel) {
    const bests = { ...progress.wins(level) };
    const wins: Partial<Record<WinKind, KeptWin>> = {};
    const claimed: string[] = [];
    for (const solution of ofLevel) {
      const verdict = yield* judgeInSlices(progress.pack, solution);
      const [score, kind] = [verdict.win, kindOf(solution, options)];
      if (!score || !kind) {
        const result = score ? "stranger's" : "no win";
        imported.set(solution, { solution, result, score, failure: failureOf(verdict) });
        continue;
      }
      const rival = kind === "helped" ? "helped" : "own";
      const order = bests[rival] ? compareScores(score, bests[rival]!) : -1;
      const win = { ...score, signedBy: signatureToKeep(solution, kind, options) };
      bests[rival] = better(bests[rival], win);
      wins[kind] = better(wins[kind], win);
      if (kind !== "helped") claimed.push(keysId(solution.keys));
      const result = order < 0 ? "kept" : order === 0 ? "equal" : "worse";
      imported.set(solution, { solution, result, kind, score });
    }
    if (Object.keys(wins).length > 0) progress.addWins(level, { ...wins, claimed });
  }
  return solutions.map((solution) => imported.get(solution)!);
}

export function importSummary(imported: readonly Imported[]): string {
  const those = (...results: Imported["result"][]): Imported[] =>
    imported.filter(({ result }) => results.includes(result));
  const [kept, strangers] = [those("kept"), those("stranger's")];
  const helped = kept.filter(({ kind }) => kind === "helped").length;
  const trusted = kept.filter(({ kind }) => kind === "trusted");
  const [noBetter, noWin] = [those("equal", "worse").length, those("no win").length];
  return [
    `Kept ${grouped(kept.length)} of ${counted(imported.length, "solution")}.`,
    helped > 0 && `${counted(helped, "counts", "count")} as won with help.`,
    trusted.length > 0 &&
    `${counted(trusted.length, "stays", "stay")} signed by ${signersOf(trusted)}.`,
    noBetter > 0 && `${counted(noBetter, "is", "are")} no better than yours.`,
    strangers.length > 0 &&
    `${counted(strangers.length, "is", "are")} not yours, but signed by ${signersOf(strangers)}.`,
    noWin > 0 && `${counted(noWin, "does", "do")} not win.`,
  ].filter(Boolean).join(" ");
}

function kindOf({ author }: FoundSolution, { player, claim }: ImportOptions): WinKind | undefined {
  const kind = KINDS[ownerOf(author, player)];
  return kind === "helped" || claim === "helped" ? "helped" : claim === "mine" ? "own" : kind;
}

/** What the player has claimed is theirs to sign, whatever it was signed before. */
function signatureToKeep(
  { author }: FoundSolution,
  kind: WinKind,
  { player }: ImportOptions,
): string | undefined {
  return kind === "own" && ownerOf(author, player) !== "player" ? undefined : author || undefined;
}

function signersOf(imported: readonly Imported[]): string {
  const names = [...new Set(imported.map(({ solution }) => quote(solution.author!.trim())))];
  const others = names.splice(NAMES_IN_A_SUMMARY).length;
  return alternatives(others > 0 ? [...names, counted(others, "other")] : names);
}
