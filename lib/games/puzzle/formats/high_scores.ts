/** `.hs` and `.ghs`, the original's personal bests and world records: an entry for each level. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { counted } from "../../../core/text.ts";
import type { Score } from "../rules/score.ts";
import { readNumber, readText, writeNumber, writeText } from "./fields.ts";
import { MAX_LEVELS } from "./pack.ts";

export interface HighScore extends Score {
  readonly initials: string;
}

/** Level 1 is at index 0. The list may be shorter than its pack. */
export type HighScores = readonly (HighScore | undefined)[];

const MOVES = { label: "number of moves", offset: 0 };
const SHOTS = { label: "number of shots", offset: 2 };
const INITIALS = { label: "field of initials", offset: 4, size: 6 };
const ENTRY_SIZE = 10;

export const MAX_HIGH_SCORES_BYTES = MAX_LEVELS * ENTRY_SIZE;

export function parseHighScores(bytes: Uint8Array): HighScores {
  if (bytes.length % ENTRY_SIZE !== 0) {
    throw new InputError(
      `it is cut short or is not a score file: it has ${counted(bytes.length, "byte")}, ` +
        `and a score takes ${ENTRY_SIZE}`,
    );
  }
  return Array.from({ length: bytes.length / ENTRY_SIZE }, (_, index) => {
    const entry = entryAt(bytes, index);
    const moves = readNumber(entry, MOVES);
    if (moves === 0) return undefined;
    return { moves, shots: readNumber(entry, SHOTS), initials: readText(entry, INITIALS) };
  });
}

/** In this format zero moves means no score, so a win without a move reads back as none. */
export function makeHighScores(scores: HighScores): Uint8Array {
  const bytes = new Uint8Array(scores.length * ENTRY_SIZE);
  scores.forEach((score, index) => {
    if (score === undefined) return;
    const entry = entryAt(bytes, index);
    withContext(`level ${index + 1}`, () => {
      writeNumber(entry, MOVES, score.moves);
      writeNumber(entry, SHOTS, score.shots);
      writeText(entry, INITIALS, score.initials);
    });
  });
  return bytes;
}

/** A file's entries, byte for byte, in a new order: that of their old level numbers in `numbers`. */
export function movedEntries(
  bytes: Uint8Array,
  numbers: readonly (number | undefined)[],
): Uint8Array {
  const moved = new Uint8Array(numbers.length * ENTRY_SIZE);
  numbers.forEach((number, index) => {
    if (number !== undefined) entryAt(moved, index).set(entryAt(bytes, number - 1));
  });
  return moved;
}

/** Moves, shots and initials, as in `103/46 Duck`; empty for no score. */
export function highScoreText(score: (Score & { initials?: string }) | undefined): string {
  return score ? `${score.moves}/${score.shots} ${score.initials ?? ""}`.trimEnd() : "";
}

function entryAt(bytes: Uint8Array, index: number): Uint8Array {
  return bytes.subarray(index * ENTRY_SIZE, (index + 1) * ENTRY_SIZE);
}
