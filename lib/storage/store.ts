import { InputError } from "../core/input_error.ts";
import { quote } from "../core/text.ts";
import { isForUser, WriteError, writing } from "./file_errors.ts";
import {
  exists,
  isFolder,
  listFolder,
  makeFolder,
  modifiedAt,
  readText,
  type SizeLimit,
  writeAtomically,
} from "./files.ts";
import { joinPath } from "./paths.ts";
import { makeRecord, NewerRecordError, parseRecord, type RecordFormat } from "./record_format.ts";

const RECORD_LIMIT: SizeLimit = { bytes: 64 * 1024 * 1024, described: "64 MB for stored data" };

/**
 * The player's stored data: one small versioned JSON file a record, named by a format and a key.
 * A damaged or newer file is never overwritten, and running copies take turns to write.
 *
 * `load` and `save` throw, for a command that the player gave. The other methods serve automatic
 * storage: they warn, and play goes on.
 */
export class Store {
  /** Tells the player of a trouble that does not stop play. */
  readonly warn: (message: string) => void;
  readonly #folder: string;
  /** The text last read or written in each format. Finding it again spares a second check. */
  readonly #soundText = new Map<string, string>();
  /** The writes that have failed, by whose they are. */
  readonly #failed = new Map<unknown, () => void>();
  #locked = false;

  constructor(folder: string, warn: (message: string) => void) {
    this.#folder = folder;
    this.warn = warn;
  }

  /** Returns nothing if there is no such record. Throws an `InputError` if it cannot be used. */
  load<T>(format: RecordFormat<T>, key: string): T | undefined {
    const text = this.rawText(format, key);
    if (text === undefined) return undefined;
    try {
      const value = parseRecord(format, text);
      this.#soundText.set(format.name, text);
      return value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = error instanceof NewerRecordError ? "" : "it is damaged: ";
      const path = quote(this.#path(format, key));
      throw new InputError(`Cannot use ${path}, which is kept: ${cause}${error.message}`);
    }
  }

  /** Throws a `WriteError`, and then any older record is intact. */
  save<T>(format: RecordFormat<T>, key: string, value: T): void {
    const text = makeRecord(format, value);
    this.exclusively(() => {
      makeFolder(joinPath(this.#folder, format.name));
      this.#protect(format, key);
      writeAtomically(this.#path(format, key), text, "new");
      this.#soundText.set(format.name, text);
    });
  }

  read<T>(format: RecordFormat<T>, key: string): T | undefined {
    return this.orWarn(() => this.load(format, key));
  }

  write<T>(format: RecordFormat<T>, key: string, value: T): void {
    this.orWarn(() => this.save(format, key, value));
  }

  /**
   * Changes a record with no other copy in between, so that neither loses the other's change.
   * Returns the new value, whether or not it could be stored.
   */
  update<T>(format: RecordFormat<T>, key: string, change: (stored: T | undefined) => T): T {
    const changed = this.orWarn(() =>
      this.exclusively(() => {
        const value = change(this.read(format, key));
        this.write(format, key, value);
        return value;
      })
    );
    return changed ?? change(this.read(format, key));
  }

  remove<T>(format: RecordFormat<T>, key: string): void {
    const path = this.#path(format, key);
    if (!exists(path)) return;
    this.orWarn(() =>
      this.exclusively(() => {
        this.#protect(format, key);
        if (exists(path)) writing(path, () => Deno.removeSync(path));
      })
    );
  }

  /** Runs `write` while no other copy writes. If it fails, it is kept for `retry`. */
  persist(owner: unknown, write: () => void): void {
    this.#failed.set(owner, write);
    this.orWarn(() => {
      this.exclusively(write);
      this.abandon(owner);
    });
  }

  abandon(owner: unknown): void {
    this.#failed.delete(owner);
  }

  retry(): void {
    for (const [owner, write] of [...this.#failed]) this.persist(owner, write);
  }

  /** The keys of a format's records, in order of name. */
  keys<T>(format: RecordFormat<T>): string[] {
    const folder = joinPath(this.#folder, format.name);
    const names = isFolder(folder) ? this.orWarn(() => listFolder(folder)) ?? [] : [];
    return names.flatMap((name) => keyOfFile(name) ?? []);
  }

  /** When a record was last written, in milliseconds since 1970. */
  savedAt<T>(format: RecordFormat<T>, key: string): number {
    return modifiedAt(this.#path(format, key));
  }

  /** A record's file as it stands, unchecked. */
  rawText<T>(format: RecordFormat<T>, key: string): string | undefined {
    const path = this.#path(format, key);
    return exists(path) ? readText(path, RECORD_LIMIT) : undefined;
  }

  /** Runs `action` while no other copy writes. The system frees the lock if we are killed. */
  exclusively<T>(action: () => T): T {
    if (this.#locked) return action();
    makeFolder(this.#folder);
    const path = joinPath(this.#folder, ".lock");
    const lock = writing(this.#folder, () => Deno.openSync(path, { write: true, create: true }));
    try {
      writing(this.#folder, () => lock.lockSync(true));
      this.#locked = true;
      return action();
    } finally {
      this.#locked = false;
      lock.close();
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

  /** Before a file is replaced: a damaged one is set aside, and a newer one stops the write. */
  #protect<T>(format: RecordFormat<T>, key: string): void {
    const path = this.#path(format, key);
    try {
      const text = this.rawText(format, key);
      if (text !== undefined && text !== this.#soundText.get(format.name)) {
        parseRecord(format, text);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error instanceof NewerRecordError) {
        throw new WriteError(`Cannot write ${quote(path)}: ${error.message}`);
      }
      let copy = 1;
      while (exists(`${path}.damaged-${copy}`)) copy++;
      writing(path, () => Deno.renameSync(path, `${path}.damaged-${copy}`));
      this.warn(`A damaged file is kept as ${quote(`${path}.damaged-${copy}`)}`);
    }
  }

  #path<T>(format: RecordFormat<T>, key: string): string {
    return joinPath(this.#folder, `${format.name}/${fileOfKey(key)}`);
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
