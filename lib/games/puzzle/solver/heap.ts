/** A priority queue of whole numbers: a binary heap in typed arrays. */
export class Heap {
  size = 0;
  #keys = new Float64Array(8);
  #items = new Int32Array(8);

  get lowestKey(): number {
    return this.#keys[0]!;
  }

  push(item: number, key: number): void {
    if (this.size === this.#items.length) this.#grow();
    const keys = this.#keys;
    const items = this.#items;
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent]! <= key) break;
      keys[hole] = keys[parent]!;
      items[hole] = items[parent]!;
      hole = parent;
    }
    keys[hole] = key;
    items[hole] = item;
  }

  /** Removes the item with the lowest key. The heap must not be empty. */
  pop(): number {
    const keys = this.#keys;
    const items = this.#items;
    const top = items[0]!;
    const last = --this.size;
    const key = keys[last]!;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && keys[child + 1]! < keys[child]!) child++;
      if (keys[child]! >= key) break;
      keys[hole] = keys[child]!;
      items[hole] = items[child]!;
      hole = child;
    }
    keys[hole] = key;
    items[hole] = items[last]!;
    return top;
  }

  #grow(): void {
    const keys = new Float64Array(2 * this.size);
    const items = new Int32Array(2 * this.size);
    keys.set(this.#keys);
    items.set(this.#items);
    this.#keys = keys;
    this.#items = items;
  }
}
