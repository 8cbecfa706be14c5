/** Sharing levels out among workers, and gathering what they find. */
import type { Position } from "../../rules/position.ts";
import { compareScores, type Win } from "../../rules/score.ts";
import type { Report, SearchRequest } from "./messages.ts";
import { SolverThread } from "./solver_thread.ts";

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
  onProgress(status: BatchProgress): void;
}

interface Attempt {
  readonly task: Task;
  readonly result: Result;
  /** Ends all the searches of this level. */
  readonly controller: AbortController;
  searchesLeft: number;
  begun: boolean;
}

export class Batch {
  readonly #settings: BatchOptions;
  readonly #attempts: readonly Attempt[];
  /** Spare jobs search the same levels with other seeds. */
  readonly #searchesEach: number;
  readonly #startedAt = performance.now();
  readonly #results: Result[] = [];
  #searchesBegun = 0;
  #reported = 0;
  #done = 0;
  #solved = 0;

  constructor(tasks: readonly Task[], settings: BatchOptions) {
    this.#settings = settings;
    this.#searchesEach = Math.max(1, Math.floor(settings.jobs / tasks.length));
    this.#attempts = tasks.map((task) => ({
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
    const threads = Math.min(this.#settings.jobs, this.#searchCount);
    await Promise.all(Array.from({ length: threads }, () => this.#work(listener)));
    return this.#results;
  }

  stop(): void {
    for (const { controller, result, searchesLeft } of this.#attempts) {
      result.interrupted ||= searchesLeft > 0;
      controller.abort();
    }
  }

  get #searchCount(): number {
    return this.#attempts.length * this.#searchesEach;
  }

  async #work(listener: Listener): Promise<void> {
    const thread = new SolverThread();
    try {
      while (this.#searchesBegun < this.#searchCount) {
        const index = this.#searchesBegun++;
        const attempt = this.#attempts[Math.floor(index / this.#searchesEach)]!;
        if (!attempt.controller.signal.aborted) {
          await this.#search(thread, attempt, index % this.#searchesEach, listener);
        }
        if (--attempt.searchesLeft === 0) this.#finish(attempt, listener);
      }
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      thread.close();
    }
  }

  #search(thread: SolverThread, attempt: Attempt, seed: number, listener: Listener): Promise<void> {
    const { task, result, controller } = attempt;
    const given = task.given && [task.given.keys];
    const request = { ...this.#settings, position: task.start().bytes, seed, given };
    let nodesCounted = 0;
    if (!attempt.begun && task.given) listener.onWin(task.level, task.given);
    attempt.begun = true;
    return thread.run(request, controller.signal, (report) => {
      result.nodes += report.nodes - nodesCounted;
      nodesCounted = report.nodes;
      result.seconds = Math.max(result.seconds, report.seconds);
      this.#take(report, attempt, listener);
      listener.onProgress(this.#status());
    });
  }

  #take(report: Report, { result, controller }: Attempt, listener: Listener): void {
    if (report.kind === "win" && (!result.win || compareScores(report.win, result.win) < 0)) {
      result.win = report.win;
      listener.onWin(result.level, report.win);
    } else if (report.kind === "done") {
      result.complete ||= report.ending === "complete";
      if (result.complete || (this.#settings.first && result.win)) controller.abort();
    }
  }

  #finish({ result: { win } }: Attempt, listener: Listener): void {
    this.#done++;
    if (win) this.#solved++;
    while (this.#attempts[this.#reported]?.searchesLeft === 0) {
      const { result, begun } = this.#attempts[this.#reported++]!;
      if (!begun) continue;
      this.#results.push(result);
      listener.onResult(result);
    }
  }

  #status(): BatchProgress {
    const total = this.#attempts.length;
    const current = this.#attempts[this.#reported]!.result;
    const secondsLeft = this.#secondsLeft(current);
    return { done: this.#done, solved: this.#solved, total, current, secondsLeft };
  }

  /** From the pace so far. Until there is one, every level is taken to need its whole budget. */
  #secondsLeft(current: Result): number {
    const { seconds, nodes, jobs } = this.#settings;
    const left = this.#attempts.length - this.#done;
    const elapsed = (performance.now() - this.#startedAt) / 1000;
    if (this.#done >= 2 * jobs) return elapsed / this.#done * left;
    const secondsForNodes = nodes * this.#searchesEach * current.seconds / (current.nodes || 1);
    const each = Math.min(seconds, secondsForNodes || seconds);
    return Math.max(0, Math.ceil(left / jobs) * each - current.seconds);
  }
}
