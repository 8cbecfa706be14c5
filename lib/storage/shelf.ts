/** Work in progress, such as an unfinished game, that is saved again and again. */
import { FileLock } from "./file_lock.ts";
import { exists } from "./files.ts";
import { makeRecord, type RecordFormat } from "./record_format.ts";
import type { Store } from "./store.ts";
import { removeQuietly } from "./writing.ts";

export interface KeptFormat<T> extends RecordFormat<T> {
  /** Whether there is anything to go on with. If not, its record is removed. */
  isInProgress(value: T): boolean;
  /** So that `--seed N --resume` takes the game of that seed. */
  seedOf?(value: T): number;
  /** The copy that saves one holds it while it runs, and writes it again if it goes missing. */
  readonly isHeldByOne?: boolean;
}

/** Who has played a game: a person on the screen, a person in plain mode, or only a script. */
const MODES = ["screen", "typed", "plain"] as const;
export type Mode = typeof MODES[number];

/** Scripts may start any number of games, so only their latest are kept. */
const PLAIN_GAMES_KEPT = 20;
/** As far as a file server's clock may be ahead of ours. */
const CLOCK_DRIFT_MS = 10 * 60_000;

/**
 * Games in progress. Each mode prefers its own, and a game that a person goes on with becomes theirs,
 * so a script can neither displace nor remove it.
 */
export class Shelf<T> {
  readonly mode: Mode;
  readonly #store: Store;
  readonly #format: KeptFormat<T>;
  readonly #prefix: string;

  /** `subject` keeps apart the games of different things, such as levels. */
  constructor(
    store: Store,
    mode: Mode,
    format: KeptFormat<T>,
    subject?: string,
  ) {
    this.mode = mode;
    this.#store = store;
    this.#format = format;
    this.#prefix = subject === undefined ? "" : `${subject}-`;
  }

  /** This mode's games and then the others', each newest first. */
  *stored(): Generator<Kept<T>, undefined> {
    yield* this.#begunIn(this.mode);
    for (const mode of MODES.filter((each) => each !== this.mode)) {
      for (const kept of this.#begunIn(mode)) {
        if (MODES.indexOf(mode) > MODES.indexOf(this.mode)) kept.heir = this.#prefix + this.mode;
        yield kept;
      }
    }
  }

  /** The game to go on with. */
  resume(isWanted: (value: T) => boolean = () => true): Kept<T> | undefined {
    for (const kept of this.stored()) if (isWanted(kept.value)) return kept;
  }

