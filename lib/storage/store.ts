import { isForUser } from "./file_errors.ts";
import { FileLock, within } from "./file_lock.ts";
import { modifiedAt } from "./files.ts";
import { joinPath } from "./paths.ts";
import { RecordFiles } from "./record_files.ts";
import { makeRecord, type RecordFormat } from "./record_format.ts";

/** A record as it will be once it is written. */
interface Unwritten {
  readonly formatName: string;
  readonly key: string;
  /** None, if it is to be removed. */
  readonly text?: string;
  readonly changedAt: number;
  /** What led to it, to be done again to whatever is on the disk by then. */
  readonly changes?: unknown[];
  /** Or else, the text on the disk that it replaces. */
  readonly replaces?: string;
  /** Runs while no other copy writes. */
  write(): void;
}

type Change<T> = (stored: T | undefined) => T;

/** How long another copy may keep the lock before the player is told, or we leave without it. */
const PATIENCE_MS = 500;
/** Copies take turns, so they share one scratch file, and kills leave no more than that behind. */
const SCRATCH_TAG = "new";

/**
 * The player's stored data: one small versioned JSON file a record, named by a format and a key.
 *
 * `load` and `save` throw, for a command that the player gave. The other methods serve automatic
 * storage, and never throw or wait: a change that cannot be written yet is warned of, is seen by
 * every read, and is kept until a `retry` writes it. Call `finish` before the program ends.
 */
export class Store {
  /** Tells the player of a trouble that does not stop play. */
  readonly warn: (message: string) => void;
  readonly #folder: string;
  readonly #files: RecordFiles;
  /** By path. */
  readonly #unwritten = new Map<string, Unwritten>();
  #isWriting = false;
  #waiting?: Promise<void>;

  constructor(folder: string, warn: (message: string) => void) {
    this.#folder = folder;
    this.#files = new RecordFiles(folder, warn);
    this.warn = warn;
  }

  /** Whether any change has yet to reach the disk. */
  get isBehind(): boolean {
    return this.#unwritten.size > 0;
  }

  /** Returns nothing if there is no such record. Throws an `InputError` if it cannot be used. */
  load<T>(format: RecordFormat<T>, key: string): T | undefined {
    const text = this.text(format, key);
    return text === undefined ? undefined : this.#files.parse(format, key, text);
  }

  /** Throws a `WriteError`, and then any older record is intact. */
  save<T>(format: RecordFormat<T>, key: string, value: T): void {
    this.#files.write(format, key, makeRecord(format, value));
    this.#unwritten.delete(this.#files.path(format, key));
  }

  read<T>(format: RecordFormat<T>, key: string): T | undefined {
    return this.orWarn(() => this.load(format, key));
  }

  write<T>(format: RecordFormat<T>, key: string, value: T): void {
    this.update(format, key, () => value);
  }

  /** At once, or not at all. */
  remove<T>(format: RecordFormat<T>, key: string): void {
    this.orWarn(() => {
      this.#files.write(format, key, undefined);
      this.#unwritten.delete(this.#files.path(format, key));
    });
  }

  /**
   * Changes a record so that no other copy's change is lost, and returns the new value. `change`
   * is called again when the record is written, so it must do nothing else.
   */
  update<T>(format: RecordFormat<T>, key: string, change: Change<T>): T {
    const earlier = this.#unwritten.get(this.#files.path(format, key));
    const changes = (earlier?.changes ?? []) as Change<T>[];
    const value = change(this.read(format, key));
    changes.push(change);
    this.#enqueue(format, key, {
      text: makeRecord(format, value),
      changes,
      write: () => {
        const text = this.#files.text(format, key);
        const parse = () => text === undefined ? undefined : this.#files.parse(format, key, text);
        const changed = changes.reduce<T | undefined>(
          (value, each) => each(value),
          this.orWarn(parse),
        );
        this.#files.write(format, key, makeRecord(format, changed!), SCRATCH_TAG);
      },
    });
    return value;
  }

  /** Replaces a record's text, or removes it; unless another copy changes it first. */
  replace<T>(
    format: RecordFormat<T>,
    key: string,
    text: string | undefined,
    orElse: () => void,
  ): void {
    const earlier = this.#unwritten.get(this.#files.path(format, key));
    const replaces = earlier ? earlier.replaces : this.orWarn(() => this.#files.text(format, key));
    this.#enqueue(format, key, {
      text,
      replaces,
      write: () => {
        if (this.#files.text(format, key) !== replaces) orElse();
        else this.#files.write(format, key, text, SCRATCH_TAG);
      },
    });
  }

  /** The keys of a format's records, in order of name. */
  keys<T>(format: RecordFormat<T>): string[] {
    const keys = new Set(this.orWarn(() => this.#files.keys(format)));
    for (const { formatName, key, text } of this.#unwritten.values()) {
      if (formatName === format.name) text === undefined ? keys.delete(key) : keys.add(key);
    }
    return [...keys].sort();
  }

  /** When a record was last changed, in milliseconds since 1970. */
  savedAt<T>(format: RecordFormat<T>, key: string): number {
    const path = this.#files.path(format, key);
    return this.#unwritten.get(path)?.changedAt ?? modifiedAt(path);
  }

  /** A record as it stands, unchecked. Throws an `InputError` if it cannot be read. */
  text<T>(format: RecordFormat<T>, key: string): string | undefined {
    const unwritten = this.#unwritten.get(this.#files.path(format, key));
    return unwritten ? unwritten.text : this.#files.text(format, key);
  }

  /** Where a copy's lock on one record goes. */
  lockPath<T>(format: RecordFormat<T>, key: string): string {
    return `${this.#files.path(format, key)}.lock`;
  }

  /** Writes what is unwritten: at once, or else as soon as no other copy is writing. */
  retry(): void {
    if (!this.isBehind || this.#isWriting || this.#waiting) return;
    const lock = this.orWarn(() => new FileLock(joinPath(this.#folder, ".lock")));
    if (lock?.isHeld) this.#writeAll(lock);
    else if (lock) this.#waiting = this.#writeLater(lock);
  }

  /** A last try, with a short wait. Says whether everything is on the disk. */
  async finish(): Promise<boolean> {
    this.retry();
    await within(PATIENCE_MS, this.#waiting);
    return !this.isBehind;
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

  #enqueue<T>(
    format: RecordFormat<T>,
    key: string,
    record: Omit<Unwritten, "formatName" | "key" | "changedAt">,
  ): void {
    const unwritten = { ...record, formatName: format.name, key, changedAt: Date.now() };
    this.#unwritten.set(this.#files.path(format, key), unwritten);
    this.retry();
  }

  async #writeLater(lock: FileLock): Promise<void> {
    const timer = setTimeout(() => {
      this.warn("Cannot save yet: another laserTank is holding the data folder. Is one stopped?");
    }, PATIENCE_MS);
    await lock.wait();
    clearTimeout(timer);
    this.#waiting = undefined;
    this.#writeAll(lock);
  }

  #writeAll(lock: FileLock): void {
    this.#isWriting = true;
    try {
      for (const [path, record] of this.#unwritten) {
        this.orWarn(() => {
          record.write();
          this.#unwritten.delete(path);
        });
      }
    } finally {
      this.#isWriting = false;
      lock.release();
    }
  }
}
