import { InputError } from "../../../core/input_error.ts";
import { grouped } from "../../../core/text.ts";
import { levelOfEntry, type LevelSummary, MAX_LEVELS, type PackEntry } from "../formats/pack.ts";
import type { Level } from "../rules/level.ts";

interface Splice {
  readonly start: number;
  readonly removed: readonly PackEntry[];
  readonly added: readonly PackEntry[];
}

/** One step of undo. It holds only what changed, so a large pack costs no more than a small one. */
interface Change {
  readonly splices: Splice[];
  readonly indexBefore: number;
  readonly indexAfter: number;
}

const UNDO_STEPS = 10_000;

/**
 * The levels of a pack as they are being edited, one of them in hand, with undo. Entries are never
 * changed in place, so one that is still the same object is still what the file holds.
 */
export class PackDocument {
  #entries: PackEntry[];
  #saved: readonly PackEntry[];
  #savedNumbers?: Map<PackEntry, number>;
  #index = 0;
  #isChanged = false;
  #done: Change[] = [];
  #undone: Change[] = [];
  /** The step that a drag adds to. */
  #openChange?: Change;
  /** For an edited level, the saved one that it was made from. */
  readonly #origins = new WeakMap<PackEntry, PackEntry>();
  readonly #decoded = new WeakMap<PackEntry, Level>();

  constructor(entries: readonly PackEntry[]) {
    this.#entries = [...entries];
    this.#saved = entries;
  }

  get entries(): readonly PackEntry[] {
    return this.#entries;
  }

  /** The entries as they were opened, or last saved. */
  get saved(): readonly PackEntry[] {
    return this.#saved;
  }

  get count(): number {
    return this.#entries.length;
  }

  /** Of the level in hand, from 0. */
  get index(): number {
    return this.#index;
  }

  get level(): Level {
    return this.#levelOf(this.#entry);
  }

  get isChanged(): boolean {
    return this.#isChanged;
  }

