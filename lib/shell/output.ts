/** Printing outside the full screen. Whatever is printed here reaches the terminal as text. */
import { bold, red } from "@std/fmt/colors";
import { Outbox, writeAllNow } from "../core/outbox.ts";
import { printable, splitLines } from "../core/text.ts";
import { writeErrorOf } from "../storage/file_errors.ts";

/** The reader of our output has gone, as `head` does. The program ends quietly. */
export class OutputClosed extends Error {}

/** Printing that never waits for its reader. */
export interface QueuedOutput {
  /** What `printRaw` would have thrown. */
  failure?: unknown;
  /** Waits until all has been written, and throws any failure. */
  drain(): Promise<void>;
  /** Waits until all has been written. Printing then waits for its reader again. */
  end(): Promise<void>;
}

let queue: Outbox | undefined;

/** From now on, printing never waits. A command that hears signals must not, whoever reads it. */
export function queueOutput(onFailure?: () => void): QueuedOutput {
  const outbox = queue = new Outbox((error, stream) => {
    if (stream !== Deno.stdout) return; // There is nowhere left to say so.
    output.failure ??= failureOf(error);
    onFailure?.();
  });
  const output: QueuedOutput = {
    async drain() {
      await outbox.drained;
      if (output.failure) throw output.failure;
    },
    async end() {
      await outbox.drained;
      queue = undefined;
    },
  };
  return output;
}

/** Endless where the output is not a terminal. */
export function terminalWidth(): number {
  return Deno.stdout.isTerminal() && Deno.consoleSize().columns || Infinity;
}

/** Results, on standard output. Print many lines in one call where speed matters. */
export function printLines(lines: readonly string[]): void {
  printRaw(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** One JSON object a line, in ASCII, so that no reader can take any of it for a control code. */
export function printJson(objects: readonly object[]): void {
  const text = objects.map((object) => `${JSON.stringify(object)}\n`).join("");
  printRaw(text.replace(/[^\n -~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`));
}

/** For text of our own that holds escape codes or leaves a line open. */
export function printRaw(text: string): void {
  if (queue) return queue.add(Deno.stdout, text);
  try {
    writeAllNow(Deno.stdout, text);
  } catch (error) {
    throw failureOf(error);
  }
}

function failureOf(error: unknown): Error {
  const hasNoReader = error instanceof Deno.errors.BrokenPipe;
  return hasNoReader ? new OutputClosed() : writeErrorOf("standard output", error);
}

/** Prints, and says whether there was still a reader. For a command whose exit code is a result. */
export function isHeard(print: () => void): boolean {
  try {
    print();
    return true;
  } catch (error) {
    if (error instanceof OutputClosed) return false;
    throw error;
  }
}

/** A summary or a remark, on standard error. */
export function printNote(message: string): void {
  writeToStandardError(`${splitLines(message).map(printable).join("\n")}\n`);
}

export function printError(message: string): void {
  const isStyled = Deno.stderr.isTerminal() && Deno.env.get("TERM") !== "dumb";
  writeToStandardError(isStyled ? `${bold(red("laserTank:"))} ` : "laserTank: ");
  printNote(message);
}

export function printWarning(message: string): void {
  printNote(`Warning: ${message}`);
}

function writeToStandardError(text: string): void {
  if (queue) return queue.add(Deno.stderr, text);
  try {
    writeAllNow(Deno.stderr, text);
  } catch {
    // There is nowhere left to say so.
  }
}

/** Work that ends sooner shows no progress, and a first estimate has something to go on. */
const QUIET_MS = 150;
const REDRAW_MS = 100;
const LOG_EVERY_MS = 5000;

/** Progress on standard error: one line that is redrawn on a terminal, and now and then in a log. */
export class Progress {
  readonly #onTerminal = Deno.stderr.isTerminal();
  #dueAt = performance.now() + QUIET_MS;
  #visible = false;

  show(text: string): void {
    if (performance.now() < this.#dueAt) return;
    this.#dueAt = performance.now() + (this.#onTerminal ? REDRAW_MS : LOG_EVERY_MS);
    if (!this.#onTerminal) return printNote(text);
    const width = Deno.consoleSize().columns || 80;
    writeToStandardError(`\r${printable(text).slice(0, width - 1)}\x1b[K`);
    this.#visible = true;
  }

  /** Call before printing anything else, and at the end. */
  clear(): void {
    if (!this.#visible) return;
    writeToStandardError("\r\x1b[K");
    this.#visible = false;
    this.#dueAt = 0;
  }
}
