/** Makes the next round in a worker while this one is played, so that nobody waits for it. */
import type { Job } from "../../../../shell/scene.ts";
import { makeRound, type Round } from "../rules/generator.ts";
import { roundOfText, type RoundText } from "../rules/notation.ts";

export class RoundMaker {
  #ready?: { readonly seed: number; readonly round: Round };

  /** One that the worker has not finished is made on the spot, and comes out the same. */
  round(seed: number, number: number): Round {
    const isReady = this.#ready?.seed === seed && this.#ready.round.number === number;
    return isReady ? this.#ready!.round : makeRound(seed, number);
  }

  jobFor(seed: number, number: number): Job {
    const next = async (signal: AbortSignal) => {
      this.#ready = { seed, round: roundOfText(await inWorker(seed, number, signal)) };
      return { done: true, value: undefined } as const;
    };
    return {
      key: `${seed} ${number}`,
      isOptional: true,
      run: (signal) => ({ next: () => next(signal) }),
    };
  }
}

function inWorker(seed: number, number: number, signal: AbortSignal): Promise<RoundText> {
  const worker = new Worker(new URL("./round_worker.ts", import.meta.url), { type: "module" });
  return new Promise<RoundText>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`Cannot make round ${number}: ${event.message}`));
    };
    worker.postMessage([seed, number]);
  }).finally(() => worker.terminate());
}
