/** Reading with a size limit, and asking about files. */
import { InputError } from "../core/input_error.ts";
import { decodeText } from "../core/parse.ts";
import { reading } from "./file_errors.ts";
import { fileName, folderOf, joinPath } from "./paths.ts";

export interface SizeLimit {
  readonly bytes: number;
  /** The limit in words, to follow "it is larger than the limit of": `64 KB for a map`. */
  readonly described: string;
}

const CHUNK_BYTES = 64 * 1024;

let mayWait = true;

/**
 * From now on a pipe is refused, not waited for. Call it on taking over the signals: nothing hears
 * one during that wait, where before it would simply have ended the program.
 */
export function stopWaitingForPipes(): void {
  mayWait = false;
}

/** Throws an `InputError` that names the file and the cause. */
export function readBytes(path: string, limit: SizeLimit): Uint8Array {
  return reading(path, () => {
    const info = Deno.statSync(path);
    if (info.isDirectory) throw new InputError("it is a folder");
    checkMayOpen(info);
    const fitsSoFar = info.size <= limit.bytes;
    const bytes = fitsSoFar &&
      (info.isFile ? Deno.readFileSync(path) : readStream(path, limit.bytes));
    if (bytes && bytes.length <= limit.bytes) return bytes;
    throw new InputError(`it is larger than the limit of ${limit.described}`);
  });
}

export function readText(path: string, limit: SizeLimit): string {
  return decodeText(readBytes(path, limit));
}

/** The first `count` bytes of an ordinary file, or all of a shorter one. */
export function readStart(path: string, count: number): Uint8Array {
  return reading(path, () => readStream(path, count).subarray(0, count));
}

export function checkMayOpen({ isFile, isDirectory }: Deno.FileInfo): void {
  if (!mayWait && !isFile && !isDirectory) throw new InputError("it is not an ordinary file");
}

/** A pipe or a device has no size, so it is read until it ends or passes the limit. */
function readStream(path: string, limit: number): Uint8Array {
  const file = Deno.openSync(path);
  try {
    let bytes = new Uint8Array(CHUNK_BYTES);
    let length = 0;
    while (length <= limit) {
      if (length === bytes.length) {
        const full = bytes;
        bytes = new Uint8Array(length * 2);
        bytes.set(full);
      }
      const count = file.readSync(bytes.subarray(length));
      if (count === null) break;
      length += count;
    }
    return bytes.subarray(0, length);
  } finally {
    file.close();
  }
}

/** The names in a folder, sorted. */
export function listFolder(path: string): string[] {
  return reading(path, () => Array.from(Deno.readDirSync(path), ({ name }) => name).sort());
}

export function exists(path: string): boolean {
  return statOf(path) !== undefined;
}

/** Not a folder, a pipe or a device. */
export function isFile(path: string): boolean {
  return statOf(path)?.isFile ?? false;
}

export function isPipe(path: string): boolean {
  return statOf(path)?.isFifo ?? false;
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory ?? false;
}

/** When a file last changed, in milliseconds since 1970; 0 if it does not exist. */
export function modifiedAt(path: string): number {
  return statOf(path)?.mtime?.getTime() ?? 0;
}

/** Whether two paths lead to one existing file, through links too. */
export function isSameFile(a: string, b: string): boolean {
  const first = statOf(a);
  const second = statOf(b);
  if (!first || !second) return false;
  return haveSameId(first, second) ?? absolutePath(a) === absolutePath(b);
}

type FileId = Pick<Deno.FileInfo, "dev" | "ino">;

/** Nothing if the ids cannot tell: they are missing, or so large that they were rounded alike. */
export function haveSameId(a: FileId, b: FileId): boolean | undefined {
  if (a.ino !== b.ino || a.dev !== b.dev) return false;
  return a.ino && Number.isSafeInteger(a.ino) ? true : undefined;
}

/** A path that means the same file from any folder. The file need not exist. */
export function absolutePath(path: string): string {
  try {
    if (exists(path)) return Deno.realPathSync(path);
    return joinPath(Deno.realPathSync(folderOf(path)), fileName(path));
  } catch {
    return path;
  }
}

export function statOf(path: string): Deno.FileInfo | undefined {
  // Most of the cost of a missing file is the trace of its error.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
