/** What training has learned, as it is stored and as it is used. */
import { Policy } from "./policy.ts";
import { Ranker, type RankerWeights } from "./ranker.ts";
import { WEIGHTS } from "./weights.generated.ts";

export interface Weights {
  readonly ranker: RankerWeights;
  readonly outputs: readonly number[];
  /** Signed bytes, in base64. */
  readonly rows: string;
}

export interface Model {
  readonly policy: Policy;
  readonly ranker: Ranker;
}

export function modelOf({ ranker, outputs, rows }: Weights): Model {
  const text = atob(rows);
  const bytes = new Int8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return { policy: new Policy(bytes, outputs), ranker: new Ranker(ranker) };
}

let builtIn: Model | undefined;

export function builtInModel(): Model {
  return builtIn ??= modelOf(WEIGHTS);
}
