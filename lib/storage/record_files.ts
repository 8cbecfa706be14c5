import { InputError } from "../core/input_error.ts";
import { quote } from "../core/text.ts";
import { isForUser, WriteError } from "./file_errors.ts";
import { exists, isFolder, listFolder, readText } from "./files.ts";
import { folderOf, joinPath } from "./paths.ts";
import { NewerRecordError, parseRecord, type RecordFormat } from "./record_format.ts";
import { makeFolder, removeAbandoned, removeFile, renameFile, Replacement } from "./writing.ts";

const RECORD_LIMIT = { bytes: 64 * 1024 * 1024, described: "64 MB for stored data" };

/** Records as they are on the disk, a file each. A damaged or newer one is never overwritten. */
export class RecordFiles {
  readonly warn: (message: string) => void;
  readonly #folder: string;
  readonly #tidied = new Set<string>();
  /** The text last parsed or written in each format. Finding it again spares a second check. */
  readonly #soundText = new Map<string, string>();

  constructor(folder: string, warn: (message: string) => void) {
    this.#folder = folder;
    this.warn = warn;
  }

  /** Copies take turns through this file. */
  get lockPath(): string {
    return joinPath(this.#folder, ".lock");
  }

  path<T>(format: RecordFormat<T>, key: string): string {
    return joinPath(this.#folder, `${format.name}/${fileOfKey(key)}`);
  }

  keys<T>(format: RecordFormat<T>): string[] {
    const folder = joinPath(this.#folder, format.name);
    return (isFolder(folder) ? listFolder(folder) : []).flatMap((name) => keyOfFile(name) ?? []);
  }

  /** A record's file as it stands, unchecked. */
  text<T>(format: RecordFormat<T>, key: string): string | undefined {
    const path = this.path(format, key);
    return exists(path) ? readText(path, RECORD_LIMIT) : undefined;
  }

  /** Throws an `InputError` that names the file, if its text cannot be used. */
  parse<T>(format: RecordFormat<T>, key: string, text: string): T {
    try {
      const value = parseRecord(format, text);
      this.#soundText.set(format.name, text);
      return value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = error instanceof NewerRecordError ? "" : "it is damaged: ";
      const path = quote(this.path(format, key));
      throw new InputError(`Cannot use ${path}, which is kept: ${cause}${error.message}`);
    }
  }

  /** Writes a record beside its file, which holds `base`. Throws a `WriteError`. */
  prepare<T>(format: RecordFormat<T>, key: string, text: string, base?: string): Replacement {
    const path = this.path(format, key);
    this.#isDamaged(format, key, base);
    if (!isFolder(folderOf(path))) makeFolder(folderOf(path));
    if (!this.#tidied.has(format.name)) removeAbandoned(folderOf(path));
    this.#tidied.add(format.name);
    return new Replacement(path, text);
  }

  /**
   * Puts a flushed replacement in the place of a record, or without one removes it. Returns false if
   * the file no longer holds `base`. After a failure, the older record is intact.
   */
  swap<T>(
    format: RecordFormat<T>,
    key: string,
    { base, text, replacement }: { base?: string; text?: string; replacement?: Replacement },
  ): boolean {
    const path = this.path(format, key);
    try {
      if (this.text(format, key) !== base) return false;
      if (this.#isDamaged(format, key, base)) this.#setAside(path);
      if (replacement) replacement.commit();
      else if (exists(path)) removeFile(path);
      if (text !== undefined) this.#soundText.set(format.name, text);
      return true;
    } finally {
      replacement?.abandon();
    }
  }

  /** Runs `action`, and turns a failure to read or write into a warning. */
  orWarn<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      if (!isForUser(error)) throw error;
      this.warn(error.message);
      return undefined;
    }
  }

  /** Of a text that is about to be replaced. One from a newer release stops the write. */
  #isDamaged<T>(format: RecordFormat<T>, key: string, text: string | undefined): boolean {
    if (text === undefined || text === this.#soundText.get(format.name)) return false;
    try {
      parseRecord(format, text);
      return false;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!(error instanceof NewerRecordError)) return true;
      throw new WriteError(`Cannot write ${quote(this.path(format, key))}: ${error.message}`);
    }
  }

  #setAside(path: string): void {
    let copy = 1;
    while (exists(`${path}.damaged-${copy}`)) copy++;
    renameFile(path, `${path}.damaged-${copy}`);
    this.warn(`A damaged file is kept as ${quote(`${path}.damaged-${copy}`)}`);
  }
}

/** Any text may be a key. Its file name is safe, and distinct where letter case is ignored too. */
function fileOfKey(key: string): string {
  const isWindowsDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/.test(key);
  const unsafe = isWindowsDevice ? /^./ : /[^a-z0-9_-]/g;
  return `${key.replace(unsafe, (c) => `%${c.charCodeAt(0).toString(16).padStart(4, "0")}`)}.json`;
}

function keyOfFile(name: string): string | undefined {
  const key = name.slice(0, -".json".length)
    .replace(/%([0-9a-f]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return fileOfKey(key) === name ? key : undefined;
}
