/** The order that finds a first solution: what is new, and what brings the flag nearer. */
import type { Random } from "../../../core/random.ts";
import { type Cost, MOVE } from "./actions.ts";
import { FACT_COUNT, factAt } from "./changes.ts";
import { Heap } from "./heap.ts";
import { Route } from "./route.ts";
import { type Expansion, NO_NODE, type Strategy } from "./search.ts";
import type { Node } from "./tree.ts";

export class Exploration implements Strategy {
  readonly costsMatter = false;
  readonly #queues = [new Heap(), new Heap()];
  readonly #route = new Route();
  readonly #seen = new Int32Array(FACT_COUNT);
  readonly #seenByWork: Int32Array[] = [];
  readonly #random: Random;
  #turn = 0;
  #work = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  next(): Node {
    const queue = this.#queues[this.#turn++ % this.#queues.length]!;
    return queue.size > 0 ? queue.pop() : NO_NODE;
  }

  enter({ position, driving }: Expansion): void {
    this.#work = this.#route.find(position, driving);
  }

  add(expansion: Expansion, child: Node, cost: Cost): void {
    const work = this.#work;
    const here = this.#seenByWork[work] ??= new Int32Array(FACT_COUNT);
    const tie = cost / MOVE / 4096 + this.#random.fraction() / 4096;
    this.#queues[0]!.push(child, sight(this.#seen, expansion) * 1024 + work + tie);
    this.#queues[1]!.push(child, sight(here, expansion) * 1024 + work + tie);
  }
}

function sight(seen: Int32Array, { child, changes }: Expansion): number {
  let rarest = 1 << 20;
  for (let index = 0; index < changes.count; index++) {
    rarest = Math.min(rarest, seen[factAt(child, changes.cells[index]!)]!++);
  }
  return rarest;
}
