import { isForUser } from "./file_errors.ts";
import { FileLock, within } from "./file_lock.ts";
import type { RecordFiles } from "./record_files.ts";
import type { RecordFormat } from "./record_format.ts";
import { flushFolders, type Replacement } from "./writing.ts";

/** A record as it will be once it is written. */
export interface Unwritten {
  readonly format: RecordFormat<unknown>;
  readonly key: string;
  /** None, if it is to be removed. */
  readonly text?: string;
  readonly changedAt: number;
  /** The text on the disk that it was made from. */
  base?: string;
  /** What to do in its place, in order, if another copy changes that first. */
  readonly otherwise: (() => void)[];
}

/** The waits for the disk. Tests of games leave them out, and so see each change land at once. */
export interface Flushes {
  file(replacement: Replacement): Promise<void> | void;
  folders(): Promise<void> | void;
}

/** A record on its way. */
interface Writing {
  readonly record: Unwritten;
  /** How many of its `otherwise` this text has in it. */
  readonly changeCount: number;
  readonly replacement?: Replacement;
}

type Steps = Generator<Promise<unknown> | void, void>;

const REAL_FLUSHES: Flushes = { file: (replacement) => replacement.flush(), folders: flushFolders };

/** Flushed together, which costs the disk little more than one. Each holds a file descriptor. */
const BATCH_SIZE = 32;
/** The lock covers only renames, so a copy that keeps it this long has been stopped. */
const PATIENCE_MS = 500;

/**
 * Writes records in the background: each is flushed beside its file, and then takes its place under
 * the lock, unless another copy has changed it. What fails is warned of, and is tried again by `finish`.
 */
export class WriteQueue {
  /** By path. */
  readonly unwritten = new Map<string, Unwritten>();
  readonly #files: RecordFiles;
  readonly #flushes: Flushes;
  /** The paths that are to be tried. */
  readonly #due = new Set<string>();
  #isRunning = false;
  #run?: Promise<void>;
  #isLockStuck = false;

  constructor(files: RecordFiles, flushes = REAL_FLUSHES) {
    this.#files = files;
    this.#flushes = flushes;
  }

  add(record: Omit<Unwritten, "changedAt">): void {
    const path = this.#files.path(record.format, record.key);
    this.unwritten.set(path, { ...record, changedAt: Date.now() });
    this.#due.add(path);
    this.#start();
  }

  async finish(): Promise<boolean> {
    for (const path of this.unwritten.keys()) this.#due.add(path);
    this.#start();
    await this.#run;
    return this.unwritten.size === 0;
  }

  #start(): void {
    if (!this.#isRunning) this.#run = follow(this.#writeAll());
  }

  *#writeAll(): Steps {
    this.#isRunning = true;
    try {
      while (this.#due.size > 0) {
        const paths = [...this.#due];
        this.#due.clear();
        const records = paths.flatMap((path) => this.unwritten.get(path) ?? []);
        for (let start = 0; start < paths.length; start += BATCH_SIZE) {
          yield* this.#writeBatch(paths.slice(start, start + BATCH_SIZE));
        }
        yield this.#flushes.folders();
        // Removals come last: what takes the place of a game, such as its score, must be safe first.
        const removals = records.filter(({ text }) => text === undefined);
        yield* this.#commit(removals.map((record) => ({ record, changeCount: 1 })));
      }
    } finally {
      this.#isRunning = false;
    }
  }

  *#writeBatch(paths: readonly string[]): Steps {
    const batch = new Set<Writing>();
    const flushes = paths.map((path) => {
      const writing = this.#files.orWarn(() => this.#begin(this.unwritten.get(path)));
      if (!writing?.replacement) return;
      batch.add(writing);
      return this.#flushes.file(writing.replacement)?.catch((error) => {
        if (!isForUser(error)) throw error;
        batch.delete(writing);
        this.#files.warn(error.message);
      });
    });
    if (flushes.some((flush) => flush)) yield Promise.all(flushes);
    yield* this.#commit([...batch]);
  }

  #begin(record: Unwritten | undefined): Writing | undefined {
    if (record?.text === undefined) return undefined;
    const replacement = this.#files.prepare(record.format, record.key, record.text, record.base);
    return { record, changeCount: record.otherwise.length, replacement };
  }

  *#commit(batch: readonly Writing[]): Steps {
    if (batch.length === 0) return;
    const lock = this.#isLockStuck ? undefined : this.#tryLock();
    if (lock && !lock.isHeld) yield this.#waitFor(lock);
    try {
      for (const writing of batch) this.#files.orWarn(() => this.#land(writing));
    } finally {
      if (lock?.isHeld) lock.release();
    }
  }

  #land({ record, changeCount, replacement }: Writing): void {
    const { format, key, text } = record;
    const path = this.#files.path(format, key);
    const latest = this.unwritten.get(path);
    if (!latest || !replacement && latest !== record) return replacement?.abandon();
    if (this.#files.swap(format, key, { base: latest.base, text, replacement })) {
      latest.base = text;
      record.otherwise.splice(0, changeCount);
      if (latest === record) this.unwritten.delete(path);
    } else {
      this.unwritten.delete(path);
      for (const action of latest.otherwise) action();
    }
  }

  #tryLock(): FileLock | undefined {
    return this.#files.orWarn(() => new FileLock(this.#files.lockPath));
  }

  /** Going on without the lock risks one record for an instant, where waiting would lose them all. */
  async #waitFor(lock: FileLock): Promise<void> {
    const wait = lock.wait();
    await within(PATIENCE_MS, wait);
    if (lock.isHeld) return;
    this.#isLockStuck = true;
    wait.then(() => {
      lock.release();
      this.#isLockStuck = false;
    });
  }
}

/** Runs steps to their end, and waits only where one has yielded a promise. */
function follow(steps: Steps): Promise<void> | undefined {
  for (let step = steps.next(); !step.done; step = steps.next()) {
    if (step.value) return step.value.then(() => follow(steps));
  }
}
