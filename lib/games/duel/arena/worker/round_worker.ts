/** The entry point of a worker that makes one round, for each build that may play it. */
import { makeRounds } from "../rules/generator.ts";
import { type RoundText, textOfRound } from "../rules/notation.ts";

interface WorkerScope {
  onmessage: (event: MessageEvent<Parameters<typeof makeRounds>>) => void;
  postMessage(rounds: RoundText[]): void;
}

const scope = self as unknown as WorkerScope;
scope.onmessage = ({ data }) => scope.postMessage(makeRounds(...data).map(textOfRound));
