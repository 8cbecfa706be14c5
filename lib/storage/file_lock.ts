import { writing } from "./file_errors.ts";
import { folderOf } from "./paths.ts";
import { makeFolder } from "./writing.ts";

/** How long a lock that is free can take to get, where it cannot be tried without waiting. */
const SURELY_TAKEN_MS = 100;
/** How long the other copies may take to close a lock that has been removed. */
const SURELY_GONE_MS = 10_000;
const RETRY_MS = 10;

/** A lock between running copies. It never blocks, and the system frees it if we are killed. */
export class FileLock {
  readonly #file: Deno.FsFile;
  /** Whether we have it. */
  isHeld: boolean;

  /** Takes it, if that can be done at once. Throws a `WriteError`. */
  constructor(path: string) {
    makeFolder(folderOf(path));
    this.#file = writing(path, () => Deno.openSync(path, { write: true, create: true }));
    this.isHeld = this.#tryAtOnce();
  }

  /** Whether another running copy has the lock. */
  static async isTaken(path: string): Promise<boolean> {
    const lock = new FileLock(path);
    if (!("tryLockSync" in lock.#file)) await within(SURELY_TAKEN_MS, lock.wait());
    lock.release();
    return !lock.isHeld;
  }

  /** Holds a lock for one action, in a folder of the user's, and leaves no file behind. */
  static async briefly<T>(path: string, action: () => T): Promise<T> {
    const lock = await openOnceGone(path);
    try {
      await lock.wait();
      // Whoever waited on a file that has since been removed finds it marked, and starts over.
      if (lock.#file.statSync().size === 0) {
        try {
          return action();
        } finally {
          writing(path, () => {
            Deno.removeSync(path);
            lock.#file.truncateSync(1);
          });
        }
      }
    } finally {
      lock.release();
    }
    return FileLock.briefly(path, action);
  }

  /** Resolves once we have it. On a file system without locks, that is at once. */
  async wait(): Promise<void> {
    if (!this.isHeld) await this.#file.lock(true).catch(() => {});
    this.isHeld = true;
  }

  release(): void {
    this.#file.close();
  }

  /** Deno 1.41 cannot try, and some file systems refuse to. Then it takes a `wait`. */
  #tryAtOnce(): boolean {
    try {
      return this.#file.tryLockSync(true);
    } catch {
      return false;
    }
  }
}

/** Windows may refuse to open a removed file until everyone who waited on it has closed it. */
async function openOnceGone(path: string): Promise<FileLock> {
  const givesUpAt = performance.now() + SURELY_GONE_MS;
  while (true) {
    try {
      return new FileLock(path);
    } catch (error) {
      const isDenied = (error as Error).cause instanceof Deno.errors.PermissionDenied;
      if (Deno.build.os !== "windows" || !isDenied || performance.now() > givesUpAt) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Waits for a promise, but no longer than that. */
export async function within(ms: number, promise: Promise<unknown> | undefined): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await Promise.race([promise, new Promise((resolve) => timer = setTimeout(resolve, ms))]);
  clearTimeout(timer);
}
