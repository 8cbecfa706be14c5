/** Makes the next round in a worker while this one is played, so that nobody waits for it. */
import type { Job } from "../../../../shell/scene.ts";
import type { Build } from "../rules/builds.ts";
import type { Course } from "../rules/course.ts";
import { makeRound, type makeRounds, type Round } from "../rules/generator.ts";
import { roundOfText, type RoundText } from "../rules/notation.ts";

type Order = Parameters<typeof makeRounds>;

export class RoundMaker {
  #ready = new Map<string, Round>();

  /** One that the worker has not finished is made on the spot, and comes out the same. */
  round(course: Course, number: number, build: Build): Round {
    return this.#ready.get(keyOf(course, number, [build])) ?? makeRound(course, number, build);
  }

  jobFor(...order: Order): Job {
    return { key: keyOf(...order), isOptional: true, run: (signal) => this.#make(order, signal) };
  }

  async *#make(order: Order, signal: AbortSignal): AsyncGenerator<void> {
    const [course, number, builds] = order;
    const rounds = (await inWorker(order, signal)).map(roundOfText);
    this.#ready = new Map(
      rounds.map((round, index) => [keyOf(course, number, [builds[index]!]), round]),
    );
    yield;
  }
}

function keyOf(...order: Order): string {
  return JSON.stringify(order);
}

function inWorker(order: Order, signal: AbortSignal): Promise<RoundText[]> {
  const worker = new Worker(new URL("./round_worker.ts", import.meta.url), { type: "module" });
  return new Promise<RoundText[]>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`Cannot make round ${order[1]}: ${event.message}`));
    };
    worker.postMessage(order);
  }).finally(() => worker.terminate());
}
