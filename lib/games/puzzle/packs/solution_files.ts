/** Solutions on disk: `.lpb` recordings, folders of them, and `.moves` files. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { counted, quote } from "../../../core/text.ts";
import { isFolder, listFolder, readBytes, readText } from "../../../storage/files.ts";
import { extensionOf, fileName, joinPath } from "../../../storage/paths.ts";
import { makeLpb, MAX_LPB_BYTES, parseLpb, recordedLevel } from "../formats/lpb.ts";
import { MAX_MOVES_BYTES, parseMoves, type Solution } from "../formats/moves.ts";
import type { Pack } from "../formats/pack.ts";

export interface FoundSolution extends Solution {
  /** Where it stands, for people: `Tutor_0007.lpb` or `mine.moves:3`. */
  readonly source: string;
}

const LPB_LIMIT = { bytes: MAX_LPB_BYTES, described: "65,535 keys for a recording" };
export const MOVES_LIMIT = { bytes: MAX_MOVES_BYTES, described: "64 MB for a .moves file" };

/** A pipe has no extension, and some editors insist on their own. */
const MOVES_EXTENSIONS = [".moves", ".txt", ""];

/**
 * All the solutions in a file or folder, of which there must be at least one. Given a pack, every
 * `level` is one that it has, and a recording's is found by its name.
 */
export function readSolutions(path: string, pack?: Pack): FoundSolution[] {
  if (isFolder(path)) return readFolder(path, pack);
  if (extensionOf(path) === ".lpb") return [readRecording(path, pack)];
  if (MOVES_EXTENSIONS.includes(extensionOf(path))) return readMoves(path, pack);
  throw new InputError(
    `Cannot read ${quote(path)}: solutions are in a .lpb file, a folder of them or a .moves file`,
  );
}

/** The bytes of a `.lpb` file, signed by `player`. */
export function recordingBytes(pack: Pack, { level, keys }: Solution, player: string): Uint8Array {
  const { name } = pack.summary(level);
  const context = `Cannot make a recording of level ${level}`;
  return withContext(context, () => makeLpb({ name, author: player, level, keys }));
}

function readFolder(folder: string, pack: Pack | undefined): FoundSolution[] {
  // macOS leaves a hidden file with the same extension beside each one that it copies.
  const names = listFolder(folder).filter((name) => /^[^.].*\.lpb$/is.test(name));
  if (names.length === 0) throw new InputError(`Cannot read ${quote(folder)}: it has no .lpb file`);
  return names.map((name) => readRecording(joinPath(folder, name), pack));
}

function readRecording(path: string, pack: Pack | undefined): FoundSolution {
  const bytes = readBytes(path, LPB_LIMIT);
  const recording = withContext(`Cannot read ${quote(path)}`, () => parseLpb(bytes));
  const level = pack === undefined
    ? recording.level
    : withContext(`Cannot use ${quote(path)}`, () => recordedLevel(pack, recording));
  return { level, keys: recording.keys, source: fileName(path) };
}

function readMoves(path: string, pack: Pack | undefined): FoundSolution[] {
  const text = readText(path, MOVES_LIMIT);
  const solutions = withContext(`Cannot read ${quote(path)}`, () => parseMoves(text));
  if (solutions.length === 0) {
    const cause = text.trim() === "" ? "the file is empty" : "it has nothing but comments";
    throw new InputError(`Cannot read ${quote(path)}: ${cause}`);
  }
  const name = fileName(path);
  return solutions.map(({ level, keys, line }) => {
    if (pack === undefined || pack.has(level)) return { level, keys, source: `${name}:${line}` };
    throw new InputError(
      `Cannot use ${quote(path)}: line ${line} is for level ${level}, ` +
        `and ${quote(pack.title)} has ${counted(pack.count, "level")}`,
    );
  });
}
