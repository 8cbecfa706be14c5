/** The score files beside a pack. They go by level number, so they fit one order of levels only. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { grouped, quote } from "../../../core/text.ts";
import { exists, isFile, listFolder, readBytes } from "../../../storage/files.ts";
import { writeAtomically } from "../../../storage/writing.ts";
import { folderOf, joinPath, stemOf } from "../../../storage/paths.ts";
import {
  type HighScores,
  MAX_HIGH_SCORES_BYTES,
  movedEntries,
  parseHighScores,
} from "../formats/high_scores.ts";
import { MAX_LEVELS, type Pack, type PackEntry } from "../formats/pack.ts";
import { usualCode } from "../rules/pieces.ts";
import { BUILTIN, packBytes, packFormatOf, parsePack, readPack } from "./pack_files.ts";

/** Personal bests, and world records. */
const EXTENSIONS = [".hs", ".ghs"] as const;
const BYTES_AS_TEXT = new TextDecoder("windows-1252");
const LIMIT = {
  bytes: MAX_HIGH_SCORES_BYTES,
  described: `${grouped(MAX_LEVELS)} levels for a score file`,
};

/**
 * The scores beside a pack, by its own numbers; none if there is no such file. A faulty one is no
 * reason to refuse the pack, so it only gets a warning.
 */
export function readScoresBeside(
  pack: Pack,
  extension: typeof EXTENSIONS[number],
  warn: (message: string) => void,
): HighScores {
  try {
    const path = pack.title === BUILTIN ? undefined : namesake(pack.title, extension);
    if (path === undefined) return [];
    const isShared = pack.format === "ltp" && namesake(pack.title, ".lvl") !== undefined;
    const owner = isShared ? packOfScores(path) : undefined;
    return owner ? renumbered(readScores(path), owner, pack) : readScores(path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    return [];
  }
}

export function readScores(path: string): HighScores {
  const context = `Cannot read ${quote(path)}`;
  // Nobody named this file, so nobody is about to feed it if it is a pipe.
  if (!isFile(path)) throw new InputError(`${context}: it is not an ordinary file`);
  const bytes = readBytes(path, LIMIT);
  return withContext(context, () => parseHighScores(bytes));
}

/** The pack whose numbers a score file has: of a `.lvl` and a `.ltp`, the one that the original reads. */
export function packOfScores(path: string): Pack | undefined {
  const owner = namesake(path, ".lvl") ?? namesake(path, ".ltp");
  return owner === undefined ? undefined : unlessFaulty(() => readPack(owner));
}

/** For each level of `to`, the number of the same board in `from`, if it is there. */
export function numbersIn(from: Pack, to: Pack): (number | undefined)[] {
  const [old, boards] = [boardsOf(from), boardsOf(to)];
  const key = (pack: Pack, board: string, index: number): string =>
    board + pack.summary(index + 1).name;
  // Of several levels with one board, that of the same name.
  const numbers = new Map<string, number>();
  old.forEach((board, index) => {
    if (board === undefined) return;
    for (const each of [key(from, board, index), board]) {
      if (!numbers.has(each)) numbers.set(each, index + 1);
    }
  });
  return boards.map((board, index) => {
    if (board === undefined) return undefined;
    const named = key(to, board, index);
    const isInPlace = old[index] === board && key(from, board, index) === named;
    return isInPlace ? index + 1 : numbers.get(named) ?? numbers.get(board);
  });
}

/**
 * Writes a pack, and moves the scores beside it with their boards. Says what became of those, in
 * sentences. `original` is the pack that the entries were edited from.
 */
export function savePack(path: string, entries: readonly PackEntry[], original?: Pack): string[] {
  const content = packBytes(path, entries, original);
  const moves = scoresToMove(path, content);
  for (const { file, old } of moves) writeAtomically(backupPath(file), old);
  const emptied: typeof moves = [];
  try {
    // Whenever a kill comes, no score stands against a level that it was not made on.
    for (const move of moves) {
      writeAtomically(move.file, "");
      emptied.push(move);
    }
    writeAtomically(path, content);
  } catch (error) {
    for (const { file, old } of emptied) writeAtomically(file, old);
    throw error;
  }
  for (const { file, moved } of moves) writeAtomically(file, moved);
  const kept = "The old ones are beside them, as .bak files.";
  return moves.length === 0 ? [] : ["Scores moved with their levels.", kept];
}

/** Packs come from Windows, where `Tutor.LVL` and `tutor.ghs` have the same name. */
export function namesake(path: string, extension: string): string | undefined {
  const [folder, wanted] = [folderOf(path), stemOf(path) + extension];
  if (exists(joinPath(folder, wanted))) return joinPath(folder, wanted);
  const name = unlessFaulty(() => listFolder(folder))
    ?.find((name) => name.toLowerCase() === wanted.toLowerCase());
  return name === undefined ? undefined : joinPath(folder, name);
}

function scoresToMove(
  path: string,
  content: Uint8Array,
): { file: string; old: Uint8Array; moved: Uint8Array }[] {
  const files = EXTENSIONS.flatMap((extension) => namesake(path, extension) ?? []);
  const from = files.length > 0 ? packOfScores(path) : undefined;
  if (!from || (from.format === "lvl" && packFormatOf(path) === "ltp")) return [];
  const numbers = numbersIn(from, parsePack(path, content));
  return files.flatMap((file) => {
    const scores = unlessFaulty(() => readScores(file)) ?? [];
    const isSame = scores.every((score, index) => !score || numbers[index] === index + 1);
    if (isSame) return [];
    const old = readBytes(file, LIMIT);
    return { file, old, moved: movedEntries(old, numbers) };
  });
}

function renumbered(scores: HighScores, from: Pack, to: Pack): HighScores {
  return numbersIn(from, to).map((number) => number ? scores[number - 1] : undefined);
}

function boardsOf(pack: Pack): (string | undefined)[] {
  const boardOf = (number: number): string =>
    BYTES_AS_TEXT.decode(pack.cells(number).map(usualCode));
  return Array.from({ length: pack.count }, (_, index) => unlessFaulty(() => boardOf(index + 1)));
}

/** No backup replaces another, since the first may be the only one with a deleted level's score. */
function backupPath(file: string): string {
  for (let copy = 1;; copy++) {
    const path = `${file}${copy > 1 ? `.${copy}` : ""}.bak`;
    if (!exists(path)) return path;
  }
}

export function unlessFaulty<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
