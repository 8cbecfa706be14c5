/** Long work in slices, so that keys and signals get through. Work only says where it can pause. */
import { InputError } from "../core/input_error.ts";
import type { Job, Reply } from "./scene.ts";

const SLICE_MS = 15;
/**
 * After a timer of no length, Deno 1.41 goes on without asking the system for news. Signals and
 * other timers, such as the one that tells Escape from an arrow key, then come seconds late.
 */
const SHORTEST_REST_MS = 1;

/** The time that work may go on for without letting anything else in. */
export class Slice {
  #endsAt = performance.now() + SLICE_MS;

  get isOver(): boolean {
    return performance.now() >= this.#endsAt;
  }

  /** Lets keys, timers and signals through, and begins the next slice. */
  async rest(): Promise<void> {
    await rest();
    this.#endsAt = performance.now() + SLICE_MS;
  }
}

/** Runs work past its bare pauses, until it yields something, ends, or has had its slice. */
export function runSlice<News, Result>(
  work: Iterator<News | void, Result>,
): IteratorResult<News | void, Result> {
  for (const slice = new Slice();;) {
    const step = work.next();
    if (step.done || step.value !== undefined || slice.isOver) return step;
  }
}

/** A command's long work, which ends at once if it is short, and otherwise goes on beside play. */
export class LongTask {
  #current?: { readonly doing: string; readonly work: Iterator<void, Reply> };

  /** For the scene to give as its own, while there is one. */
  get job(): Job | undefined {
    return this.#current && { key: this.#current, run: () => this.#steps() };
  }

  /** `doing` is shown while it lasts, such as `Importing`. */
  begin(doing: string, work: Iterator<void, Reply>): Reply {
    if (this.#current) throw new InputError(`${this.#current.doing} is not finished yet`);
    this.#current = { doing, work };
    return this.#advance() ?? { text: [`${doing}…`], events: [] };
  }

  *#steps(): Generator<Reply | void> {
    while (this.#current) yield this.#advance();
  }

  /** Gives the work's reply once it has one. Work that throws is over too. */
  #advance(): Reply | undefined {
    const task = this.#current!;
    this.#current = undefined;
    const step = runSlice(task.work);
    if (step.done) return step.value;
    this.#current = task;
  }
}

/** Waits, and lets keys, timers and signals through. An abort cuts it short. */
export function rest(ms = 0, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const timer = setTimeout(end, Math.max(ms, SHORTEST_REST_MS));
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    }
    signal?.addEventListener("abort", end);
  });
}
