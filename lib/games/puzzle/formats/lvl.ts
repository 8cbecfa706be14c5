/** `.lvl`, the original's level pack: a record of fixed size for each level, and no header. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { counted } from "../../../core/text.ts";
import { CELL_COUNT, transposed } from "../rules/board.ts";
import type { Level } from "../rules/level.ts";
import { usualCode } from "../rules/pieces.ts";
import { readNumber, readText, type TextField, writeNumber, writeText } from "./fields.ts";
import {
  checkLevelCount,
  levelOfEntry,
  type LevelSummary,
  MAX_LEVELS,
  Pack,
  type PackEntry,
} from "./pack.ts";

const RECORD_SIZE = 576;
export const MAX_LVL_BYTES = MAX_LEVELS * RECORD_SIZE;

/** With `textProblem`, these tell whether a level's text can be saved. */
export const LEVEL_FIELDS: Readonly<Record<"name" | "hint" | "author", TextField>> = {
  name: { label: "name", offset: 256, size: 31 },
  hint: { label: "hint", offset: 287, size: 256 },
  author: { label: "author", offset: 543, size: 31 },
};
const TRANSPOSED = Uint8Array.from({ length: CELL_COUNT }, (_, cell) => transposed(cell));
const [SPACE, LINE_END] = [0x20, 0x0a];
const DIFFICULTY = { label: "difficulty", offset: 574 };

export class LvlPack extends Pack {
  readonly format = "lvl";
  readonly count: number;
  readonly #bytes: Uint8Array;

  constructor(title: string, bytes: Uint8Array) {
    super(title);
    checkIsLvl(bytes);
    this.#bytes = bytes;
    this.count = bytes.length / RECORD_SIZE;
    checkLevelCount(this.count);
  }

  /** The level's exact bytes. */
  record(number: number): Uint8Array {
    return this.#bytes.subarray((number - 1) * RECORD_SIZE, number * RECORD_SIZE);
  }

  override cells(number: number, cells = new Uint8Array(CELL_COUNT)): Uint8Array {
    const [bytes, start] = [this.#bytes, (number - 1) * RECORD_SIZE];
    for (let cell = 0; cell < CELL_COUNT; cell++) cells[cell] = bytes[start + TRANSPOSED[cell]!]!;
    return cells;
  }

  /** Decoded in one go, which is many times quicker than a summary of each. */
  override titleLines(): string {
    const [bytes, fields] = [this.#bytes, [LEVEL_FIELDS.name, LEVEL_FIELDS.author]];
    const lines = new Uint8Array(this.count * 2 * (LEVEL_FIELDS.name.size + 1));
    let length = 0;
    for (let start = 0; start < bytes.length; start += RECORD_SIZE) {
      for (const { offset, size } of fields) {
        for (let at = start + offset; at < start + offset + size && bytes[at] !== 0; at++) {
          lines[length++] = Math.max(bytes[at]!, SPACE);
        }
        lines[length++] = SPACE;
      }
      lines[length - 1] = LINE_END;
    }
    return new TextDecoder("windows-1252").decode(lines.subarray(0, length - 1));
  }

  protected decode(number: number): Level {
    const { name, author, difficulty } = this.summarise(number);
    const hint = readText(this.record(number), LEVEL_FIELDS.hint);
    return { name, author, hint, difficulty, cells: this.cells(number) };
  }

  protected summarise(number: number): LevelSummary {
    const record = this.record(number);
    return {
      name: readText(record, LEVEL_FIELDS.name),
      author: readText(record, LEVEL_FIELDS.author),
      difficulty: readNumber(record, DIFFICULTY),
    };
  }
}

/** The format has no room for a level's par or chapter. */
export function makeLvl(entries: readonly PackEntry[]): Uint8Array {
  checkLevelCount(entries.length);
  const bytes = new Uint8Array(entries.length * RECORD_SIZE);
  entries.forEach((entry, index) => {
    bytes.set(recordOf(entry, index + 1), index * RECORD_SIZE);
  });
  return bytes;
}

function recordOf(entry: PackEntry, number: number): Uint8Array {
  if ("pack" in entry && entry.pack instanceof LvlPack) return entry.pack.record(entry.number);
  const level = levelOfEntry(entry);
  return withContext(`level ${number}`, () => encode(level));
}

function encode(level: Level): Uint8Array {
  const record = new Uint8Array(RECORD_SIZE);
  for (let cell = 0; cell < CELL_COUNT; cell++) record[transposed(cell)] = level.cells[cell]!;
  writeText(record, LEVEL_FIELDS.name, level.name);
  writeText(record, LEVEL_FIELDS.hint, level.hint);
  writeText(record, LEVEL_FIELDS.author, level.author);
  writeNumber(record, DIFFICULTY, level.difficulty);
  return record;
}

function checkIsLvl(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new InputError("the file is empty");
  if (bytes.length >= RECORD_SIZE && looksForeign(bytes)) {
    throw new InputError("it is not a LaserTank level pack");
  }
  const spare = bytes.length % RECORD_SIZE;
  if (spare === 0) return;
  const level = Math.ceil(bytes.length / RECORD_SIZE);
  throw new InputError(
    `it is cut short or is not a level pack: level ${level} has ${counted(spare, "byte")} ` +
      `instead of ${RECORD_SIZE}`,
  );
}

/** There is no signature and every cell code is playable, so only the plainly absurd is refused. */
function looksForeign(record: Uint8Array): boolean {
  const oddCodes = record.subarray(0, CELL_COUNT).filter((code) => usualCode(code) !== code);
  return oddCodes.length > CELL_COUNT / 2 && readNumber(record, DIFFICULTY) > 0xff;
}
