/** Where the solver's solutions are written as they are found, by any number of runs at once. */
import { InputError } from "../../../../../core/input_error.ts";
import { counted, quote } from "../../../../../core/text.ts";
import { rest } from "../../../../../shell/slices.ts";
import { FileLock } from "../../../../../storage/file_lock.ts";
import { isFolder } from "../../../../../storage/files.ts";
import { extensionOf } from "../../../../../storage/paths.ts";
import type { Pack } from "../../../formats/pack.ts";
import { SOLVER } from "../../../formats/signature.ts";
import type { Win } from "../../../rules/score.ts";
import type { SignedWin } from "../../../packs/signed_win.ts";
import type { Destination } from "./destination.ts";
import { MovesFile } from "./moves_file.ts";
import { RecordingFolder } from "./recording_folder.ts";

/** After a write, wins gather for this many times as long as it took: a large file is slow. */
const REST_RATIO = 10;
const LONGEST_REST_MS = 1000;

export interface ArchiveListener {
  warn(message: string): void;
  /** A write has failed. `close` tries once more, and throws. */
  onFailure(): void;
}

export class Archive {
  readonly #path: string;
  readonly #listener: ArchiveListener;
  readonly #destination: Destination;
  readonly #pending = new Map<number, SignedWin>();
  readonly #offered = new Set<number>();
  readonly #written = new Set<number>();
  #isBusy = false;

  /** Checks what is there already, so that a fault shows before any time is spent. */
  constructor(path: string, pack: Pack, levels: readonly number[], listener: ArchiveListener) {
    this.#path = path;
    this.#listener = listener;
    const extension = isFolder(path) ? "" : extensionOf(path);
    if (extension === ".moves") {
      this.#destination = new MovesFile(path, pack, levels, listener.warn);
    } else if (extension === "" || /[\\/]$/.test(path)) {
      this.#destination = new RecordingFolder(path, pack, levels);
    } else {
      throw new InputError(`Cannot write ${quote(path)}: --out is a .moves file or a folder`);
    }
  }

  /** The best win of each chosen level that was there on opening. */
  get found(): ReadonlyMap<number, SignedWin> {
    return this.#destination.found;
  }

  /**
   * Each win of a level is better than the last. It is written soon, and this never waits. One that
   * the solver was given keeps its signature.
   */
  keep(level: number, win: Win | SignedWin): void {
    this.#offered.add(level);
    if (win === this.found.get(level)) return;
    this.#pending.set(level, { author: SOLVER, ...win });
    if (!this.#isBusy) this.#keepWriting().catch(this.#listener.onFailure);
  }

  /** Writes what is left, even without the lock if a copy that has been stopped holds it. */
  async close(patience: Promise<void>): Promise<void> {
    if (this.#pending.size === 0) return;
    await Promise.race([this.#writeInTurn(), patience]);
    this.#write();
  }

  summary(): string {
    const kept = this.#offered.size - this.#written.size;
    const wrote = `Wrote ${counted(this.#written.size, "solution")} to ${quote(this.#path)}`;
    return kept === 0 ? `${wrote}.` : `${wrote}, and kept ${kept} there as good or better.`;
  }

  async #keepWriting(): Promise<void> {
    this.#isBusy = true;
    while (this.#pending.size > 0) {
      const ms = await this.#writeInTurn();
      await rest(Math.min(REST_RATIO * ms, LONGEST_REST_MS));
    }
    this.#isBusy = false;
  }

  /** Gives the milliseconds that the write itself took. */
  #writeInTurn(): Promise<number> {
    return FileLock.briefly(this.#destination.lockPath, () => {
      const began = performance.now();
      this.#write();
      return performance.now() - began;
    });
  }

  #write(): void {
    if (this.#pending.size === 0) return;
    for (const level of this.#destination.write(this.#pending)) this.#written.add(level);
    this.#pending.clear();
  }
}
