import { InputError } from "../../../core/input_error.ts";
import { decodeText } from "../../../core/parse.ts";
import { quote, splitLines } from "../../../core/text.ts";
import { isFile, isSameFile, readStart } from "../../../storage/files.ts";
import { LogFile } from "../../../storage/log_file.ts";

/** Of a longer file, only this much is looked at. */
const CHECKED_BYTES = 16 * 1024 * 1024;
/** The last line may have been cut by a full disk. */
const LOG_LINE = /^(\*[ *^>v<XB#|/\\-]*|-*)$/;

/** Throws an `InputError` unless the log may take the place of what is at `path`. */
export function checkLogPath(path: string, mapPath: string, force: boolean): void {
  if (!isFile(path)) return;
  const text = decodeText(readStart(path, CHECKED_BYTES));
  const cause = isSameFile(path, mapPath)
    ? "that is the map itself"
    : text.includes("\0")
    ? "that is not a text file"
    : !force && !isLog(text) && "that file is not a log. Choose another name, or add --force";
  if (cause) throw new InputError(`Cannot write the log to ${quote(path)}: ${cause}`);
}

function isLog(text: string): boolean {
  const lines = splitLines(text);
  return /^(\s*$|\*{5})/.test(text) && lines.every((line) => LOG_LINE.test(line.trim()));
}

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
