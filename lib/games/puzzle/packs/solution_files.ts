/** Solutions on disk: `.lpb` recordings, folders of them, and `.moves` files. */
import { InputError, withContext } from "../../../core/input_error.ts";
import { counted, grouped, quote } from "../../../core/text.ts";
import { puzzleFileKind } from "../file_kinds.ts";
import {
  exists,
  isFile,
  isFolder,
  listFolder,
  readBytes,
  readText,
} from "../../../storage/files.ts";
import { extensionOf, fileName, joinPath, stemOf } from "../../../storage/paths.ts";
import { makeLpb, MAX_LPB_BYTES, parseLpb, recordedLevel, type Recording } from "../formats/lpb.ts";
import { MAX_MOVES_BYTES, parseMoves, type Solution } from "../formats/moves.ts";
import type { Pack } from "../formats/pack.ts";
import { judge } from "./verdict.ts";

export interface FoundSolution extends Solution {
  /** Where it stands, for people: `Tutor_0007.lpb` or `mine.moves:3`. */
  readonly source: string;
}

export interface Findings {
  readonly solutions: FoundSolution[];
  /** A message for each file that is damaged or is for another pack. */
  readonly refusals: string[];
  /** A message for each folder that also holds files of other kinds. */
  readonly notes: string[];
}

const LPB_LIMIT = { bytes: MAX_LPB_BYTES, described: "65,535 keys for a recording" };
export const MOVES_LIMIT = { bytes: MAX_MOVES_BYTES, described: "64 MB for a .moves file" };

/** A pipe has no extension, and some editors insist on their own. */
const MOVES_EXTENSIONS = [".moves", ".txt", ""];
const NAMES_IN_A_NOTE = 20;
/** For a key of a solution that may be for another pack. Reading must not wait for a long ride. */
const TRIAL_TICKS = 100_000;
const NAMESAKES_TRIED = 50;

/**
 * The solutions in files and folders. One bad file does not stop the rest, but a path that does
 * not exist throws, and so does finding nothing at all.
 */
export function findSolutions(paths: readonly string[], pack?: Pack): Findings {
  const notes: string[] = [];
  const refusals: string[] = [];
  function orRefuse<T>(path: string, read: () => T[]): T[] {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError) || (paths.includes(path) && !exists(path))) throw error;
      refusals.push(error.message);
      return [];
    }
  }
  const solutions = paths
    .flatMap((path) =>
      isFolder(path) ? orRefuse(path, () => recordingsIn(path, pack, notes)) : path
    )
    .flatMap((path) =>
      orRefuse(path, () => readSolutions(path, pack, (refusal) => refusals.push(refusal)))
    );
  if (solutions.length === 0) throw new InputError([...refusals, ...notes].join("\n"));
  return { solutions, refusals, notes };
}

/**
 * All the solutions in one file, of which there must be at least one. Given a pack, every `level`
 * is one that it has, found by its name if the file gives that. A line for another pack is skipped.
 */
export function readSolutions(
  path: string,
  pack?: Pack,
  onSkipped?: (refusal: string) => void,
): FoundSolution[] {
  if (extensionOf(path) === ".lpb") return [readRecordingFor(path, pack)];
  if (MOVES_EXTENSIONS.includes(extensionOf(path))) return readMoves(path, pack, onSkipped);
  const kind = puzzleFileKind(path);
  throw new InputError(
    `Cannot read ${quote(path)}: ${kind ? `it is ${kind.name}, and ` : ""}` +
      "solutions are in a .lpb file, a folder of them or a .moves file",
  );
}

export function readRecording(path: string): Recording {
  const bytes = readBytes(path, LPB_LIMIT);
  return withContext(`Cannot read ${quote(path)}`, () => parseLpb(bytes));
}

