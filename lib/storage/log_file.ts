import { Outbox } from "../core/outbox.ts";
import { writeErrorOf, writing } from "./file_errors.ts";
import { isPipe, statOf } from "./files.ts";
import { appendText, writeAtomically } from "./writing.ts";

/** A file that only grows. It may be a pipe, whose reader then never holds up a key or a signal. */
export class LogFile {
  readonly path: string;
  /** Held open, since its reader would take a close for the end. */
  readonly #pipe?: Deno.FsFile;
  readonly #outbox = new Outbox((error) => this.#failure = error);
  #failure?: unknown;

  /** Replaces any older file. Throws a `WriteError` now, rather than at the first write. */
  constructor(path: string) {
    this.path = path;
    if (isPipe(path)) this.#pipe = writing(path, () => Deno.openSync(path, { write: true }));
    else if (statOf(path)?.size) writeAtomically(path, "");
    else appendText(path, "");
  }

  append(text: string): void {
    if (!this.#pipe) return appendText(this.path, text);
    if (this.#failure) throw writeErrorOf(this.path, this.#failure);
    this.#outbox.add(this.#pipe, text);
  }

  /** Resolves when a pipe's reader has taken everything, or has gone. */
  drained(): Promise<void> | undefined {
    return this.#outbox.drained;
  }
}
