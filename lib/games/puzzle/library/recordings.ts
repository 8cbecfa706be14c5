/** The recordings that lie beside a pack. */
import { InputError } from "../../../core/input_error.ts";
import { counted, displayWidth, padded, quote, truncate } from "../../../core/text.ts";
import type { Reply } from "../../../shell/scene.ts";
import { isFile, listFolder } from "../../../storage/files.ts";
import { folderOf, joinPath, stemOf } from "../../../storage/paths.ts";
import { reporting } from "../events.ts";
import { highScoreText } from "../formats/high_scores.ts";
import type { Pack } from "../formats/pack.ts";
import { BUILTIN } from "../packs/pack_files.ts";
import { packsIn } from "../packs/recorded_pack.ts";
import { type FoundSolution, isRecordingIn, readSolutions } from "../packs/solution_files.ts";
import { judgeInSlices, type Work } from "../packs/verdict.ts";
import type { Score } from "../rules/score.ts";

/** A solution in a list. */
export interface Listed extends FoundSolution {
  /** None if it does not win. */
  readonly score?: Score;
  /** Set for a win that is stored, rather than in a file. */
  readonly stored?: "own" | "helped";
}

export interface Recordings {
  readonly listed: Listed[];
  /** A message for each file that is damaged or is for another pack. */
  readonly refusals: string[];
}

export interface ListActions {
  watch(index: number): Reply;
  isOthers(solution: Listed): boolean;
  import(solutions: readonly Listed[]): Reply;
}

/** Every `.lpb` in the pack's folder but those named after another pack there, and its `.moves`. */
export function filesBeside({ title }: Pack): string[] {
  if (title === BUILTIN) return [];
  const folder = folderOf(title);
  const stem = stemOf(title).toLowerCase();
  const others = new Set(packsIn(folder).map((path) => stemOf(path).toLowerCase()));
  others.delete(stem);
  try {
    return listFolder(folder).filter((name) => {
      const lower = name.toLowerCase();
      if (lower === `${stem}.moves`) return isFile(joinPath(folder, name));
      return !others.has(lower.replace(/(_attempt)?_\d{4,5}(_\d{1,3}|_proof)?\.lpb$/, "")) &&
        isRecordingIn(folder, name);
    }).map((name) => joinPath(folder, name));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Those that `isWanted`, each played for its score. */
export function* readBeside(pack: Pack, isWanted: (level: number) => boolean): Work<Recordings> {
  const found: Recordings = { listed: [], refusals: [] };
  for (const path of filesBeside(pack)) {
    yield;
    try {
      const solutions = readSolutions(path, pack, (refusal) => found.refusals.push(refusal));
      for (const solution of solutions.filter(({ level }) => isWanted(level))) {
        found.listed.push({ ...solution, score: (yield* judgeInSlices(pack, solution)).win });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      found.refusals.push(error.message);
    }
  }
  found.listed.sort((a, b) => a.level - b.level);
  return found;
}

/** It starts on the first recording at or after `level`. */
export function listReply(
  pack: Pack,
  { listed, refusals }: Recordings,
  level: number,
  actions: ListActions,
): Reply {
  const rows = listed.map(({ level, score, author, source, stored }) => [
    `Level ${level}`,
    truncate(pack.summary(level).name.trim(), 24),
    highScoreText(score && { moves: score.moves, shots: score.shots }) || "no win",
    truncate(stored ? source : author?.trim() || source, 20),
  ]);
  const widths = [0, 1, 2].map((at) =>
    rows.reduce((most, row) => Math.max(most, displayWidth(row[at]!)), 0)
  );
  const items = rows.map((row) => row.map((cell, at) => padded(cell, widths[at] ?? 0)).join("  "));
  const skipped = refusals.map((refusal) => `${refusal}.`);
  const take = (solutions: Listed[]): Reply =>
    actions.import(solutions.filter(({ stored }) => !stored));
  function takeOne(solution: Listed): Reply {
    if (!actions.isOthers(solution)) return take([solution]);
    const title = `Are you ${quote(solution.author!.trim())}?`;
    const text = "That is who signed it. As yours, it is exported and sent in under your name.";
    const yes = { name: "yes", keys: "y", label: "import it", run: () => take([solution]) };
    return { question: { title, text, answers: [yes] } };
  }
  const takeAll = {
    title: "Are they all yours?",
    text: `Each of these ${
      counted(listed.length, "recording")
    } that wins is kept as your own, whoever signed it. Help stays help.`,
    answers: [{ name: "yes", keys: "y", label: "import them", run: () => take(listed) }],
  };
  const problems = { title: "Files that were skipped", lines: skipped };
  return {
    ...reporting({ kind: "recordings listed", items, skipped }),
    question: {
      title: counted(listed.length, "recording"),
      items,
      selected: Math.max(0, listed.findIndex((solution) => solution.level >= level)),
      actions: [
        { name: "play", keys: "enter", label: "watch", run: actions.watch },
        { name: "mine", keys: "m", label: "it is mine", run: (index) => takeOne(listed[index]!) },
        {
          name: "all-mine",
          keys: "ctrl+a",
          label: "all are mine",
          run: () => ({ question: takeAll }),
        },
        ...skipped.length === 0 ? [] : [
          {
            name: "skipped",
            keys: "!",
            label: `${skipped.length} skipped`,
            run: () => ({ question: problems }),
          },
        ],
      ],
    },
  };
}