/** The bytes of a `.lpb` file. */
export function recordingBytes(pack: Pack, { level, keys, author = "" }: Solution): Uint8Array {
  const { name } = pack.summary(level);
  const context = `Cannot make a recording of level ${level}`;
  return withContext(context, () => makeLpb({ name, author, level, keys }));
}

/** Which level a line of a `.moves` is for, if any. Its number counts if that level was renamed. */
export function levelOfLine(pack: Pack, line: Solution): number | undefined {
  if (line.name === undefined) return line.level;
  const found = winningNamesake(pack, line) ?? pack.numberOf(line.name, line.level);
  return found ?? (pack.has(line.level) && wins(pack, line) ? line.level : undefined);
}

/** macOS leaves a file that starts with `._` beside each one that it copies. */
export function isRecordingIn(folder: string, name: string): boolean {
  return extensionOf(name) === ".lpb" && !name.startsWith("._") && isFile(joinPath(folder, name));
}

/** Where a level has moved and several have its name, the keys tell which is meant. */
function winningNamesake(pack: Pack, { name = "", level, keys }: Solution): number | undefined {
  const numbers = pack.numbersOf(name, level);
  if (numbers.length < 2) return undefined;
  return numbers.slice(0, NAMESAKES_TRIED).find((level) => wins(pack, { level, keys }));
}

function wins(pack: Pack, solution: Solution): boolean {
  return judge(pack, solution, TRIAL_TICKS).outcome === "won";
}

function recordingsIn(folder: string, pack: Pack | undefined, notes: string[]): string[] {
  const recordings: string[] = [];
  const others: string[] = [];
  for (const name of listFolder(folder)) {
    if (isRecordingIn(folder, name)) recordings.push(joinPath(folder, name));
    else if (!belongsTo(pack, name)) others.push(quote(name));
  }
  if (recordings.length === 0) {
    throw new InputError(`Cannot read ${quote(folder)}: it has no .lpb file`);
  }
  const unnamed = others.splice(NAMES_IN_A_NOTE).length;
  if (unnamed > 0) others.push(`and ${grouped(unnamed)} more`);
  if (others.length > 0) {
    notes.push(`Only recordings are read in ${quote(folder)}, so not ${others.join(", ")}`);
  }
  return recordings;
}

/** The pack itself and its scores are expected among its recordings. */
function belongsTo(pack: Pack | undefined, name: string): boolean {
  return /\.(lvl|ltp|g?hs)$/i.test(name) && pack !== undefined &&
    stemOf(name).toLowerCase() === stemOf(pack.title).toLowerCase();
}

function readRecordingFor(path: string, pack: Pack | undefined): FoundSolution {
  const recording = readRecording(path);
  const level = pack === undefined ? recording.level : winningNamesake(pack, recording) ??
    withContext(`Cannot use ${quote(path)}`, () => recordedLevel(pack, recording));
  return { ...recording, level, source: fileName(path) };
}

function readMoves(
  path: string,
  pack: Pack | undefined,
  onSkipped?: (refusal: string) => void,
): FoundSolution[] {
  const text = readText(path, MOVES_LIMIT);
  const solutions = withContext(`Cannot read ${quote(path)}`, () => parseMoves(text));
  if (solutions.length === 0) {
    const cause = text.trim() === "" ? "the file is empty" : "it has nothing but comments";
    throw new InputError(`Cannot read ${quote(path)}: ${cause}`);
  }
  const file = fileName(path);
  return solutions.flatMap(({ line, ...solution }) => {
    const level = pack ? levelOfLine(pack, solution) : solution.level;
    const source = `${file}:${line}`;
    if (level && (!pack || pack.has(level))) return { ...solution, level, source };
    const start = `Cannot use ${quote(path)}: line ${line} is for level ${solution.level}, `;
    const { title, count } = pack!;
    if (level) throw new InputError(`${start}and ${quote(title)} has ${counted(count, "level")}`);
    onSkipped?.(`${start}${quote(solution.name!)}, and ${quote(title)} has no level of that name`);
    return [];
  });
}
