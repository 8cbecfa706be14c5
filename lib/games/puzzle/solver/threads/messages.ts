/** What passes between a solver's worker and the thread that started it. */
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
