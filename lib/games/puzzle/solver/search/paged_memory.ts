/** Records of whole numbers in pages of typed arrays, which the garbage collector never walks. */

/** The number of a page, then the index of a word in it. */
export type Address = number;

/** The largest family fits in one page. */
const PAGE_BITS = 14;
const PAGE_WORDS = 1 << PAGE_BITS;

/** Searches come and go, and reusing their pages keeps memory within its cap. */
let sparePages: WeakRef<Int32Array[]> | undefined;

export function offsetOf(address: Address): number {
  return address & (PAGE_WORDS - 1);
}

export class PagedMemory {
  readonly #pages: Int32Array[] = [];
  #used = PAGE_WORDS;

  get bytes(): number {
    return 4 * PAGE_WORDS * this.#pages.length;
  }

  /** A record lies within one page. Its words are not cleared. */
  allocate(words: number): Address {
    if (this.#used + words > PAGE_WORDS) {
      this.#pages.push(sparePages?.deref()?.pop() ?? new Int32Array(PAGE_WORDS));
      this.#used = 0;
    }
    const address = ((this.#pages.length - 1) << PAGE_BITS) | this.#used;
    this.#used += words;
    return address;
  }

  /** `count` is a multiple of four. */
  zeroedBytes(count: number): Uint8Array {
    const address = this.allocate(count / 4);
    return new Uint8Array(this.pageOf(address).buffer, 4 * offsetOf(address), count).fill(0);
  }

  /** Gives back the end of the latest record. */
  shrink(words: number): void {
    this.#used -= words;
  }

  pageOf(address: Address): Int32Array {
    return this.#pages[address >> PAGE_BITS]!;
  }

  get(address: Address): number {
    return this.pageOf(address)[offsetOf(address)]!;
  }

  set(address: Address, value: number): void {
    this.pageOf(address)[offsetOf(address)] = value;
  }

  /** Hands its pages on to later searches. No address is valid after this. */
  release(): void {
    sparePages = new WeakRef((sparePages?.deref() ?? []).concat(this.#pages.splice(0)));
  }
}
