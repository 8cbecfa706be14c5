import { appendText, startFile } from "../../storage/files.ts";

/** Every board that was shown, in a file, with a line of dashes after each. */
export class DuelLog {
  readonly path: string;
  #unwritten = "";

  /** Replaces any older file. Throws a `WriteError` now, rather than after the game. */
  constructor(path: string) {
    this.path = path;
    startFile(path);
  }

  add(rows: readonly string[]): void {
    this.#unwritten += `${rows.join("\n")}\n${"-".repeat(rows[0]!.length)}\n`;
  }

  /** After a failure the boards are kept, for the next try. */
  flush(): void {
    if (this.#unwritten === "") return;
    appendText(this.path, this.#unwritten);
    this.#unwritten = "";
  }
}
