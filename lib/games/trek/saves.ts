/** Saved missions: those the player names, and the automatic ones. */
import { InputError } from "../../core/input_error.ts";
import { counted, quote } from "../../core/text.ts";
import { makeRecord } from "../../storage/record_format.ts";
import { type Kept, type KeptFormat, Shelf } from "../../storage/shelf.ts";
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

  constructor(store: Store, plain: boolean) {
    this.#store = store;
    this.#shelf = new Shelf({ store, plain }, AUTOSAVE_FORMAT);
  }

  /** The mission to carry on with. */
  resume(): Mission | undefined {
    return (this.#present = this.#shelf.resume())?.value;
  }

  /** It gets an automatic save only once something has happened. */
  begin(mission: Mission): void {
    this.#present = this.#shelf.begin(mission);
  }

  /** Going back to a named save of the same galaxy carries on in the same automatic save. */
  follow(mission: Mission): void {
    const present = this.#present!;
    if (mission === present.value) return;
    present.save();
    const { seed, level, length } = present.value;
    if (seed === mission.seed && level === mission.level && length === mission.length) {
      present.value = mission;
    } else this.begin(mission);
    this.#present!.touch();
  }

  autosave(): void {
    this.#present?.save();
  }

  save(name: string, mission: Mission): void {
    if (AUTOMATIC_NAME.test(name)) {
      throw new InputError(`Cannot save as ${quote(name)}: such names are for automatic saves`);
    }
    this.#store.save(SAVE_FORMAT, name, mission);
  }

  load(name: string): Mission {
    if (!AUTOMATIC_NAME.test(name)) return this.#store.load(SAVE_FORMAT, name) ?? noSuchSave(name);
    this.#present = this.#automatic().get(name) ?? noSuchSave(name);
    this.#present.touch();
    return this.#present.value;
  }

  /** Deletes any save but the automatic one of the present mission, which would only come back. */
  remove(name: string): void {
    const before = this.list();
    if (!before.some((save) => save.name === name)) noSuchSave(name);
    if (name === this.keptAs(this.#present!.value)) {
      throw new InputError(`Cannot delete ${quote(name)} while you play it: first start a NEW one`);
    }
    if (AUTOMATIC_NAME.test(name)) this.#automatic().get(name)?.discard();
    else this.#store.remove(SAVE_FORMAT, name);
    // The store has already warned of the cause.
    if (this.list().length >= before.length) throw new InputError(`Cannot delete ${quote(name)}`);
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
    return [...this.#automatic()].find(([, { value }]) => makeRecord(SAVE_FORMAT, value) === wanted)
      ?.[0];
  }

  /** By where each was begun and its seed, as in `auto-1701`, and `auto-1701-2` for an older one. */
  #automatic(): Map<string, Kept<Mission>> {
    this.autosave(); // It may lag a moment behind a burst of orders.
    const named = new Map<string, Kept<Mission>>();
    for (const kept of this.#shelf.stored()) {
      const stem = `${kept.group === "plain" ? "plain" : "auto"}-${kept.value.seed}`;
      let name = stem;
      for (let count = 2; named.has(name); count++) name = `${stem}-${count}`;
      named.set(name, kept);
    }
    return named;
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

function noSuchSave(name: string): never {
  throw new InputError(`There is no save called ${quote(name)}: SAVES lists them`);
}
