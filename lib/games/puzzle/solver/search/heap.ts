/** A priority queue of whole numbers, by whole keys: a binary heap in typed arrays. */
export class Heap {
  size = 0;
  #keys = new Int32Array(8);
  #items = new Int32Array(8);

  /** The item with the lowest key. */
  get top(): number {
    return this.#items[0]!;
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
    const { top } = this;
    const last = --this.size;
    this.#sink(this.#items[last]!, this.#keys[last]!);
    return top;
  }

  /** Gives `top` another key. */
  postpone(key: number): void {
    this.#sink(this.top, key);
  }

  #sink(item: number, key: number): void {
    const keys = this.#keys;
    const items = this.#items;
    const { size } = this;
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && keys[child + 1]! < keys[child]!) child++;
      if (keys[child]! >= key) break;
      keys[hole] = keys[child]!;
      items[hole] = items[child]!;
      hole = child;
    }
    keys[hole] = key;
    items[hole] = item;
  }

  #grow(): void {
    const keys = new Int32Array(2 * this.size);
    const items = new Int32Array(2 * this.size);
    keys.set(this.#keys);
    items.set(this.#items);
    this.#keys = keys;
    this.#items = items;
  }
}
