/** Saved missions: those the player names, and the automatic ones. */
import { InputError } from "../../core/input_error.ts";
import { counted, quote } from "../../core/text.ts";
import { makeRecord, NewerRecordError, parseRecord } from "../../storage/record_format.ts";
import { type Kept, type KeptFormat, legacyShelf, type Shelf } from "../../storage/shelf.ts";
import type { Store } from "../../storage/store.ts";
import type { SavedGames, SaveSummary } from "./commands/command.ts";
import type { Mission } from "./rules/model.ts";
import { fromSnapshot, toSnapshot } from "./rules/snapshot.ts";
import { klingonsLeft, showDays } from "./rules/status.ts";
import { describeDivision } from "./scores.ts";

export const SAVE_FORMAT: KeptFormat<Mission> = {
  name: "trek/saves",
  version: 2,
  decode: fromSnapshot,
  encode: toSnapshot,
  isInProgress: ({ ending }) => !ending,
};

export const AUTOSAVE_FORMAT: KeptFormat<Mission> = { ...SAVE_FORMAT, name: "trek/missions" };

const AUTOMATIC_NAME = /^(auto|plain)-\d/;

export function summarize(mission: Mission): string {
  const klingons = counted(klingonsLeft(mission), "Klingon");
  return `${klingons} and ${showDays(mission.timeLeft)} days left, ${describeDivision(mission)}`;
}

export class Saves implements SavedGames {
  readonly #store: Store;
  readonly #shelf: Shelf<Mission>;
  /** The mission being played. */
  #present?: Kept<Mission>;
  /** The name that was last saved or loaded. */
  #lastName?: string;

  constructor(store: Store, plain: boolean) {
    this.#store = store;
    this.#shelf = legacyShelf({ store, plain }, AUTOSAVE_FORMAT);
  }

  /** The mission to carry on with. */
  resume(isWanted?: (mission: Mission) => boolean): Mission | undefined {
    return (this.#present = this.#shelf.resume(isWanted))?.value;
  }

  /** It gets an automatic save only once something has happened. */
  begin(mission: Mission): void {
    this.#present = this.#shelf.begin(mission);
  }

  /** The mission that is left keeps its automatic save, also when the next is of the same galaxy. */
  follow(mission: Mission): void {
    const present = this.#present!;
    if (mission === present.value) return;
    present.save();
    this.begin(mission);
    this.#present!.touch();
  }

  autosave(): void {
    this.#present?.save();
  }

  save(name: string, mission: Mission): string | undefined {
    if (AUTOMATIC_NAME.test(name)) {
      throw new InputError(`Cannot save as ${quote(name)}: such names are for automatic saves`);
    }
    const movedTo = this.#makeWay(name, mission);
    this.#store.save(SAVE_FORMAT, name, mission);
    this.#lastName = name;
    return movedTo;
  }

  load(name: string): Mission {
    if (!AUTOMATIC_NAME.test(name)) return this.#loadNamed(name);
    this.#present = this.#automaticNamed(name);
    this.#present.touch();
    return this.#present.value;
  }

  /** Deletes any save but the automatic one of the present mission, which would only come back. */
  remove(name: string): void {
    if (!AUTOMATIC_NAME.test(name)) return this.#removeNamed(name);
    const kept = this.#automaticNamed(name);
    if (name === this.keptAs(this.#present!.value)) {
      throw new InputError(`Cannot delete ${quote(name)} while you play it: first start a NEW one`);
    }
    kept.discard();
  }

  /** The named saves, newest first, and then the automatic ones. */
  list(): SaveSummary[] {
    const named = this.#store.keys(SAVE_FORMAT)
      .map((name) => ({ name, time: this.#store.savedAt(SAVE_FORMAT, name) }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => ({ name, summary: this.#summary(name) }));
    const automatic = [...this.#automatic()]
      .map(([name, { value }]) => ({ name, summary: summarize(value) }));
    return [...named, ...automatic];
  }

  /** The name of the automatic save that holds the mission as it stands, if one does. */
  keptAs(mission: Mission): string | undefined {
    const wanted = makeRecord(SAVE_FORMAT, mission);
    for (const [name, { value }] of this.#automatic()) {
      if (makeRecord(SAVE_FORMAT, value) === wanted) return name;
    }
  }

  #loadNamed(name: string): Mission {
    const mission = this.#store.load(SAVE_FORMAT, name) ?? noSuchSave(name);
    const present = this.#present!;
    // With nothing played since a named save, the automatic one is a mere copy of it.
    const saved = this.#lastName && this.#store.text(SAVE_FORMAT, this.#lastName);
    if (saved === makeRecord(SAVE_FORMAT, present.value) && isSameGalaxy(mission, present.value)) {
      present.value = mission;
      present.touch();
    }
    this.#lastName = name;
    return mission;
  }

  /** Copies a save of another galaxy to a free name, and returns that. */
  #makeWay(name: string, mission: Mission): string | undefined {
    const saved = this.#store.read(SAVE_FORMAT, name);
    if (!saved || isSameGalaxy(saved, mission)) return undefined;
    const text = makeRecord(SAVE_FORMAT, saved);
    for (let count = 1;; count++) {
      const free = numberedName(`seed-${saved.seed}`, count);
      if (free === name || (this.#store.text(SAVE_FORMAT, free) ?? text) !== text) continue;
      this.#store.save(SAVE_FORMAT, free, saved);
      return free;
    }
  }

  #removeNamed(name: string): void {
    const text = this.#store.text(SAVE_FORMAT, name) ?? noSuchSave(name);
    try {
      parseRecord(SAVE_FORMAT, text);
    } catch (error) {
      if (error instanceof NewerRecordError) {
        throw new InputError(`Cannot delete ${quote(name)}: ${error.message}`);
      }
      if (!(error instanceof InputError)) throw error;
    }
    this.#store.remove(SAVE_FORMAT, name);
  }

  #automaticNamed(wanted: string): Kept<Mission> {
    for (const [name, kept] of this.#automatic()) if (name === wanted) return kept;
    noSuchSave(wanted);
  }

  /** By where each was begun and its seed, as in `auto-1701`, and `auto-1701-2` for an older one. */
  *#automatic(): Generator<[name: string, kept: Kept<Mission>]> {
    this.autosave(); // It may lag a moment behind a burst of orders.
    const counts = new Map<string, number>();
    for (const kept of this.#shelf.stored()) {
      const stem = `${kept.group === "plain" ? "plain" : "auto"}-${kept.value.seed}`;
      const count = (counts.get(stem) ?? 0) + 1;
      counts.set(stem, count);
      yield [numberedName(stem, count), kept];
    }
  }

  #summary(name: string): string {
    try {
      const mission = this.#store.load(SAVE_FORMAT, name);
      return mission ? summarize(mission) : "gone";
    } catch (error) {
      if (error instanceof InputError) return "cannot be read: LSG says why";
      throw error;
    }
  }
}

function numberedName(stem: string, count: number): string {
  return count === 1 ? stem : `${stem}-${count}`;
}

function isSameGalaxy(one: Mission, other: Mission): boolean {
  return one.seed === other.seed && one.level === other.level && one.length === other.length;
}

function noSuchSave(name: string): never {
  throw new InputError(`There is no save called ${quote(name)}: SAVES lists them`);
}
