/** The entry point of a worker that makes one round. */
import { makeRound } from "../rules/generator.ts";
import { type RoundText, textOfRound } from "../rules/notation.ts";

interface WorkerScope {
  onmessage: (event: MessageEvent<[seed: number, number: number]>) => void;
  postMessage(round: RoundText): void;
}

const scope = self as unknown as WorkerScope;
scope.onmessage = ({ data }) => scope.postMessage(textOfRound(makeRound(...data)));
