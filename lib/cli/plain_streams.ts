import { printable, splitLines } from "../core/text.ts";
import type { PlainStreams } from "../shell/plain.ts";
import { writing } from "../storage/file_errors.ts";
import { toAscii } from "../terminal/glyphs.ts";
import { inputLines } from "./input_lines.ts";
import { OutputClosed } from "./output.ts";

type Stream = typeof Deno.stdout | typeof Deno.stderr;

/** Plain mode's input and output. No write blocks, so a stalled reader cannot shut out signals. */
export class StandardStreams implements PlainStreams {
  readonly lines: AsyncIterable<string> = inputLines(() => this.drain());
  readonly #isAscii: boolean;
  readonly #queue: { readonly stream: Stream; text: string }[] = [];
  #drained = Promise.resolve();

  constructor(isAscii: boolean) {
    this.#isAscii = isAscii;
  }

  print(lines: readonly string[]): void {
    this.#add(Deno.stdout, lines);
  }

  prompt(text: string): void {
    // Typed input is echoed, and that ends the prompt's line.
    const isEchoed = Deno.stdin.isTerminal() && Deno.stdout.isTerminal();
    this.#add(Deno.stdout, [text.trimEnd()], isEchoed ? " " : "\n");
  }

  printError(message: string): void {
    this.#add(Deno.stderr, splitLines(`laserTank: ${message}`));
  }

  /** A warning may come while we wait for input, so it does not wait its turn. */
  printWarning(message: string): void {
    this.#add(Deno.stderr, splitLines(`Warning: ${message}`));
    this.drain().catch(() => {}); // The next drain fails too.
  }

  drain(): Promise<void> {
    return this.#drained = this.#drained.then(async () => {
      for (const { stream, text } of this.#queue.splice(0)) await write(stream, text);
    });
  }

  #add(stream: Stream, lines: readonly string[], end = "\n"): void {
    const text = lines.map((line) => printable(this.#isAscii ? toAscii(line) : line) + end).join(
      "",
    );
    const last = this.#queue.at(-1);
    if (last?.stream === stream) last.text += text;
    else this.#queue.push({ stream, text });
  }
}

async function write(stream: Stream, text: string): Promise<void> {
  const bytes = new TextEncoder().encode(text);
  try {
    for (let done = 0; done < bytes.length;) done += await stream.write(bytes.subarray(done));
  } catch (error) {
    if (stream === Deno.stderr) return; // There is nowhere left to say so.
    if (error instanceof Deno.errors.BrokenPipe) throw new OutputClosed();
    writing("standard output", () => {
      throw error;
    });
  }
}
