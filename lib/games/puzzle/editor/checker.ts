import type { Job, Reply } from "../../../shell/scene.ts";
import { FLAG } from "../rules/pieces.ts";
import { Position } from "../rules/position.ts";
import { compareScores, type Score } from "../rules/score.ts";
import { solveInBackground } from "../solver/background.ts";

export type Verdict =
  | { readonly status: "searching"; readonly nodes: number }
  | { readonly status: "solved"; readonly keys: string } & Score
  | { readonly status: "impossible" }
  | { readonly status: "gave-up"; readonly seconds: number };

/** A search starts only once the author pauses, so that a run of strokes starts just one. */
const PAUSE_MS = 200;
const FIRST_SECONDS = 15;
const LONGER = 4;

interface Search {
  readonly seconds: number;
  verdict: Verdict;
  /** It ran to its end. One that was cut short may have a shorter route. */
  isFinished?: boolean;
}

const NOT_BEGUN: Verdict = { status: "searching", nodes: 0 };

/** The solver's verdict on each board. Undo brings back a board, and its verdict with it. */
export class Checker {
  readonly #searches = new WeakMap<Uint8Array, Search>();

  verdict(cells: Uint8Array): Verdict {
    if (!cells.includes(FLAG)) return { status: "impossible" };
    return this.#searches.get(cells)?.verdict ?? NOT_BEGUN;
  }

  /** The search, for as long as the verdict is open. */
  job(cells: Uint8Array): Job | undefined {
    const search = this.#searches.get(cells) ?? this.#begin(cells, FIRST_SECONDS);
    if (search.isFinished || !cells.includes(FLAG)) return undefined;
    return { key: search, run: (signal) => run(search, cells, signal) };
  }

  /** Reopens a search that ran out of time, with more of it. */
  extend(cells: Uint8Array): void {
    const verdict = this.verdict(cells);
    if (verdict.status === "gave-up") this.#begin(cells, verdict.seconds * LONGER);
  }

  #begin(cells: Uint8Array, seconds: number): Search {
    return this.#searches.set(cells, { seconds, verdict: NOT_BEGUN }).get(cells)!;
  }
}

async function* run(search: Search, cells: Uint8Array, signal: AbortSignal): AsyncGenerator<Reply> {
  const { seconds } = search;
  if (search.verdict.status === "searching") search.verdict = NOT_BEGUN;
  yield { restMs: PAUSE_MS };
  for await (const report of solveInBackground(Position.of({ cells }), { seconds }, signal)) {
    const verdict = report.status === "gave-up" ? { ...report, seconds } : report;
    if (signal.aborted || !supersedes(verdict, search.verdict)) continue;
    search.verdict = verdict;
    yield {};
  }
  search.isFinished ||= !signal.aborted;
}

/** A route gives way only to a better one. */
function supersedes(next: Verdict, known: Verdict): boolean {
  return known.status !== "solved" || next.status === "solved" && compareScores(next, known) < 0;
}
