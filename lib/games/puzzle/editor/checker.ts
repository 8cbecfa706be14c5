import type { Reply, Step } from "../../../shell/scene.ts";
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

/** The solver's verdict on each board. Undo brings back a board, and its verdict with it. */
export class Checker {
  readonly #verdicts = new WeakMap<Uint8Array, Verdict>();
  /** The boards whose search ran to its end. One that was cut short may have a shorter route. */
  readonly #settled = new WeakSet<Uint8Array>();
  readonly #budgets = new WeakMap<Uint8Array, number>();
  #running?: { readonly cells: Uint8Array; readonly signal: AbortSignal };

  verdict(cells: Uint8Array): Verdict {
    if (!cells.includes(FLAG)) return { status: "impossible" };
    return this.#verdicts.get(cells) ?? { status: "searching", nodes: 0 };
  }

  /** The search, for as long as the verdict is open. */
  search(cells: Uint8Array): Pick<Reply, "task" | "keepsTask"> {
    if (this.#settled.has(cells) || this.verdict(cells).status === "impossible") return {};
    if (this.#running?.cells === cells && !this.#running.signal.aborted) return { keepsTask: true };
    if (this.verdict(cells).status === "searching") this.#verdicts.delete(cells); // It starts over.
    return { task: (signal) => this.#search(cells, signal) };
  }

  /** Reopens a search that ran out of time, with more of it. */
  extend(cells: Uint8Array): void {
    const verdict = this.verdict(cells);
    if (verdict.status !== "gave-up") return;
    this.#budgets.set(cells, verdict.seconds * LONGER);
    this.#verdicts.delete(cells);
    this.#settled.delete(cells);
    this.#running = undefined;
  }

  async *#search(cells: Uint8Array, signal: AbortSignal): AsyncGenerator<Step> {
    this.#running = { cells, signal };
    yield { restMs: PAUSE_MS };
    const seconds = this.#budgets.get(cells) ?? FIRST_SECONDS;
    for await (const report of solveInBackground(Position.of({ cells }), { seconds }, signal)) {
      if (signal.aborted) return;
      const verdict = report.status === "gave-up" ? { ...report, seconds } : report;
      if (!supersedes(verdict, this.verdict(cells))) continue;
      this.#verdicts.set(cells, verdict);
      yield {};
    }
    if (!signal.aborted) this.#settled.add(cells);
  }
}

/** A route gives way only to a better one. */
function supersedes(next: Verdict, known: Verdict): boolean {
  return known.status !== "solved" || next.status === "solved" && compareScores(next, known) < 0;
}
