/** One run of the solve command, and the ways in which it can be cut short. */
import { counted } from "../../../../core/text.ts";
import { Archive } from "./archive/archive.ts";
import type { Win } from "../../rules/score.ts";
import { Batch, type BatchOptions, type Result } from "../../solver/threads/batch.ts";
import { stopWaitingForPipes } from "../../../../storage/files.ts";
import { onStopSignal } from "../../../../terminal/tty.ts";
import {
  OutputClosed,
  printJson,
  printLines,
  printNote,
  printWarning,
  Progress,
  queueOutput,
} from "../../../../shell/output.ts";
import { rest } from "../../../../shell/slices.ts";
import {
  asJson,
  heading,
  type PackWithRecords,
  printSummary,
  progressText,
  resultRow,
} from "./report.ts";
import { type ChosenLevels, tasksOf } from "./tasks.ts";

/** After a signal, how long to wait for the workers, then for the lock, then for the reader. */
const GRACE_MS = 250;
/** Without one, how long to wait for another copy to finish its write. */
const LOCK_WAIT_MS = 5000;

export interface SolveRequest extends PackWithRecords, ChosenLevels {
  readonly settings: BatchOptions;
  readonly out: string | undefined;
  readonly json: boolean;
}

/** Gives the exit code. */
export async function runSolver(request: SolveRequest): Promise<number> {
  const { pack, levels, out, json } = request;
  const archive = out === undefined
    ? undefined
    : new Archive(out, pack, levels, { warn: printWarning, onFailure: () => batch.stop() });
  const batch = new Batch(tasksOf(pack, request, archive?.found), request.settings);

  // Up to here any signal simply ends the program. From here nothing may keep one waiting.
  let signalCode: number | undefined;
  const signalled = new Promise<void>((resolve) =>
    onStopSignal((code) => {
      signalCode = code;
      batch.stop();
      resolve();
    })
  );
  const graceOver = () => signalled.then(() => rest(GRACE_MS));
  stopWaitingForPipes();
  const output = queueOutput(() => batch.stop());

  // A solution of --improve is safe where it is, and is copied only if nothing beats it.
  const isGiven = (level: number, win?: Win) => !!win && win === request.given.get(level);
  const progress = new Progress();
  const results: Result[] = [];
  try {
    if (!json) printLines([heading(request)]);
    const searches = batch.run({
      onWin: (level, win) => isGiven(level, win) || archive?.keep(level, win),
      onProgress: (status) => progress.show(progressText(status)),
      onResult(result) {
        results.push(result);
        if (isGiven(result.level, result.win)) archive?.keep(result.level, result.win!);
        progress.clear();
        printResult(request, result);
      },
    });
    await Promise.race([searches, graceOver()]).finally(() => {
      progress.clear();
      return archive?.close(Promise.race([rest(LOCK_WAIT_MS), graceOver()]));
    });
    if (!json && results.length > 1) printSummary(request, results);
    const untried = levels.length - results.length;
    if (untried > 0) printNote(`Interrupted, with ${counted(untried, "level")} not tried.`);
    if (archive) printNote(archive.summary());
  } finally {
    await Promise.race([output.end(), graceOver()]);
  }
  if (signalCode !== undefined) return signalCode;
  if (output.failure && !(output.failure instanceof OutputClosed)) throw output.failure;
  const isDone = results.length === levels.length && !request.hasSkipped;
  return isDone && results.every(({ win, interrupted }) => win && !interrupted) ? 0 : 1;
}

function printResult(request: SolveRequest, result: Result): void {
  if (request.json) return printJson([asJson(result)]);
  printLines([resultRow(request, result)]);
  if (result.win && request.levels.length === 1) {
    printLines(["", `${result.level} ${result.win.keys}`]);
  }
}
