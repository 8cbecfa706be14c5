/** The one way to the disk. A kill, a power cut or a full disk leaves each file old or new. */
import { writeAllNow } from "../core/outbox.ts";
import { isUnsupported, writing } from "./file_errors.ts";
import { checkMayOpen, exists, listFolder, modifiedAt, statOf } from "./files.ts";
import { fileName, folderOf, joinPath } from "./paths.ts";

export type Content = Uint8Array | string;

const SCRATCH_NAME = /^\..*\.tmp$/;
/** A scratch file of this age has no writer any more. */
const ABANDONED_MS = 60_000;
const RENAME_TRIES = 20;
const RENAME_RETRY_MS = 25;

/** Folders with new names in them, and files that have grown. */
const unflushed = new Set<string>();

/** New content for a file, which lies beside it until it is flushed. Its steps throw `WriteError`s. */
export class Replacement {
  readonly #path: string;
  readonly #target: string;
  readonly #scratch: string;
  #file?: Deno.FsFile;
  #isCommitted = false;

  /** It keeps the old file's permissions, and any link to it. */
  constructor(path: string, content: Content) {
    const old = statOf(path);
    this.#path = path;
    this.#target = old ? writing(path, () => Deno.realPathSync(path)) : path;
    const tag = Math.random().toString(36).slice(2, 10);
    this.#scratch = joinPath(folderOf(this.#target), `.${fileName(this.#target)}.${tag}.tmp`);
    this.#orAbandon(() => {
      // A rename would get past a read-only file, which its owner means to be left alone.
      if (old) Deno.openSync(path, { write: true }).close();
      const mode = old?.mode && Deno.build.os !== "windows" ? old.mode & 0o777 : undefined;
      this.#file = open(this.#scratch, { write: true, createNew: true, mode });
      if (mode) Deno.chmodSync(this.#scratch, mode);
      writeAllNow(this.#file, content);
    });
  }

  flushNow(): void {
    this.#orAbandon(() => ifSupported(() => this.#file!.syncDataSync()));
  }

  /** The same, on another thread. */
  async flush(): Promise<void> {
    await this.#file!.syncData().catch((error) =>
      this.#orAbandon(() => {
        if (!isUnsupported(error)) throw error;
      })
    );
  }

  /** Puts it in the old file's place, in one step. */
  commit(): void {
    this.#orAbandon(() => {
      this.#close(); // Windows cannot rename an open file on every disk.
      renameOver(this.#scratch, this.#target);
      this.#isCommitted = true;
      unflushed.add(folderOf(this.#target));
    });
  }

  /** Leaves no trace, unless it is committed. */
  abandon(): void {
    this.#close();
    if (!this.#isCommitted) removeQuietly(this.#scratch);
  }

  #close(): void {
    this.#file?.close();
    this.#file = undefined;
  }

  #orAbandon(step: () => void): void {
    try {
      writing(this.#path, step);
    } catch (error) {
      this.abandon();
      throw error;
    }
  }
}

/** Replaces a file, and waits for the disk. After a `WriteError` the old file is untouched. */
export function writeAtomically(path: string, content: Content): void {
  const old = statOf(path);
  if (old && !old.isFile) {
    // A rename would replace a device or a pipe, rather than write to it.
    if (old.isFifo) writing(path, () => checkMayOpen(old));
    return withFile(path, { write: true }, (file) => writeAllNow(file, content));
  }
  const replacement = new Replacement(path, content);
  replacement.flushNow();
  replacement.commit();
}

/** All of it or none, so that it can be tried again. It is flushed on the way out. */
export function appendText(path: string, text: string): void {
  withFile(path, { append: true, create: true }, (file) => {
    const { size, isFile } = file.statSync();
    try {
      writeAllNow(file, text);
    } catch (error) {
      if (isFile) Deno.truncateSync(path, size);
      throw error;
    }
    if (isFile) unflushed.add(path).add(folderOf(path));
  });
}

/** For a file that nobody misses after a power cut. */
export function writeTemporary(path: string, content: Content): void {
  withFile(
    path,
    { write: true, create: true, truncate: true },
    (file) => writeAllNow(file, content),
  );
}

export function renameFile(path: string, newPath: string): void {
  writing(path, () => Deno.renameSync(path, newPath));
  unflushed.add(folderOf(newPath));
}

export function removeFile(path: string): void {
  writing(path, () => Deno.removeSync(path));
  unflushed.add(folderOf(path));
}

/** For a file or folder of our own that does no harm if it stays. */
export function removeQuietly(path: string): void {
  try {
    Deno.removeSync(path, { recursive: true });
  } catch {
    // It is not there, or cannot be removed.
  }
}

/** Removes what writers that were killed have left in a folder of ours. */
export function removeAbandoned(folder: string): void {
  for (const name of listFolder(folder).filter((each) => SCRATCH_NAME.test(each))) {
    const path = joinPath(folder, name);
    if (Date.now() - modifiedAt(path) > ABANDONED_MS) removeQuietly(path);
  }
}

/** Creates a folder and its parents, where they are missing. */
export function makeFolder(path: string): void {
  for (let each = path; !exists(each) && each !== folderOf(each); each = folderOf(each)) {
    unflushed.add(folderOf(each));
  }
  writing(path, () => Deno.mkdirSync(path, { recursive: true }));
}

export function makeTemporaryFolder(): string {
  return writing("a temporary folder", () => Deno.makeTempDirSync({ prefix: "lasertank-" }));
}

/** Waits until every name that was given or removed is on the disk. */
export async function flushFolders(): Promise<void> {
  for (const path of takeUnflushed()) {
    const file = openToFlush(path);
    await file?.sync().catch(() => {}).finally(() => file.close());
  }
}

function flushOnTheWayOut(): void {
  for (const path of takeUnflushed()) {
    const file = openToFlush(path);
    try {
      file?.syncSync();
    } catch {
      // Some file systems cannot flush a folder.
    }
    file?.close();
  }
}

function takeUnflushed(): string[] {
  const paths = [...unflushed];
  unflushed.clear();
  return paths;
}

/** Nothing for what has gone since, or for a folder on Windows, which needs no flush. */
function openToFlush(path: string): Deno.FsFile | undefined {
  try {
    return Deno.openSync(path, statOf(path)?.isFile ? { write: true } : { read: true });
  } catch {
    return undefined;
  }
}

function withFile(path: string, options: Deno.OpenOptions, use: (file: Deno.FsFile) => void): void {
  writing(path, () => {
    // Windows would only say that the handle is invalid.
    if (statOf(path)?.isDirectory) throw new Error("it is a folder");
    const file = open(path, options);
    try {
      use(file);
    } finally {
      file.close();
    }
  });
}

let isGuarded = false;

function open(path: string, options: Deno.OpenOptions): Deno.FsFile {
  if (!isGuarded) {
    isGuarded = true;
    addEventListener("unload", flushOnTheWayOut);
    // Unheard, the signal for passing `ulimit -f` kills. Heard, the write just fails.
    if (Deno.build.os !== "windows") Deno.addSignalListener("SIGXFSZ", () => {});
  }
  return Deno.openSync(path, options);
}

/** Windows refuses while anyone has the old file open, as another copy has for a moment to read it. */
function renameOver(path: string, target: string): void {
  for (let tries = 1;; tries++) {
    try {
      return Deno.renameSync(path, target);
    } catch (error) {
      if (!(error instanceof Deno.errors.PermissionDenied) || tries === RENAME_TRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_RETRY_MS);
    }
  }
}

function ifSupported(flush: () => void): void {
  try {
    flush();
  } catch (error) {
    if (!isUnsupported(error)) throw error;
  }
}
