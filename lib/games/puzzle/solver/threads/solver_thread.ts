/** A solver in a worker, as seen from the thread that started it, and what passes between them. */
import type { Win } from "../../rules/score.ts";
import type { Limits } from "../budget.ts";
import type { Ending, SolveOptions } from "../solve.ts";

export interface SearchRequest extends Limits, SolveOptions {
  /** The bytes of a `Position` at rest. */
  readonly position: Uint8Array;
}

export interface WorkerInput {
  readonly request: SearchRequest;
  /** One shared word, which becomes non-zero to cancel. A busy worker reads no messages. */
  readonly cancelled: Int32Array;
}

export interface Effort {
  readonly nodes: number;
  readonly seconds: number;
}

/** Every request ends with one `done`, even if it was cancelled. */
export type Report =
  | Effort & { readonly kind: "progress" }
  | Effort & { readonly kind: "win"; readonly win: Win }
  | Effort & { readonly kind: "done"; readonly ending: Ending };

export class SolverThread {
  #worker: Worker | undefined;
  /** Settles when the last job that was asked for has ended. */
  #free: Promise<unknown> = Promise.resolve();

  /**
   * Runs a job after those before it. When `signal` aborts, a running job soon reports that it is
   * done, and one that has not begun never reaches the worker.
   */
  run(
    request: SearchRequest,
    signal: AbortSignal,
    onReport: (report: Report) => void,
  ): Promise<void> {
    const done = this.#free.then(() => {
      if (!signal.aborted) return this.#send(request, signal, onReport);
    });
    this.#free = done.catch(() => {});
    return done;
  }

  /** Ends the worker, which would keep the program alive. No job may be running. */
  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #send(
    request: SearchRequest,
    signal: AbortSignal,
    onReport: (report: Report) => void,
  ): Promise<void> {
    const worker = this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
    });
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const cancel = () => Atomics.store(cancelled, 0, 1);
    signal.addEventListener("abort", cancel);
    try {
      await new Promise<void>((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<Report>) => {
          try {
            onReport(data);
            if (data.kind === "done") resolve();
          } catch (error) {
            reject(error);
          }
        };
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(`The solver failed: ${event.message}`));
        };
        worker.postMessage({ request, cancelled } satisfies WorkerInput);
      });
    } catch (error) {
      cancel();
      this.close();
      throw error;
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }
}
