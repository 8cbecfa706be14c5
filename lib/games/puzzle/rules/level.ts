/** A level as its author drew it: plain data, apart from the `Position` that plays it. */
import { BOARD_SIDE, type Cell, CELL_COUNT, cellAt, transposed } from "./board.ts";
import { letterOf, type Piece, TANK_START } from "./pieces.ts";
import type { Score } from "./score.ts";

/** All of a level but its board. */
export interface LevelInfo {
  readonly name: string;
  readonly author: string;
  /** Its lines end in CR LF, as in the original. */
  readonly hint: string;
  /** As in a `.lvl`: one of `DIFFICULTY_CODES`, unless the file holds some other number. */
  readonly difficulty: number;
  /** A score to aim for. Only text packs hold it. */
  readonly par?: Score;
  /** The keys of its author's win, which a later edit may have spoilt. A `.lvl` has no room for it. */
  readonly proof?: string;
  /** The signature on the proof. Without one, it is the author's. */
  readonly prover?: string;
  /** The part of the pack that the level belongs to. Only text packs hold it. */
  readonly chapter?: string;
  /** Only text packs hold them. They are here so that editing does not lose them. */
  readonly comments?: Comments;
}

/** A level's comments, each with its `#`, by where they stand in its text. */
export interface Comments {
  /** With the blank lines among them. */
  readonly above: readonly string[];
  /** On the line that begins the level. */
  readonly beside: readonly string[];
  readonly within: readonly string[];
  readonly below: readonly string[];
}

export interface Level extends LevelInfo {
  /** A piece code for each cell in reading order, exactly as stored, odd codes included. */
  readonly cells: Uint8Array;
}

export const DIFFICULTIES = ["Unrated", "Kids", "Easy", "Medium", "Hard", "Deadly"] as const;
export type Difficulty = typeof DIFFICULTIES[number];

export const DIFFICULTY_CODES: Readonly<Record<Difficulty, number>> = {
  Unrated: 0,
  Kids: 1,
  Easy: 2,
  Medium: 4,
  Hard: 8,
  Deadly: 16,
};

const DEFAULT_START = cellAt(7, 15);

/** A code that names no difficulty counts as unrated. */
export function difficultyName(code: number): Difficulty {
  return DIFFICULTIES.find((name) => DIFFICULTY_CODES[name] === code) ?? "Unrated";
}

/** Of several tanks the last counts, going column by column as the original's files do. */
export function startCell(cells: Uint8Array): Cell {
  for (let index = CELL_COUNT - 1; index >= 0; index--) {
    if (cells[transposed(index)] === TANK_START) return transposed(index);
  }
  return DEFAULT_START;
}

/** A board as 16 rows of letters. */
export function letterRows(pieceAt: (cell: Cell) => Piece): string[] {
  const rows: string[] = [];
  for (let y = 0; y < BOARD_SIDE; y++) {
    let row = "";
    for (let x = 0; x < BOARD_SIDE; x++) row += letterOf(pieceAt(cellAt(x, y)));
    rows.push(row);
  }
  return rows;
}
