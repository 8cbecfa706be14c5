/** The saves that a player makes with SAV. A failure throws an error meant for the player. */
import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { makeRecord, NewerRecordError, parseRecord } from "../../../storage/record_format.ts";
import type { Store } from "../../../storage/store.ts";
import type { SavedGames, SaveSummary } from "../commands/command.ts";
import type { Mission } from "../rules/model.ts";
import { SAVE_FORMAT } from "../saves.ts";
import { summarize } from "./scores.ts";

export class NamedSaves implements SavedGames {
  readonly #store: Store;
  /** The name that was last saved or loaded. */
  #lastName?: string;

  constructor(store: Store) {
    this.#store = store;
  }

  save(name: string, mission: Mission): string | undefined {
    const movedTo = this.#makeWay(name, mission);
    this.#store.save(SAVE_FORMAT, name, mission);
    this.#lastName = name;
    return movedTo;
  }

  load(name: string): Mission {
    const mission = this.#store.load(SAVE_FORMAT, name) ?? noSuchSave(name);
    this.#lastName = name;
    return mission;
  }

  remove(name: string): void {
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

  /** Newest first. */
  list(): SaveSummary[] {
    return this.#store.keys(SAVE_FORMAT)
      .map((name) => ({ name, time: this.#store.savedAt(SAVE_FORMAT, name) }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => ({ name, summary: this.#summary(name) }));
  }

  /** Whether nothing has been played since the last save or load. */
  holds(mission: Mission): boolean {
    const saved = this.#lastName && this.#store.text(SAVE_FORMAT, this.#lastName);
    return saved === makeRecord(SAVE_FORMAT, mission);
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

export function numberedName(stem: string, count: number): string {
  return count === 1 ? stem : `${stem}-${count}`;
}

export function isSameGalaxy(one: Mission, other: Mission): boolean {
  return one.seed === other.seed && one.level === other.level && one.length === other.length;
}

export function noSuchSave(name: string): never {
  throw new InputError(`There is no save called ${quote(name)}: SAVES lists them`);
}
