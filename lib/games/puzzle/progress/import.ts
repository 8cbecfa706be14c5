/** Taking solutions in as the player's wins. */
import { alternatives, counted, grouped, quote } from "../../../core/text.ts";
import { namesPerson, type Owner, signerOf } from "../formats/signature.ts";
import type { FoundSolution } from "../packs/solution_files.ts";
import { failureOf, judgeInSlices, type Work } from "../packs/verdict.ts";
import { better, compareScores, type Score } from "../rules/score.ts";
import { claimId } from "./level_id.ts";
import type { PackProgress } from "./pack_progress.ts";
import type { KeptWin, WinKind } from "../saves.ts";

export interface ImportOptions {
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
  unknown: undefined,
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
  { claim }: ImportOptions = {},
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
      const owner = signerOf(solution.author, progress.player);
      const [score, kind] = [verdict.win, kindOf(owner, claim)];
      if (!score || !kind) {
        const result = score ? "stranger's" : "no win";
        imported.set(solution, { solution, result, score, failure: failureOf(verdict) });
        continue;
      }
      const order = bests[kind] ? compareScores(score, bests[kind]!) : -1;
      // What the player has claimed is theirs to sign, whatever it was signed before.
      const isClaimed = kind === "own" && owner !== "player";
      const win = { ...score, signedBy: isClaimed ? undefined : solution.author || undefined };
      bests[kind] = better(bests[kind], win);
      wins[kind] = better(wins[kind], win);
      if (kind !== "helped") claimed.push(claimId(solution.keys, solution.author));
      const result = order < 0 ? "kept" : order === 0 ? "equal" : "worse";
      imported.set(solution, { solution, result, kind, score });
    }
    const stored = progress.storedWins(level);
    const isBetter = (kind: WinKind) => better(stored[kind], wins[kind]) !== stored[kind];
    const isNews = isBetter("own") || isBetter("helped") ||
      claimed.some((id) => !stored.claimed?.includes(id));
    if (isNews) progress.addWins(level, { ...wins, claimed });
  }
  return solutions.map((solution) => imported.get(solution)!);
}

export function importSummary(imported: readonly Imported[]): string {
  const those = (...results: Imported["result"][]): Imported[] =>
    imported.filter(({ result }) => results.includes(result));
  const [kept, strangers] = [those("kept"), those("stranger's")];
  const helped = kept.filter(({ kind }) => kind === "helped").length;
  const [noBetter, noWin] = [those("equal", "worse").length, those("no win").length];
  const signers = someOf(strangers.map(({ solution }) => solution.author!));
  return [
    `Kept ${grouped(kept.length)} of ${counted(imported.length, "solution")}.`,
    helped > 0 && `${counted(helped, "counts", "count")} as won with help.`,
    noBetter > 0 && `${counted(noBetter, "is", "are")} no better than yours.`,
    strangers.length > 0 &&
    `${counted(strangers.length, "is", "are")} not yours, but signed by ${signers}.`,
    noWin > 0 && `${counted(noWin, "does", "do")} not win.`,
  ].filter(Boolean).join(" ");
}

function kindOf(owner: Owner, claim: ImportOptions["claim"]): WinKind | undefined {
  if (owner === "help" || claim === "helped") return "helped";
  return claim === "mine" ? "own" : KINDS[owner];
}

/** The first few of some signatures, for a sentence. */
export function someOf(signatures: readonly string[]): string {
  const names = [...new Set(signatures)].map((signature) => quote(signature.trim()));
  const others = names.splice(NAMES_IN_A_SUMMARY).length;
  return alternatives(others > 0 ? [...names, counted(others, "other")] : names);
}

/** Why the scores beside a pack are not shown, if the player's initials would settle it. */
export function unclaimedScores(progress: PackProgress): string[] {
  const others = progress.player.initials === "" ? progress.othersBeside() : [];
  if (others.length === 0) return [];
  const [count, initials] = [others.length, someOf(others.map(({ initials }) => initials))];
  return [
    `${counted(count, "score beside this pack is", "scores beside this pack are")} by ` +
    `${initials}. If that is you, set your initials, or import the folder.`,
  ];
}