  /** Whether the level in hand is an edited form of one that is saved. */
  get hasOriginal(): boolean {
    return (this.originOf(this.#entry) ?? this.#entry) !== this.#entry;
  }

  get #entry(): PackEntry {
    return this.#entries[this.#index]!;
  }

  summary(index: number): LevelSummary {
    const entry = this.#entries[index]!;
    return "pack" in entry ? entry.pack.summary(entry.number) : entry;
  }

  /** Where an entry stands among the saved ones, from 1. An edited or new level has no number. */
  savedNumber(entry: PackEntry): number | undefined {
    this.#savedNumbers ??= new Map(this.#saved.map((each, index) => [each, index + 1]));
    return this.#savedNumbers.get(entry);
  }

  /** The saved entry that this one is, or was made from. */
  originOf(entry: PackEntry): PackEntry | undefined {
    return [entry, this.#origins.get(entry)].find((each) => each && this.savedNumber(each));
  }

  select(index: number): void {
    this.#index = index;
    this.endStep();
  }

  /** The next edit begins a step of undo, even if it `continues`. */
  endStep(): void {
    this.#openChange = undefined;
  }

  /** Replaces the level in hand. With `continues`, that joins the last edit in one step of undo. */
  edit(level: Level, continues = false): void {
    if (!continues) this.endStep();
    if (isSameLevel(level, this.level)) return;
    const entry = this.#entryFor(level, this.originOf(this.#entry));
    const splice = { start: this.#index, removed: [this.#entry], added: [entry] };
    if (this.#openChange) {
      this.#openChange.splices.push(splice);
      this.#apply([splice], this.#index);
    } else this.#openChange = this.#commit([splice], this.#index);
  }

  /** The par was a score on the old board, and may now be out of reach. */
  redraw(cells: Uint8Array, continues = false): void {
    const { par: _par, ...rest } = this.level;
    this.edit({ ...rest, cells }, continues);
  }

  /** Adds a level after the one in hand, and takes it up. */
  add(level: Level): void {
    this.#checkRoom();
    this.#commit([{ start: this.#index + 1, removed: [], added: [level] }], this.#index + 1);
  }

  remove(): void {
    if (this.count === 1) throw new InputError("Cannot delete the only level: a pack needs one");
    const splice = { start: this.#index, removed: [this.#entry], added: [] };
    this.#commit([splice], Math.min(this.#index, this.count - 2));
  }

  moveTo(index: number): void {
    if (index === this.#index) return;
    this.#commit([
      { start: this.#index, removed: [this.#entry], added: [] },
      { start: index, removed: [], added: [this.#entry] },
    ], index);
  }

  /** Puts the saved level back in its place, and the edited one at the end. */
  splitFromOriginal(): void {
    const original = this.originOf(this.#entry);
    if (!original || original === this.#entry) return;
    this.#checkRoom();
    this.#commit([
      { start: this.#index, removed: [this.#entry], added: [original] },
      { start: this.count, removed: [], added: [{ ...this.level }] },
    ], this.count);
  }

  /** Replaces everything in one step. `origins` pairs edited levels with saved ones. */
  restore(entries: PackEntry[], index: number, origins: ReadonlyMap<Level, PackEntry>): void {
    const added = entries.map((entry) =>
      "pack" in entry ? entry : this.#entryFor(entry, origins.get(entry))
    );
    this.#commit([{ start: 0, removed: [...this.#entries], added }], index);
  }

  /** Says whether there was a step to take back. */
  undo(): boolean {
    const change = this.#done.pop();
    if (!change) return false;
    this.#undone.push(change);
    this.#openChange = undefined;
    this.#apply(change.splices.map(inverse).reverse(), change.indexBefore);
    return true;
  }

  redo(): boolean {
    const change = this.#undone.pop();
    if (!change) return false;
    this.#done.push(change);
    this.#apply(change.splices, change.indexAfter);
    return true;
  }

  /** `saved` is what the files now hold. */
  markSaved(saved: readonly PackEntry[] = this.#entries): void {
    this.#saved = [...saved];
    this.#savedNumbers = undefined;
    this.#openChange = undefined;
    this.#apply([], this.#index);
  }

  /** Goes on with another pack, at its last level, and is to be marked as saved. Undo ends here. */
  reopen(entries: readonly PackEntry[]): void {
    [this.#entries, this.#index] = [[...entries], entries.length - 1];
    [this.#done, this.#undone] = [[], []];
  }

  /** A level is written as it was read if it is edited back, and in a `.lvl` if only its proof is new. */
  #entryFor(level: Level, origin?: PackEntry): PackEntry {
    if (!origin) return level;
    const saved = this.#levelOf(origin);
    if (isSameLevel(level, saved)) return origin;
    const isKept = "pack" in origin && origin.pack.format === "lvl" &&
      isSameLevel({ ...level, proof: saved.proof, prover: saved.prover }, saved);
    const entry = isKept ? { ...origin, proof: level.proof, prover: level.prover } : level;
    this.#decoded.set(entry, level);
    this.#origins.set(entry, origin);
    return entry;
  }

  #levelOf(entry: PackEntry): Level {
    if (!this.#decoded.has(entry)) this.#decoded.set(entry, levelOfEntry(entry));
    return this.#decoded.get(entry)!;
  }

  #checkRoom(): void {
    if (this.count < MAX_LEVELS) return;
    throw new InputError(`Cannot add a level: a pack holds at most ${grouped(MAX_LEVELS)}`);
  }

  #commit(splices: Splice[], indexAfter: number): Change {
    const change = { splices, indexBefore: this.#index, indexAfter };
    if (this.#done.push(change) > UNDO_STEPS) this.#done.shift();
    this.#undone = [];
    this.#openChange = undefined;
    this.#apply(splices, indexAfter);
    return change;
  }

  #apply(splices: readonly Splice[], index: number): void {
    for (const { start, removed, added } of splices) {
      if (removed.length === 1 && added.length === 1) this.#entries[start] = added[0]!;
      else {
        const rest = this.#entries.slice(start + removed.length);
        this.#entries = this.#entries.slice(0, start).concat(added, rest);
      }
    }
    this.#index = index;
    this.#isChanged = this.count !== this.#saved.length ||
      this.#entry !== this.#saved[index] ||
      this.#entries.some((entry, place) => entry !== this.#saved[place]);
  }
}

function inverse({ start, removed, added }: Splice): Splice {
  return { start, removed: added, added: removed };
}

/** The par follows from the board, and the editor never changes the chapter. */
function isSameLevel(a: Level, b: Level): boolean {
  return a.name === b.name && a.author === b.author && a.hint === b.hint && a.proof === b.proof &&
    (a.proof === undefined || a.prover === b.prover) && a.difficulty === b.difficulty &&
    a.cells.every((code, cell) => code === b.cells[cell]);
}
