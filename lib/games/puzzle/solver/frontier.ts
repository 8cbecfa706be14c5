/**
 * The nodes that an exploration has yet to expand. The best ones may all lie beyond a mistake, so
 * now and then it goes back to the best of a random group instead.
 */
import type { Random } from "../../../core/random.ts";
import { Heap } from "./heap.ts";
import { NO_NODE } from "./search.ts";
import type { Node } from "./tree.ts";

export class Frontier {
  readonly #wandering: number;
  readonly #random: Random;
  readonly #all = new Heap();
  readonly #groups = new Map<number, Heap>();
  /** The groups that have nodes. */
  readonly #occupied: Heap[] = [];
  #group: Heap | undefined = undefined;

  constructor(wandering: number, random: Random) {
    this.#wandering = wandering;
    this.#random = random;
  }

  /** Names the group of the nodes that are pushed next. */
  enter(group: number): void {
    if (this.#wandering === 0) return;
    this.#group = this.#groups.get(group);
    if (this.#group === undefined) this.#groups.set(group, this.#group = new Heap());
  }

  push(node: Node, key: number): void {
    const group = this.#group;
    this.#all.push(node, key);
    if (group?.size === 0) this.#occupied.push(group);
    group?.push(node, key);
  }

  /** A node may come twice. The search knows it the second time. */
  pop(): Node {
    const occupied = this.#occupied;
    if (occupied.length === 0 || !this.#random.chance(this.#wandering)) {
      return this.#all.size > 0 ? this.#all.pop() : NO_NODE;
    }
    const index = this.#random.integer(0, occupied.length - 1);
    const group = occupied[index]!;
    if (group.size === 1) {
      occupied[index] = occupied.at(-1)!;
      occupied.pop();
    }
    return group.pop();
  }
}