  latestOwn(): Kept<T> | undefined {
    for (const kept of this.#begunIn(this.mode)) return kept;
  }

  /** A new game. It is stored only once it has changed. */
  begin(value: T): Kept<T> {
    const older = this.mode === "plain" ? [...this.#begunIn("plain")] : [];
    for (const kept of older.slice(PLAIN_GAMES_KEPT - 1)) kept.discard();
    return new Kept(this.#store, this.#format, this.#prefix + this.mode, value);
  }

  #begunIn(mode: Mode): Iterable<Kept<T>> {
    return Kept.stored(this.#store, this.#format, this.#prefix + mode);
  }
}

/**
 * One game or draft, in a record of its own, so that starting afresh destroys nothing. If two
 * copies go on with the same one, the copy that finds it changed carries on under a new key.
 */
export class Kept<T> {
  /** Change it or replace it, and then `save`. */
  value: T;
  group: string;
  /** The group that it moves to when it is next stored. */
  heir?: string;
  readonly #store: Store;
  readonly #format: KeptFormat<T>;
  #key: string;
  /** The record as we last read or wrote it. */
  #lastSeen?: string;
  /** The value as it began or was last saved, which needs no saving. */
  #unchanged?: string;
  /** The value is a new game, and the record still holds the last one. */
  #isUnplayed = false;
  #lock?: FileLock;

  constructor(store: Store, format: KeptFormat<T>, group: string, value: T) {
    this.#store = store;
    this.#format = format;
    this.group = group;
    this.value = value;
    this.#key = newKey(group);
    this.#unchanged = makeRecord(format, value);
  }

  /** Those of a group, newest first. Any that cannot be used are warned about. */
  static *stored<T>(
    store: Store,
    format: KeptFormat<T>,
    group: string,
  ): Generator<Kept<T>, undefined> {
    const newestFirst = store.keys(format)
      .filter((key) => key.slice(0, key.lastIndexOf("_")) === group)
      .map((key) => ({ key, savedAt: credible(store.savedAt(format, key)) }))
      .reverse()
      .sort((a, b) => b.savedAt - a.savedAt);
    for (const { key } of newestFirst) {
      const text = store.orWarn(() => store.text(format, key));
      const value = store.read(format, key);
      if (value === undefined) continue;
      const kept = new Kept(store, format, group, value);
      kept.#key = key;
      kept.#lastSeen = text;
      yield kept;
    }
  }

  /** Whether a copy that is still running has it in hand. */
  async isHeld(): Promise<boolean> {
    const path = this.#store.lockPath(this.#format, this.#key);
    return exists(path) && await FileLock.isTaken(path).catch(() => false);
  }

  /** Stores it if it has changed, and removes it if it has ended. A failure is tried again. */
  save(): void {
    const { isHeldByOne } = this.#format;
    const text = makeRecord(this.#format, this.value);
    this.#isUnplayed &&= text === this.#unchanged;
    if (this.#isUnplayed) return;
    if (!this.#format.isInProgress(this.value)) return this.discard();
    if (text !== this.#unchanged || isHeldByOne && this.#stored() !== this.#lastSeen) {
      this.#unchanged = text;
      if (this.heir) this.#moveTo(this.heir, text);
      else this.#write(text);
    }
    if (isHeldByOne) this.#hold();
  }

  /** Puts a new game in this one's place, but only once that changes. */
  beginAgain(value: T): void {
    this.value = value;
    this.#unchanged = makeRecord(this.#format, value);
    this.#isUnplayed = true;
  }

  /** Makes the next `save` store it, changed or not, and so makes it the one to resume. */
  touch(): void {
    this.#unchanged = undefined;
  }

  /** Removes the record, unless another copy has carried it on. A later change saves it again. */
  discard(): void {
    this.#unchanged = makeRecord(this.#format, this.value);
    const [key, text] = [this.#key, this.#lastSeen];
    this.#leaveRecord();
    this.#remove(key, text);
  }

  /** Only if it is as we left it. */
  #remove(key: string, text: string | undefined): void {
    if (text === undefined || this.#stored(key) !== text) return;
    this.#store.replace(this.#format, key, undefined, () => {});
    removeQuietly(this.#store.lockPath(this.#format, key));
  }

  #stored(key = this.#key): string | undefined {
    return this.#store.orWarn(() => this.#store.text(this.#format, key));
  }

  #write(text: string): void {
    if (this.#stored() !== this.#lastSeen) this.#leaveRecord();
    this.#lastSeen = text;
    this.#store.replace(this.#format, this.#key, text, () => {
      this.#leaveRecord();
      this.#write(text);
    });
  }

  #moveTo(group: string, text: string): void {
    const [key, earlier] = [this.#key, this.#lastSeen];
    [this.group, this.heir] = [group, undefined];
    this.#leaveRecord();
    this.#write(text);
    this.#remove(key, earlier);
  }

  #leaveRecord(): void {
    this.#lock?.release();
    this.#lock = this.#lastSeen = undefined;
    this.#key = newKey(this.group);
  }

  #hold(): void {
    if (this.#lock || this.#lastSeen === undefined) return;
    const path = this.#store.lockPath(this.#format, this.#key);
    this.#lock = this.#store.orWarn(() => new FileLock(path));
    this.#lock?.wait();
  }
}

/** What was saved by a clock that was ahead must not stay the newest until that time comes. */
function credible(savedAt: number): number {
  return savedAt > Date.now() + CLOCK_DRIFT_MS ? 0 : savedAt;
}

function newKey(group: string): string {
  return `${group}_${Date.now().toString(36)}-${crypto.randomUUID().slice(0, 8)}`;
}
