/** Writing to a terminal in the background, so that one that stalls holds up no key or signal. */

export interface Output {
  write(bytes: Uint8Array): Promise<number>;
}

const encoder = new TextEncoder();

export class Outbox {
  /** Resolves once all is written. There is none while nothing waits. */
  drained?: Promise<void>;
  readonly #output: Output;
  readonly #onFailure: () => void;
  #waiting = "";

  constructor(output: Output, onFailure: () => void) {
    this.#output = output;
    this.#onFailure = onFailure;
  }

  add(text: string): void {
    this.#waiting += text;
    if (this.#waiting !== "") this.drained ??= this.#writeAll();
  }

  async #writeAll(): Promise<void> {
    while (this.#waiting !== "") {
      const bytes = encoder.encode(this.#waiting);
      this.#waiting = "";
      await this.#write(bytes).catch(this.#onFailure);
    }
    this.drained = undefined;
  }

  async #write(bytes: Uint8Array): Promise<void> {
    for (let done = 0; done < bytes.length;) done += await this.#output.write(bytes.subarray(done));
  }
}
