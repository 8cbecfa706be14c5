/** Writing all of something to a stream, which may take only part of it at a time. */

export interface Output {
  write(bytes: Uint8Array): Promise<number>;
}

const encoder = new TextEncoder();

export function writeAllNow(
  output: { writeSync(bytes: Uint8Array): number },
  content: Uint8Array | string,
): void {
  const bytes = typeof content === "string" ? encoder.encode(content) : content;
  for (let done = 0; done < bytes.length;) done += output.writeSync(bytes.subarray(done));
}

/** Writes in the background and in order, so that a reader that stalls holds up no key or signal. */
export class Outbox {
  /** Resolves once all is written. There is none while nothing waits. */
  drained?: Promise<void>;
  readonly #onFailure: (error: unknown, output: Output) => void;
  readonly #waiting: { readonly output: Output; text: string }[] = [];

  constructor(onFailure: (error: unknown, output: Output) => void) {
    this.#onFailure = onFailure;
  }

  add(output: Output, text: string): void {
    if (text === "") return;
    const last = this.#waiting.at(-1);
    if (last?.output === output) last.text += text;
    else this.#waiting.push({ output, text });
    this.drained ??= this.#writeAll();
  }

  async #writeAll(): Promise<void> {
    while (this.#waiting.length > 0) {
      for (const { output, text } of this.#waiting.splice(0)) {
        await writeAll(output, text).catch((error) => this.#onFailure(error, output));
      }
    }
    this.drained = undefined;
  }
}

async function writeAll(output: Output, text: string): Promise<void> {
  const bytes = encoder.encode(text);
  for (let done = 0; done < bytes.length;) done += await output.write(bytes.subarray(done));
}
