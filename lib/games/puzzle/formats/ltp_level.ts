/** The text of one level in a text pack. */
import { InputError } from "../../../core/input_error.ts";
import { alternatives, counted, quote, splitLines } from "../../../core/text.ts";
import { BOARD_SIDE, CELL_COUNT, cellAt, cellName } from "../rules/board.ts";
import { type Comments, letterRows, type Level, type LevelInfo } from "../rules/level.ts";
import { pieceOfLetter } from "../rules/pieces.ts";
import { isRow, LineSorter, withoutSpaces } from "./ltp_comments.ts";
import {
  applyCodes,
  checkVersion,
  makeCodes,
  makeDifficulty,
  makePar,
  makeTextValue,
  parseDifficulty,
  parsePar,
  parseProof,
  parseTextValue,
} from "./ltp_values.ts";
import type { LevelSummary } from "./pack.ts";

export const LEVEL_MARK = "[level]";

const FIELDS = [
  "name",
  "author",
  "difficulty",
  "chapter",
  "par",
  "hint",
  "proof",
  "prover",
  "board",
  "codes",
];
const FIELD_LINE = /^([a-z]+)\s*:(.*)$/is;
const SUMMARY_LINE = /^[^\S\r\n]*(name|author|difficulty)[^\S\r\n]*:([^\r\n]*)/gim;
const HINT_LINE_END = "\r\n";

/**
 * `text` starts with the level's mark, or the comments above it. `firstLine` gives the number of
 * that line in the file, and is asked only for an error, since counting lines is slow.
 */
export function parseLevelText(text: string, firstLine: () => number): Level {
  const lines = splitLines(text);
  const mark = Math.max(0, lines.findIndex((line) => line.trimStart().startsWith("[")));
  const reader = new LevelReader(lines.slice(0, mark), lines[mark]!);
  let index = mark + 1;
  try {
    for (; index < lines.length; index++) reader.read(lines[index]!);
    index = mark;
    return reader.finish();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`line ${firstLine() + index}: ${error.message}`);
  }
}

