/** The queue of Dijkstra's algorithm, for small whole costs: a linked list for each. */

export const NONE = -1;

export class CostQueue {
  /** By item, the least so far, or `limit` if it has had none. */
  readonly costs: Int16Array;
  readonly #first: Int16Array;
  readonly #next: Int16Array;
  readonly #previous: Int16Array;
  #least = 0;
  #most: number;

  constructor(items: number, readonly limit: number) {
    this.costs = new Int16Array(items);
    this.#next = new Int16Array(items);
    this.#previous = new Int16Array(items);
    this.#first = new Int16Array(this.#most = limit);
  }

  clear(): void {
    this.costs.fill(this.limit);
    this.#first.fill(NONE, 0, this.#most + 1);
    this.#least = this.#most = 0;
  }

  /** Gives whether the cost is the item's least. It is never below that of the last one taken. */
  offer(item: number, cost: number): boolean {
    if (cost >= this.costs[item]!) return false;
    if (this.costs[item] !== this.limit) this.#unlink(item);
    const next = this.#next[item] = this.#first[cost]!;
    if (next !== NONE) this.#previous[next] = item;
    this.#previous[item] = NONE;
    this.#first[cost] = item;
    this.costs[item] = cost;
    if (cost > this.#most) this.#most = cost;
    return true;
  }

  /** The cheapest item, or `NONE`. */
  take(): number {
    while (this.#least < this.#most && this.#first[this.#least] === NONE) this.#least++;
    const item = this.#first[this.#least]!;
    if (item !== NONE) this.#unlink(item);
    return item;
  }

  #unlink(item: number): void {
    const previous = this.#previous[item]!;
    const next = this.#next[item]!;
    if (previous === NONE) this.#first[this.costs[item]!] = next;
    else this.#next[previous] = next;
    if (next !== NONE) this.#previous[next] = previous;
  }
}
