/** Growing storage in typed arrays, which the garbage collector never has to walk. */

/** Records of whole numbers, one after another. New ones are all zeros. */
export class Arena {
  /** Replaced as it grows, so do not keep it across `allocate`. */
  words: Int32Array = new Int32Array(1024);
  length = 0;

  /** Gives the index of the first of `count` new words. */
  allocate(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.words.length) {
      const words = new Int32Array(2 * this.length);
      words.set(this.words);
      this.words = words;
    }
    return start;
  }

  get bytes(): number {
    return 4 * this.length;
  }
}

export const ABSENT = -1;
const SLOT_WORDS = 3;

/** A map from 64-bit hashes, given as two halves, to whole numbers from 0. */
export class HashTable {
  /** Both halves, then the value plus one, so that zero means a free slot. */
  #slots = new Int32Array(256 * SLOT_WORDS);
  #mask = 255;
  #count = 0;

  get bytes(): number {
    return this.#slots.byteLength;
  }

  /** The value, or `ABSENT`. */
  get(low: number, high: number): number {
    return this.#slots[this.#find(low, high) + 2]! - 1;
  }

  set(low: number, high: number, value: number): void {
    const slots = this.#slots;
    const slot = this.#find(low, high);
    const isNew = slots[slot + 2] === 0;
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = value + 1;
    if (isNew && ++this.#count > this.#mask * 0.6) this.#grow();
  }

  #find(low: number, high: number): number {
    const slots = this.#slots;
    for (let index = low & this.#mask;; index = (index + 1) & this.#mask) {
      const slot = index * SLOT_WORDS;
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    this.#mask = 2 * this.#mask + 1;
    this.#count = 0;
    for (let slot = 0; slot < old.length; slot += SLOT_WORDS) {
      if (old[slot + 2] !== 0) this.set(old[slot]!, old[slot + 1]!, old[slot + 2]! - 1);
    }
  }
}