/** Skips the board, and passes over a faulty value. */
export function summariseLevelText(text: string): LevelSummary {
  const summary = { name: "", author: "", difficulty: 0 };
  for (const match of text.matchAll(SUMMARY_LINE)) {
    const [field, value] = [match[1]!.toLowerCase(), match[2]!.trim()];
    try {
      if (field === "difficulty") summary.difficulty = parseDifficulty(value);
      else summary[field as "name" | "author"] = parseTextValue(value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return summary;
}

export function makeLevelLines(level: Level): string[] {
  const hintLines = level.hint === "" ? [] : level.hint.split(HINT_LINE_END);
  const codes = makeCodes(level.cells);
  const { above = [], beside = [], within = [], below = [] } = level.comments ?? {};
  const isSigned = level.proof !== undefined && (level.prover ?? level.author) !== level.author;
  return [
    ...above,
    [LEVEL_MARK, ...beside].join(" "),
    ...within,
    `name: ${makeTextValue(level.name)}`,
    `author: ${makeTextValue(level.author)}`,
    `difficulty: ${makeDifficulty(level.difficulty)}`,
    ...(level.chapter === undefined ? [] : [`chapter: ${makeTextValue(level.chapter)}`]),
    ...(level.par === undefined ? [] : [`par: ${makePar(level.par)}`]),
    ...hintLines.map((line) => `hint: ${makeTextValue(line)}`),
    ...(level.proof === undefined ? [] : [`proof: ${level.proof}`]),
    ...(isSigned ? [`prover: ${makeTextValue(level.prover!)}`] : []),
    "board:",
    ...letterRows((cell) => level.cells[cell]!).map((row) => `  ${row}`),
    ...(codes === "" ? [] : [`codes: ${codes}`]),
    ...below,
  ];
}

/** Takes a level's lines one by one. */
class LevelReader {
  readonly #info: { -readonly [Field in keyof LevelInfo]: LevelInfo[Field] } = {
    name: "",
    author: "",
    hint: "",
    difficulty: 0,
  };
  readonly #cells = new Uint8Array(CELL_COUNT);
  readonly #seen = new Set<string>();
  readonly #sorter = new LineSorter();
  readonly #comments: Record<keyof Comments, string[]>;
  #rows = 0;

  constructor(above: string[], markLine: string) {
    const beside = /#[^]*/.exec(markLine.trimEnd()) ?? [];
    this.#comments = { above, beside: [...beside], within: [], below: [] };
  }

  read(untrimmed: string): void {
    const kind = this.#sorter.kindOf(untrimmed);
    const line = untrimmed.trim();
    if (kind === "blank") return;
    if (kind === "row") return this.#readRow(line);
    if (kind === "comment") {
      // A ruler stays in line with the board. Anything that spells a row must not look like one.
      const isBelow = this.#rows === BOARD_SIDE;
      if (isBelow) this.#comments.below.push(isRow(line) ? line : untrimmed.trimEnd());
      else this.#comments.within.push(line);
      return;
    }
    const match = FIELD_LINE.exec(line);
    if (!match) throw new InputError(strayLineProblem(line));
    this.#readField(match[1]!.toLowerCase(), match[2]!.trim());
  }

  finish(): Level {
    if (!this.#seen.has("board")) throw new InputError('the level has no "board:" line');
    this.#checkBoardIsWhole();
    if (Object.values(this.#comments).some((lines) => lines.length > 0)) {
      this.#info.comments = this.#comments;
    }
    return { ...this.#info, cells: this.#cells };
  }

  #readField(field: string, value: string): void {
    // Where packs were joined, the opening lines of one follow the last level of another.
    if (field === "version") return checkVersion(value);
    const repeated = this.#seen.has(field);
    if (repeated && field !== "hint") {
      throw new InputError(`a second ${quote(field)}: begin each level with ${LEVEL_MARK}`);
    }
    switch (field) {
      case "name":
      case "author":
      case "chapter":
      case "prover":
        this.#info[field] = parseTextValue(value);
        break;
      case "hint":
        this.#info.hint += (repeated ? HINT_LINE_END : "") + parseTextValue(value);
        break;
      case "difficulty":
        this.#info.difficulty = parseDifficulty(value);
        break;
      case "par":
        this.#info.par = parsePar(value);
        break;
      case "proof":
        this.#info.proof = parseProof(value);
        break;
      case "board":
        if (value !== "") throw new InputError('the rows go on the lines below "board:"');
        break;
      case "codes":
        if (!this.#seen.has("board")) throw new InputError('"codes:" goes below the board');
        applyCodes(this.#cells, value);
        break;
      default:
        throw new InputError(`${quote(field)} is not a field: use ${alternatives(FIELDS)}`);
    }
    this.#seen.add(field);
  }

  #readRow(line: string): void {
    if (this.#rows === BOARD_SIDE) {
      const advice = line.startsWith("#")
        ? '; if this is a comment, put a space after its "#"'
        : "";
      throw new InputError(`the board has more than ${BOARD_SIDE} rows${advice}`);
    }
    if (line.includes(":") && FIELD_LINE.test(line)) this.#checkBoardIsWhole();
    const letters = withoutSpaces(line);
    const y = this.#rows++;
    if (letters.length !== BOARD_SIDE) {
      const length = counted(letters.length, "letter");
      throw new InputError(`row ${y + 1} has ${length} instead of ${BOARD_SIDE}`);
    }
    for (let x = 0; x < BOARD_SIDE; x++) {
      const piece = pieceOfLetter(letters[x]!);
      if (piece === undefined) {
        throw new InputError(`${quote(letters[x]!)} at ${cellName(cellAt(x, y))} is not a piece`);
      }
      this.#cells[cellAt(x, y)] = piece;
    }
  }

  #checkBoardIsWhole(): void {
    if (this.#rows === BOARD_SIDE) return;
    throw new InputError(`the board has ${counted(this.#rows, "row")} instead of ${BOARD_SIDE}`);
  }
}

function strayLineProblem(line: string): string {
  if (isRow(line)) return 'a board needs a "board:" line above it';
  return `${quote(line)} is not a field such as "name: ...", a comment or ${LEVEL_MARK}`;
}
