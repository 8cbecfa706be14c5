/** `.ltp`, our text pack, which people can type and diff. */
import { InputError } from "../../../core/input_error.ts";
import { quote, splitLines } from "../../../core/text.ts";
import type { Level } from "../rules/level.ts";
import { LEVEL_MARK, makeLevelLines, parseLevelText, summariseLevelText } from "./ltp_level.ts";
import { checkLevelCount, levelOfEntry, type LevelSummary, Pack, type PackEntry } from "./pack.ts";

/** Room for the most levels that a pack can have, at twice the usual size of a level. */
export const MAX_LTP_BYTES = 64 * 1024 * 1024;

const VERSION = 1;
const NEW_PREAMBLE = `# A LaserTank level pack\nversion: ${VERSION}\n\n`;
const MARK_LINE = /^[^\S\r\n]*\[level\][^\S\r\n]*$/gim;

export class LtpPack extends Pack {
  readonly format = "ltp";
  readonly count: number;
  /** All that comes before the first level. */
  readonly preamble: string;
  readonly #text: string;
  /** Where each level's text starts. */
  readonly #starts: number[] = [];

  constructor(title: string, text: string) {
    super(title);
    this.#text = text;
    for (const match of text.matchAll(MARK_LINE)) checkLevelCount(this.#starts.push(match.index!));
    this.count = this.#starts.length;
    if (this.count === 0) {
      const foreign = `it is not a text pack: it has no ${LEVEL_MARK} line`;
      throw new InputError(text.trim() === "" ? "the file is empty" : foreign);
    }
    this.preamble = text.slice(0, this.#starts[0]);
    checkPreamble(this.preamble);
  }

  /** The level's exact text, from its mark up to the next. */
  source(number: number): string {
    return this.#text.slice(this.#starts[number - 1], this.#starts[number]);
  }

  protected decode(number: number): Level {
    const firstLine = () => splitLines(this.#text.slice(0, this.#starts[number - 1])).length;
    return parseLevelText(this.source(number), firstLine);
  }

  protected summarise(number: number): LevelSummary {
    return summariseLevelText(this.source(number));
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
    if (Number(version) !== VERSION) {
      throw new InputError(`it has version ${quote(version)}, and this laserTank reads ${VERSION}`);
    }
  });
}
