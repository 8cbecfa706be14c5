/** Saved missions: those the player names, and the automatic ones. */
import { InputError } from "../../core/input_error.ts";
import { counted, quote } from "../../core/text.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import type { Store } from "../../storage/store.ts";
import type { SaveSummary } from "./commands/command.ts";
import type { Mission } from "./rules/model.ts";
import { fromSnapshot, toSnapshot } from "./rules/snapshot.ts";
import { klingonsLeft, showDays } from "./rules/status.ts";

export const SAVE_FORMAT: RecordFormat<Mission> = {
  name: "trek/saves",
  version: 1,
  decode: fromSnapshot,
  encode: toSnapshot,
};

/** Automatic saves are named `auto-1`, `auto-2`..., or `plain-1`... if begun in plain mode. */
type Series = "auto" | "plain";
const AUTOMATIC = /^(auto|plain)-\d+$/;
/** Scripts may start any number of missions, so only their latest are kept. */
const PLAIN_SAVES_KEPT = 20;

/** An automatic save, with its text as this copy of the program last saw it. */
interface Slot {
  readonly name: string;
  readonly text: string | undefined;
}

export function summarize(mission: Mission): string {
  const klingons = counted(klingonsLeft(mission), "Klingon");
  return `${klingons} and ${showDays(mission.timeLeft)} days left, ${mission.level}`;
}

/** The automatic saves, the one to offer first. A script's mission never displaces a person's. */
export function missionsInProgress(store: Store): string[] {
  return [...series(store, "auto"), ...series(store, "plain")];
}

function newestFirst(store: Store): string[] {
  return store.keys(SAVE_FORMAT)
    .map((name) => ({ name, time: store.savedAt(SAVE_FORMAT, name) }))
    .sort((a, b) => b.time - a.time || b.name.localeCompare(a.name))
    .map(({ name }) => name);
}

function series(store: Store, prefix: Series): string[] {
  return newestFirst(store).filter((name) => AUTOMATIC.exec(name)?.[1] === prefix);
}

/**
 * Each mission has an automatic save of its own, so starting another destroys nothing. If two
 * copies play on from the same one, the second to write moves to a new name.
 */
export class Saves {
  readonly #store: Store;
  readonly #series: Series;
  /** The slot of each mission that has one. */
  readonly #slots = new WeakMap<Mission, Slot>();
  /** Each mission as it was last stored, or as it began: there is no need to store that again. */
  readonly #unchanged = new WeakMap<Mission, string>();

  constructor(store: Store, plain: boolean) {
    this.#store = store;
    this.#series = plain ? "plain" : "auto";
  }

  save(name: string, mission: Mission): void {
    if (AUTOMATIC.test(name)) {
      throw new InputError(`Cannot save as ${quote(name)}: such names are for automatic saves`);
    }
    this.#store.save(SAVE_FORMAT, name, mission);
  }

  load(name: string): Mission {
    const text = this.#store.rawText(SAVE_FORMAT, name);
    const mission = this.#store.load(SAVE_FORMAT, name);
    if (!mission) throw new InputError(`There is no save called ${quote(name)}: SAVES lists them`);
    if (AUTOMATIC.test(name)) {
      this.#slots.set(mission, { name, text });
      this.begin(mission);
    }
    return mission;
  }

  /** The mission to carry on with. One that cannot be read gives a warning, and is passed over. */
  resume(): Mission | undefined {
    for (const name of missionsInProgress(this.#store)) {
      const mission = this.#store.orWarn(() => this.load(name));
      if (mission) return mission;
    }
    return undefined;
  }

  names(): string[] {
    return newestFirst(this.#store);
  }

  list(): SaveSummary[] {
    return this.names().map((name) => ({ name, summary: this.#summary(name) }));
  }

  /** Notes a mission's start. It gets an automatic save only once something has happened. */
  begin(mission: Mission): void {
    this.#unchanged.set(mission, fingerprint(mission));
  }

  /** Going back to a save of the same galaxy carries on in the same automatic save. */
  replace(old: Mission, loaded: Mission): void {
    this.autosave(old);
    const slot = this.#slots.get(old);
    const sameGalaxy = old.seed === loaded.seed && old.level === loaded.level;
    if (slot && sameGalaxy && !this.#slots.has(loaded)) this.#slots.set(loaded, slot);
  }

  /** The name of the automatic save that holds the mission as it stands, if one does. */
  keptAs(mission: Mission): string | undefined {
    const current = this.#unchanged.get(mission) === fingerprint(mission);
    return current ? this.#slots.get(mission)?.name : undefined;
  }

  /** Stores a mission in progress, or removes one that has ended. A failure is only a warning. */
  autosave(mission: Mission): void {
    const state = fingerprint(mission);
    if (state === this.#unchanged.get(mission)) return;
    this.#store.orWarn(() =>
      this.#store.exclusively(() => {
        if (mission.ending) this.#discard(mission);
        else this.#write(mission);
        this.#unchanged.set(mission, state);
      })
    );
  }

  #write(mission: Mission): void {
    const name = this.#ownSlot(mission) ?? this.#newSlot();
    this.#store.save(SAVE_FORMAT, name, mission);
    this.#slots.set(mission, { name, text: this.#store.rawText(SAVE_FORMAT, name) });
  }

  #discard(mission: Mission): void {
    const name = this.#ownSlot(mission);
    if (name) this.#store.remove(SAVE_FORMAT, name);
    this.#slots.delete(mission);
  }

  #ownSlot(mission: Mission): string | undefined {
    const slot = this.#slots.get(mission);
    return slot && this.#store.rawText(SAVE_FORMAT, slot.name) === slot.text
      ? slot.name
      : undefined;
  }

  #newSlot(): string {
    const taken = series(this.#store, this.#series);
    if (this.#series === "plain") {
      for (const name of taken.slice(PLAIN_SAVES_KEPT - 1)) this.#store.remove(SAVE_FORMAT, name);
    }
    let number = 1;
    while (taken.includes(`${this.#series}-${number}`)) number++;
    return `${this.#series}-${number}`;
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

function fingerprint(mission: Mission): string {
  return JSON.stringify([toSnapshot(mission), mission.ending]);
}
