/** The order of A*: slow, but when it runs out of nodes, nothing beats the best plan. */
import type { Cost } from "./actions.ts";
import { Heap } from "./heap.ts";
import type { Problem } from "./problem.ts";
import { type Expansion, NO_NODE, type Strategy } from "./search.ts";
import type { Node } from "./tree.ts";

export class CheapestFirst implements Strategy {
  readonly costsMatter = true;
  readonly #queue = new Heap();
  readonly #problem: Problem;

  constructor(problem: Problem) {
    this.#problem = problem;
  }

  next(): Node {
    const queue = this.#queue;
    return queue.size > 0 && queue.lowestKey < this.#problem.bound ? queue.pop() : NO_NODE;
  }

  enter(): void {}

  add({ child }: Expansion, node: Node, cost: Cost): void {
    this.#queue.push(node, cost + this.#problem.leastCostFrom(child.tank));
  }
}
