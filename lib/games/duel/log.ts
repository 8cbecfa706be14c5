import { LogFile } from "../../storage/log_file.ts";

/** Every board that was shown, in a file, with a line of dashes after each. */
export class DuelLog extends LogFile {
  #unwritten = "";

  add(rows: readonly string[]): void {
    this.#unwritten += `${rows.join("\n")}\n${"-".repeat(rows[0]!.length)}\n`;
  }

  /** After a failure the boards are kept, for the next try. */
  flush(): void {
    if (this.#unwritten === "") return;
    this.append(this.#unwritten);
    this.#unwritten = "";
  }
}
