/** What the two pack formats have in common. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { counted, grouped, quote } from "../../../core/text.ts";
import type { Level } from "../rules/level.ts";

/** A recording holds a level's number in 16 bits. */
export const MAX_LEVELS = 65_535;

export type PackFormat = "lvl" | "ltp";

export type LevelSummary = Pick<Level, "name" | "author" | "difficulty">;

/** Levels are numbered from 1, and decoded only when asked for. */
export abstract class Pack {
  abstract readonly format: PackFormat;
  abstract readonly count: number;
  readonly #summaries = new Map<number, LevelSummary>();
  #numbersOfName?: Map<string, number[]>;

  /** `title` is what messages call the pack, such as its file name. */
  constructor(readonly title: string) {}

  /** A fresh copy. Throws an `InputError` if there is no such level, or its text is faulty. */
  level(number: number): Level {
    this.checkNumber(number);
    const context = `Cannot read level ${number} of ${quote(this.title)}`;
    return withContext(context, () => this.decode(number));
  }

  /** The board alone, for a number that the pack has. It may be quicker, and may use `_scratch`. */
  cells(number: number, _scratch?: Uint8Array): Uint8Array {
    return this.level(number).cells;
  }

  /** Every level in order, so it throws at the first faulty one. */
  *levels(): Generator<Level, void> {
    for (let number = 1; number <= this.count; number++) yield this.level(number);
  }

  /** Throws at the first faulty level. A mistyped one may have shifted the numbers of the rest. */
  checkLevels(): void {
    if (this.format === "lvl") return; // Any record is a level.
    for (let number = 1; number <= this.count; number++) this.level(number);
  }

  /** For lists and searches: quick, remembered, and given even for a faulty level. */
  summary(number: number): LevelSummary {
    let summary = this.#summaries.get(number);
    if (summary === undefined) {
      this.checkNumber(number);
      summary = this.summarise(number);
      this.#summaries.set(number, summary);
    }
    return summary;
  }

  /** For a search: each level's name and author, on a line. */
  titleLines(): string {
    return Array.from({ length: this.count }, (_, index) => {
      const { name, author } = this.summary(index + 1);
      return `${name} ${author}`.replaceAll("\n", " ");
    }).join("\n");
  }

  /** The likeliest of `numbersOf`. */
  numberOf(name: string, likely: number): number | undefined {
    return this.numbersOf(name, likely)[0];
  }

  /** Just `likely` if that level has the name, else all that have it, in order. */
  numbersOf(name: string, likely: number): readonly number[] {
    const nameOf = (number: number): string => this.summary(number).name.normalize();
    if (this.has(likely) && nameOf(likely) === name.normalize()) return [likely];
    if (!this.#numbersOfName) {
      const numbers = this.#numbersOfName = new Map<string, number[]>();
      for (let number = 1; number <= this.count; number++) {
        if (!numbers.get(nameOf(number))?.push(number)) numbers.set(nameOf(number), [number]);
      }
    }
    return this.#numbersOfName.get(name.normalize()) ?? [];
  }

  has(number: number): boolean {
    return Number.isInteger(number) && number >= 1 && number <= this.count;
  }

  checkNumber(number: number): void {
    if (this.has(number)) return;
    const size = counted(this.count, "level");
    throw new InputError(`Cannot open level ${number}: ${quote(this.title)} has ${size}`);
  }

  protected abstract decode(number: number): Level;
  protected abstract summarise(number: number): LevelSummary;
}

/** A level that is to be written just as its pack stores it, where the formats are the same. */
export interface KeptLevel {
  readonly pack: Pack;
  readonly number: number;
  /** Of a level of a `.lvl`, which keeps it in a file of its own. */
  readonly proof?: string;
  readonly prover?: string;
}

export type PackEntry = Level | KeptLevel;

export function levelOfEntry(entry: PackEntry): Level {
  if (!("pack" in entry)) return entry;
  const { pack, number, proof, prover } = entry;
  return proof === undefined ? pack.level(number) : { ...pack.level(number), proof, prover };
}

export function keptLevels(pack: Pack): KeptLevel[] {
  return Array.from({ length: pack.count }, (_, index) => ({ pack, number: index + 1 }));
}

export function checkLevelCount(count: number): void {
  if (count === 0) throw new InputError("a pack needs at least one level");
  if (count > MAX_LEVELS) throw new InputError(`it has more than ${grouped(MAX_LEVELS)} levels`);
}
