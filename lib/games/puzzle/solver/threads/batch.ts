/** Sharing levels out among workers, and gathering what they find. */
import type { Position } from "../../rules/position.ts";
import { compareScores, type Win } from "../../rules/score.ts";
import { type Report, type SearchRequest, SolverThread } from "./solver_thread.ts";

export interface Task {
  readonly level: number;
  start(): Position;
  /** A solution to begin from. */
  readonly given?: Win;
}

export interface BatchOptions extends Omit<SearchRequest, "position" | "seed" | "given"> {
  readonly jobs: number;
}

export interface Result {
  readonly level: number;
  readonly given?: Win;
  /** Never worse than `given`. */
  win: Win | undefined;
  /** There is no solution, or none better than `win`. */
  complete: boolean;
  /** The batch was stopped before the level's budget was spent. */
  interrupted: boolean;
  /** Of all the level's searches together. */
  nodes: number;
  seconds: number;
}

export interface BatchProgress {
  readonly done: number;
  readonly solved: number;
  readonly total: number;
  /** The first level that is not done. */
  readonly current: Result;
  readonly secondsLeft: number;
}

export interface Listener {
  /** A level's first solution, and each better one. */
  onWin(level: number, win: Win): void;
  /** In the order of the levels. */
  onResult(result: Result): void;
  onProgress(progress: BatchProgress): void;
}

/** One level, which several searches may share. */
interface Entry {
  readonly task: Task;
  readonly result: Result;
  /** Ends all the searches of this level. */
  readonly controller: AbortController;
  searchesLeft: number;
  begun: boolean;
}

export class Batch {
  readonly #options: BatchOptions;
  readonly #entries: readonly Entry[];
  /** Spare jobs search the same levels with other seeds. */
  readonly #searchesEach: number;
  readonly #startedAt = performance.now();
  readonly #results: Result[] = [];
  #searchesBegun = 0;
  #reported = 0;
  #done = 0;
  #solved = 0;

  constructor(tasks: readonly Task[], options: BatchOptions) {
    this.#options = options;
    this.#searchesEach = Math.max(1, Math.floor(options.jobs / tasks.length));
    this.#entries = tasks.map((task) => ({
      task,
      result: {
        level: task.level,
        given: task.given,
        win: task.given,
        complete: false,
        interrupted: false,
        nodes: 0,
        seconds: 0,
      },
      controller: new AbortController(),
      searchesLeft: this.#searchesEach,
      begun: false,
    }));
  }

  /** Gives the results of all the levels, or after `stop` of those that were begun. */
  async run(listener: Listener): Promise<Result[]> {
    const threads = Math.min(this.#options.jobs, this.#searchCount);
    await Promise.all(Array.from({ length: threads }, () => this.#work(listener)));
    return this.#results;
  }

  stop(): void {
    for (const { controller, result, searchesLeft } of this.#entries) {
      result.interrupted ||= searchesLeft > 0;
      controller.abort();
    }
  }

  get #searchCount(): number {
    return this.#entries.length * this.#searchesEach;
  }

  async #work(listener: Listener): Promise<void> {
    const thread = new SolverThread();
    try {
      while (this.#searchesBegun < this.#searchCount) {
        const index = this.#searchesBegun++;
        const entry = this.#entries[Math.floor(index / this.#searchesEach)]!;
        if (!entry.controller.signal.aborted) {
          await this.#search(thread, entry, index % this.#searchesEach, listener);
        }
        if (--entry.searchesLeft === 0) this.#finish(entry, listener);
      }
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      thread.close();
    }
  }

  #search(thread: SolverThread, entry: Entry, seed: number, listener: Listener): Promise<void> {
    const { task, result, controller } = entry;
    const given = task.given && [task.given.keys];
    const request = { ...this.#options, position: task.start().bytes, seed, given };
    let nodesCounted = 0;
    if (!entry.begun && task.given) listener.onWin(task.level, task.given);
    entry.begun = true;
    return thread.run(request, controller.signal, (report) => {
      result.nodes += report.nodes - nodesCounted;
      nodesCounted = report.nodes;
      result.seconds = Math.max(result.seconds, report.seconds);
      this.#take(report, entry, listener);
      listener.onProgress(this.#progress());
    });
  }

  #take(report: Report, { result, controller }: Entry, listener: Listener): void {
    if (report.kind === "win" && (!result.win || compareScores(report.win, result.win) < 0)) {
      result.win = report.win;
      listener.onWin(result.level, report.win);
    } else if (report.kind === "done") {
      result.complete ||= report.ending === "complete";
      if (result.complete || (this.#options.first && result.win)) controller.abort();
    }
  }

  #finish({ result: { win } }: Entry, listener: Listener): void {
    this.#done++;
    if (win) this.#solved++;
    while (this.#entries[this.#reported]?.searchesLeft === 0) {
      const { result, begun } = this.#entries[this.#reported++]!;
      if (!begun) continue;
      this.#results.push(result);
      listener.onResult(result);
    }
  }

  #progress(): BatchProgress {
    const total = this.#entries.length;
    const current = this.#entries[this.#reported]!.result;
    const secondsLeft = this.#secondsLeft(current);
    return { done: this.#done, solved: this.#solved, total, current, secondsLeft };
  }

  /** From the pace so far. Until there is one, every level is taken to need its whole budget. */
  #secondsLeft(current: Result): number {
    const { seconds, nodes, jobs } = this.#options;
    const left = this.#entries.length - this.#done;
    const elapsed = (performance.now() - this.#startedAt) / 1000;
    if (this.#done >= 2 * jobs) return elapsed / this.#done * left;
    const secondsForNodes = nodes * this.#searchesEach * current.seconds / (current.nodes || 1);
    const each = Math.min(seconds, secondsForNodes || seconds);
    return Math.max(0, Math.ceil(left / jobs) * each - current.seconds);
  }
}
