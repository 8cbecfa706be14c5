/** The order of the open list: a weighted sum of a child's terms and its parent's. */
import type { Situation } from "../guidance/situation.ts";
import { CHILD_TERMS, NODE_TERMS, TERM_NAMES } from "./terms.ts";

const NODE_TERM_LIST = Object.values(NODE_TERMS);

export function describeNode(situation: Situation, terms: Int16Array): void {
  for (let index = 0; index < NODE_TERM_LIST.length; index++) {
    terms[index] = NODE_TERM_LIST[index]!(situation);
  }
}

export const NODE_TERM_COUNT: number = NODE_TERM_LIST.length;

/** By name, what a term of 1 takes from the log-odds of a win, in 256ths. */
export type RankerWeights = Readonly<Record<string, number>>;

export class Ranker {
  readonly #weights: Int32Array;

  constructor(weights: RankerWeights) {
    this.#weights = Int32Array.from(TERM_NAMES, (name) => weights[name] ?? 0);
  }

  ofNode(terms: Int16Array): number {
    return this.#weigh(terms, 0, 0, NODE_TERM_COUNT);
  }

  ofChild(terms: Int16Array, child: number): number {
    return this.#weigh(terms, child * CHILD_TERMS, NODE_TERM_COUNT, CHILD_TERMS);
  }

  #weigh(terms: Int16Array, at: number, first: number, count: number): number {
    const weights = this.#weights;
    let rank = 0;
    for (let index = 0; index < count; index++) {
      rank = (rank + Math.imul(weights[first + index]!, terms[at + index]!)) | 0;
    }
    return rank;
  }
}
