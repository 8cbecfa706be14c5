import { modifiedAt } from "./files.ts";
import { RecordFiles } from "./record_files.ts";
import { makeRecord, type RecordFormat } from "./record_format.ts";
import { type Flushes, WriteQueue } from "./write_queue.ts";

/**
 * The player's stored data: one small versioned JSON file a record, named by a format and a key.
 *
 * No change waits for the disk. It joins a queue, where every read sees it, and stays there until it
 * is written; a failure is warned of. Call `finish` before the program ends.
 */
export class Store {
  /** Tells the player of a trouble that does not stop play. */
  readonly warn: (message: string) => void;
  /** Files that are no records, such as imported packs, have folders of their own in it. */
  readonly folder: string;
  readonly #files: RecordFiles;
  readonly #queue: WriteQueue;

  constructor(folder: string, warn: (message: string) => void, flushes?: Flushes) {
    this.#files = new RecordFiles(folder, warn);
    this.#queue = new WriteQueue(this.#files, flushes);
    this.warn = warn;
    this.folder = folder;
  }

  /** Whether any change has yet to reach the disk. */
  get isBehind(): boolean {
    return this.#queue.unwritten.size > 0;
  }

  /** Returns nothing if there is no such record. Throws an `InputError` if it cannot be used. */
  load<T>(format: RecordFormat<T>, key: string): T | undefined {
    const text = this.text(format, key);
    return text === undefined ? undefined : this.#files.parse(format, key, text);
  }

  /** As `load`, with a warning in place of the error. */
  read<T>(format: RecordFormat<T>, key: string): T | undefined {
    return this.orWarn(() => this.load(format, key));
  }

  /**
   * Changes a record so that no other copy's change is lost, and returns the new value. `change`
   * is called again if another copy gets there first, so it must do nothing else.
   */
  update<T>(format: RecordFormat<T>, key: string, change: (stored: T | undefined) => T): T {
    const earlier = this.#queue.unwritten.get(this.#files.path(format, key));
    const base = this.#baseOf(format, key);
    const text = earlier ? earlier.text : base;
    const parse = () => text === undefined ? undefined : this.#files.parse(format, key, text);
    const value = change(this.orWarn(parse));
    const otherwise = earlier?.otherwise ?? [];
    otherwise.push(() => this.update(format, key, change));
    this.#queue.add({ format, key, text: makeRecord(format, value), base, otherwise });
    return value;
  }

  write<T>(format: RecordFormat<T>, key: string, value: T): void {
    this.replace(format, key, makeRecord(format, value), () => this.write(format, key, value));
  }

  /** As `write`, for a player who is told that it is saved: throws a `WriteError` if it cannot be. */
  save<T>(format: RecordFormat<T>, key: string, value: T): void {
    this.#files.prepare(format, key, makeRecord(format, value), this.#baseOf(format, key))
      .abandon();
    this.write(format, key, value);
  }

  remove<T>(format: RecordFormat<T>, key: string): void {
    this.replace(format, key, undefined, () => this.remove(format, key));
  }

  /** Replaces a record's text, or removes it; unless another copy changes it first. */
  replace<T>(
    format: RecordFormat<T>,
    key: string,
    text: string | undefined,
    otherwise: () => void,
  ): void {
    this.#queue.add({ format, key, text, base: this.#baseOf(format, key), otherwise: [otherwise] });
  }

  /** The keys of a format's records, in order of name. */
  keys<T>(format: RecordFormat<T>): string[] {
    const keys = new Set(this.orWarn(() => this.#files.keys(format)));
    for (const { format: { name }, key, text } of this.#queue.unwritten.values()) {
      if (name === format.name) text === undefined ? keys.delete(key) : keys.add(key);
    }
    return [...keys].sort();
  }

  /** When a record was last changed, in milliseconds since 1970. */
  savedAt<T>(format: RecordFormat<T>, key: string): number {
    const path = this.#files.path(format, key);
    return this.#queue.unwritten.get(path)?.changedAt ?? modifiedAt(path);
  }

  /** A record as it stands, unchecked. Throws an `InputError` if it cannot be read. */
  text<T>(format: RecordFormat<T>, key: string): string | undefined {
    const unwritten = this.#queue.unwritten.get(this.#files.path(format, key));
    return unwritten ? unwritten.text : this.#files.text(format, key);
  }

  /** Where a copy's lock on one record goes. */
  lockPath<T>(format: RecordFormat<T>, key: string): string {
    return `${this.#files.path(format, key)}.lock`;
  }

  /** Tries again what has failed, and waits for the disk. Says whether everything is on it. */
  finish(): Promise<boolean> {
    return this.#queue.finish();
  }

  /** Runs `action`, and turns a failure to read or write into a warning. */
  orWarn<T>(action: () => T): T | undefined {
    return this.#files.orWarn(action);
  }

  #baseOf<T>(format: RecordFormat<T>, key: string): string | undefined {
    const earlier = this.#queue.unwritten.get(this.#files.path(format, key));
    return earlier ? earlier.base : this.orWarn(() => this.#files.text(format, key));
  }
}
