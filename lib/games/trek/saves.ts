/** Saved missions: those the player names, and the automatic ones. */
import { InputError } from "../../core/input_error.ts";
import { counted, quote } from "../../core/text.ts";
import type { Draft } from "../../storage/draft.ts";
import type { RecordFormat } from "../../storage/record_format.ts";
import { type Mode, Shelf } from "../../storage/shelf.ts";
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

export const AUTOSAVE_FORMAT: RecordFormat<Mission> = { ...SAVE_FORMAT, name: "trek/missions" };

const NAME_STEMS: Record<Mode, string> = { screen: "auto", plain: "plain" };
const AUTOMATIC_NAME = /^(auto|plain)-\d/;

interface Autosave {
  /** Where it was begun and the seed, as in `auto-1701`, and then `auto-1701-2` for an older one. */
  readonly name: string;
  readonly draft: Draft<Mission>;
  readonly mission: Mission;
}

export function summarize(mission: Mission): string {
  const klingons = counted(klingonsLeft(mission), "Klingon");
  return `${klingons} and ${showDays(mission.timeLeft)} days left, ${mission.level}`;
}

export function hasMissionInProgress(store: Store): boolean {
  return new Shelf({ store, plain: false }, AUTOSAVE_FORMAT).first() !== undefined;
}

function* autosaves(shelf: Shelf<Mission>): Generator<Autosave, undefined> {
  const counts = new Map<string, number>();
  for (const { mode, draft, value: mission } of shelf.stored()) {
    const stem = `${NAME_STEMS[mode]}-${mission.seed}`;
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    yield { name: count === 1 ? stem : `${stem}-${count}`, draft, mission };
  }
}

export class Saves {
  readonly #store: Store;
  readonly #shelf: Shelf<Mission>;
  readonly #drafts = new WeakMap<Mission, Draft<Mission>>();
  /** Each mission as it was last stored, or as it began: there is no need to store that again. */
  readonly #unchanged = new WeakMap<Mission, string>();

  constructor(store: Store, plain: boolean) {
    this.#store = store;
    this.#shelf = new Shelf({ store, plain }, AUTOSAVE_FORMAT);
  }

  save(name: string, mission: Mission): void {
    if (AUTOMATIC_NAME.test(name)) {
      throw new InputError(`Cannot save as ${quote(name)}: such names are for automatic saves`);
    }
    this.#store.save(SAVE_FORMAT, name, mission);
  }

  load(name: string): Mission {
    const mission = AUTOMATIC_NAME.test(name)
      ? this.#takeUp(this.#automatic(name))
      : this.#store.load(SAVE_FORMAT, name);
    if (mission) return mission;
    throw noSuchSave(name);
  }

  /** Deletes any save but the automatic one of `present`, which would only come back. */
  remove(name: string, present: Mission): void {
    const before = this.list();
    if (!before.some((save) => save.name === name)) throw noSuchSave(name);
    if (name === this.keptAs(present)) {
      throw new InputError(`Cannot delete ${quote(name)} while you play it: first start a NEW one`);
    }
    if (AUTOMATIC_NAME.test(name)) this.#automatic(name)?.draft.discard();
    else this.#store.remove(SAVE_FORMAT, name);
    // The store has already warned of the cause.
    if (this.list().length >= before.length) throw new InputError(`Cannot delete ${quote(name)}`);
  }

  /** The mission to carry on with. */
  resume(): Mission | undefined {
    return this.#takeUp(autosaves(this.#shelf).next().value);
  }

  /** The named saves, newest first, and then the automatic ones. */
  list(): SaveSummary[] {
    const named = this.#store.keys(SAVE_FORMAT)
      .map((name) => ({ name, time: this.#store.savedAt(SAVE_FORMAT, name) }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => ({ name, summary: this.#summary(name) }));
    const automatic = [...autosaves(this.#shelf)]
      .map(({ name, mission }) => ({ name, summary: summarize(mission) }));
    return [...named, ...automatic];
  }

  /** Notes a mission's start. It gets an automatic save only once something has happened. */
  begin(mission: Mission): void {
    this.#unchanged.set(mission, fingerprint(mission));
  }

  /** Going back to a named save of the same galaxy carries on in the same automatic save. */
  replace(old: Mission, loaded: Mission): void {
    this.autosave(old);
    const draft = this.#drafts.get(old);
    const sameGalaxy = old.seed === loaded.seed && old.level === loaded.level;
    if (draft && sameGalaxy && !this.#drafts.has(loaded)) this.#drafts.set(loaded, draft);
  }

  /** The name of the automatic save that holds the mission as it stands, if one does. */
  keptAs(mission: Mission): string | undefined {
    const wanted = fingerprint(mission);
    return [...autosaves(this.#shelf)].find((each) => fingerprint(each.mission) === wanted)?.name;
  }

  /** Stores a mission in progress, or removes one that has ended. A failure is only a warning. */
  autosave(mission: Mission): void {
    const state = fingerprint(mission);
    if (state === this.#unchanged.get(mission)) return;
    this.#unchanged.set(mission, state);
    if (mission.ending) this.#drafts.get(mission)?.discard();
    else (this.#drafts.get(mission) ?? this.#newDraft(mission)).save(mission);
  }

  #automatic(name: string): Autosave | undefined {
    return [...autosaves(this.#shelf)].find((each) => each.name === name);
  }

  #takeUp(autosave: Autosave | undefined): Mission | undefined {
    if (!autosave) return undefined;
    this.#drafts.set(autosave.mission, autosave.draft);
    return autosave.mission;
  }

  #newDraft(mission: Mission): Draft<Mission> {
    const draft = this.#shelf.newDraft();
    this.#drafts.set(mission, draft);
    return draft;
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

function noSuchSave(name: string): InputError {
  return new InputError(`There is no save called ${quote(name)}: SAVES lists them`);
}

function fingerprint(mission: Mission): string {
  return JSON.stringify([toSnapshot(mission), mission.ending]);
}
