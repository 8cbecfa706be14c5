/** A map from 64-bit hashes, given as two halves, to whole numbers from 0. */

export const ABSENT = -1;
const SLOT_WORDS = 3;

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
