/** Solving while a screen stays alive: for hints, and for the editor. */
import type { Position } from "../rules/position.ts";
import { type Report, SolverThread } from "./threads/solver_thread.ts";

export type SolverUpdate =
  | { status: "searching"; nodes: number; seconds: number }
  | { status: "solved"; keys: string; moves: number; shots: number }
  | { status: "shortest" }
  | { status: "impossible" }
  | { status: "gave-up" };

export interface BackgroundOptions {
  readonly seconds: number;
  /** Stop at the first solution. */
  readonly first?: boolean;
  /** Keys to start from. The best of those that win is the first solution. */
  readonly given?: readonly string[];
  /** End with `shortest` if the last solution is proved the best. */
  readonly announceProof?: boolean;
}

const MEGABYTES = 384;

const thread = new SolverThread();

/**
 * Searches from a position at rest, and gives the first solution and each shorter one. Without a
 * solution the last update is `impossible` or `gave-up`. Aborting, or leaving the loop, ends it.
 * There is one worker, so a second search waits for the first.
 */
export function solveInBackground(
  position: Position,
  options: BackgroundOptions & { announceProof?: false },
  signal: AbortSignal,
): AsyncIterable<Exclude<SolverUpdate, { status: "shortest" }>>;
export function solveInBackground(
  position: Position,
  options: BackgroundOptions,
  signal: AbortSignal,
): AsyncIterable<SolverUpdate>;
export function solveInBackground(
  position: Position,
  options: BackgroundOptions,
  signal: AbortSignal,
): AsyncIterable<SolverUpdate> {
  return updatesOf(position.bytes.slice(), options, signal);
}

async function* updatesOf(
  position: Uint8Array,
  { seconds, first = false, given, announceProof }: BackgroundOptions,
  signal: AbortSignal,
): AsyncGenerator<SolverUpdate, void> {
  if (signal.aborted) return;
  const reports: Report[] = [];
  const search = new AbortController();
  let wake = () => {};
  let failure: Error | undefined;
  function stop(): void {
    search.abort();
    wake();
  }
  signal.addEventListener("abort", stop);
  const request = {
    position,
    seconds,
    nodes: Infinity,
    first,
    megabytes: MEGABYTES,
    seed: 0,
    given,
  };
  thread.run(request, search.signal, (report) => {
    reports.push(report);
    wake();
  }).catch((error: Error) => {
    failure = error;
    wake();
  });
  try {
    let solved = false;
    while (!signal.aborted) {
      if (failure) throw failure;
      const report = reports.shift();
      if (report === undefined) {
        await new Promise<void>((resolve) => wake = resolve);
      } else if (report.kind === "progress") {
        yield { status: "searching", nodes: report.nodes, seconds: report.seconds };
      } else if (report.kind === "win") {
        solved = true;
        yield { status: "solved", ...report.win };
      } else {
        const isProof = report.ending === "complete";
        if (!solved) yield { status: isProof ? "impossible" : "gave-up" };
        else if (isProof && announceProof) yield { status: "shortest" };
        return;
      }
    }
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}
