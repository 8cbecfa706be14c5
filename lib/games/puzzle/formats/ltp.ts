/** `.ltp`, our text pack, which people can type and diff. */
import { InputError } from "../../../core/input_error.ts";
import { lineEndsIn, quote, splitLines } from "../../../core/text.ts";
import type { Level } from "../rules/level.ts";
import { lengthOfFirstHeading, lengthOfHeading } from "./ltp_comments.ts";
import { LEVEL_MARK, makeLevelLines, parseLevelText, summariseLevelText } from "./ltp_level.ts";
import { checkVersion, LTP_VERSION } from "./ltp_values.ts";
import { checkLevelCount, levelOfEntry, type LevelSummary, Pack, type PackEntry } from "./pack.ts";

/** Room for the most levels that a pack can have, at twice the usual size of a level. */
export const MAX_LTP_BYTES = 64 * 1024 * 1024;

/** Of one level, or of what comes before the first: a thousand times the usual. */
const MAX_PART_LENGTH = 1024 * 1024;

const NEW_PREAMBLE = `# A LaserTank level pack\nversion: ${LTP_VERSION}\n\n`;
const MARK_LINE = /^[^\S\r\n]*\[level\][^\S\r\n]*(?:#.*)?$/gim;

export class LtpPack extends Pack {
  readonly format = "ltp";
  readonly count: number;
  /** All that comes before the first level. */
  readonly preamble: string;
  readonly #text: string;
  readonly #marks: number[] = [];
  /** Where each level's text starts, as far as that has been needed. */
  readonly #starts = new Map<number, number>();

  constructor(title: string, text: string) {
    super(title);
    this.#text = text;
    for (const match of text.matchAll(MARK_LINE)) checkLevelCount(this.#marks.push(match.index!));
    this.count = this.#marks.length;
    if (this.count === 0) {
      const foreign = `it is not a text pack: it has no ${LEVEL_MARK} line`;
      throw new InputError(text.trim() === "" ? "the file is empty" : foreign);
    }
    [...this.#marks, text.length].forEach((end, number) => {
      if (end - (this.#marks[number - 1] ?? 0) <= MAX_PART_LENGTH) return;
      const part = number === 0 ? "the text above its first level" : `level ${number}`;
      throw new InputError(`${part} is longer than the limit of 1 MB`);
    });
    this.preamble = text.slice(0, this.#startOf(1));
    checkPreamble(this.preamble);
  }

  /** The level's exact text, with the comments above its mark. */
  source(number: number): string {
    return this.#text.slice(this.#startOf(number), this.#startOf(number + 1));
  }

  protected decode(number: number): Level {
    const firstLine = () => lineEndsIn(this.#text, 0, this.#startOf(number)) + 1;
    return parseLevelText(this.source(number), firstLine);
  }

  protected summarise(number: number): LevelSummary {
    return summariseLevelText(this.#text.slice(this.#marks[number - 1], this.#marks[number]));
  }

  #startOf(number: number): number {
    const mark = this.#marks[number - 1];
    if (mark === undefined) return this.#text.length;
    if (!this.#starts.has(number)) {
      const above = this.#text.slice(this.#marks[number - 2], mark);
      this.#starts.set(number, mark - (number > 1 ? lengthOfHeading : lengthOfFirstHeading)(above));
    }
    return this.#starts.get(number)!;
  }
}

/** Given the pack that this one replaces, it keeps that pack's preamble and line ends. */
export function makeLtp(entries: readonly PackEntry[], original?: Pack): string {
  checkLevelCount(entries.length);
  const old = original instanceof LtpPack ? original : undefined;
  const lineEnd = old?.source(1).match(/\r\n|\r|\n/)?.[0] ?? "\n";
  const texts = entries.map((entry, index) => {
    const isLast = index === entries.length - 1;
    if ("pack" in entry && entry.pack instanceof LtpPack) {
      const text = entry.pack.source(entry.number);
      // What was the last level has no blank line after it, and perhaps no line end.
      if (isLast || entry.number < entry.pack.count) return text;
      return text + lineEnd.repeat(/[\r\n]$/.test(text) ? 1 : 2);
    }
    return makeLevelLines(levelOfEntry(entry)).join(lineEnd) + lineEnd.repeat(isLast ? 1 : 2);
  });
  return (old?.preamble ?? NEW_PREAMBLE) + texts.join("");
}

function checkPreamble(preamble: string): void {
  splitLines(preamble).forEach((untrimmed, index) => {
    const line = untrimmed.trim();
    if (line === "" || line.startsWith("#")) return;
    const version = /^version\s*:\s*(\d+)$/i.exec(line)?.[1];
    if (version === undefined) {
      throw new InputError(
        `line ${index + 1}: ${quote(line)} comes before the first ${LEVEL_MARK}`,
      );
    }
    checkVersion(version);
  });
}
