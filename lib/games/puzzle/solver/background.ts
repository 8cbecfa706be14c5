/** Solving while a screen stays alive: for hints, and for the editor. */
import type { Position } from "../rules/position.ts";
import type { Report } from "./messages.ts";
import { SolverThread } from "./solver_thread.ts";

export type SolverUpdate =
  | { status: "searching"; nodes: number; seconds: number }
  | { status: "solved"; keys: string; moves: number; shots: number }
  | { status: "impossible" }
  | { status: "gave-up" };

const MEGABYTES = 384;

const thread = new SolverThread();

/**
 * Searches from a position at rest, and gives the first solution and each shorter one. Without a
 * solution the last update is `impossible` or `gave-up`. Aborting, or leaving the loop, ends it.
 * There is one worker, so a second search waits for the first.
 */
export function solveInBackground(
  position: Position,
  options: { seconds: number; first?: boolean },
  signal: AbortSignal,
): AsyncIterable<SolverUpdate> {
  return updatesOf(position.bytes.slice(), options.seconds, options.first ?? false, signal);
}

async function* updatesOf(
  position: Uint8Array,
  seconds: number,
  first: boolean,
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
  const job = { position, seconds, nodes: Infinity, first, megabytes: MEGABYTES, seed: 0 };
  thread.run(job, search.signal, (report) => {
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
        if (!solved) yield { status: report.ending === "complete" ? "impossible" : "gave-up" };
        return;
      }
    }
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}
