import { parseChoice } from "../../../core/parse.ts";
import type { Store } from "../../../storage/store.ts";
import { toEnd, type Work } from "../packs/verdict.ts";
import type { PackProgress } from "../progress/pack_progress.ts";
import { CHOICE_FORMAT, type LevelChoice, type Order, SHOWN } from "../saves.ts";
import { Catalog, type Entry } from "./catalog.ts";
import { EVERY_LEVEL, isChosen, LEVELS_A_STEP, RATINGS, sorted } from "./level_choice.ts";
import { searchTest } from "./search.ts";

const CHOICE_KEY = "table";

/** The player's choice of levels, which lasts from one start to the next, and where it leads. */
export class LevelChooser {
  /** The words by which the table found the level in hand. They do not last. */
  search = "";
  #store?: Store;
  #choice?: LevelChoice;
  #catalog?: Catalog;
  /** As the table last had them, so that a win does not move its level away from the next one. */
  #sorted?: { readonly order: Order; readonly entries: readonly Entry[] };

  constructor(store: Store) {
    this.#store = store;
  }

  get choice(): LevelChoice {
    return this.#choice ??= this.#store?.read(CHOICE_FORMAT, CHOICE_KEY) ?? EVERY_LEVEL;
  }

  set choice(choice: LevelChoice) {
    this.#choice = choice;
    this.#store?.write(CHOICE_FORMAT, CHOICE_KEY, choice);
  }

  /** For a script: it keeps to the pack in hand, and leaves the stored choice alone. */
  detach(): void {
    this.#store = this.#choice = this.#catalog = undefined;
  }

  /** Takes the filters as words: `kids easy unsolved`. */
  filter(line: string): void {
    const words = (line.match(/[^\s,]+/g) ?? []).map((word) =>
      parseChoice("Filter", word, [...RATINGS, ...SHOWN])
    );
    const difficulties = RATINGS.filter((name) => words.includes(name));
    this.choice = {
      ...this.choice,
      difficulties,
      shown: SHOWN.find((name) => words.includes(name)) ?? "all",
    };
  }

  catalogAround(progress: PackProgress): Catalog {
    if (this.#catalog?.has(progress)) return this.#catalog;
    this.forgetPacks();
    return this.#catalog = this.#store ? Catalog.around(progress) : new Catalog([progress]);
  }

  /** For when there may be others by now. */
  forgetPacks(): void {
    this.#catalog = this.#sorted = undefined;
    this.search = "";
  }

  isChosen(entry: Entry, choice = this.choice): boolean {
    return isChosen(choice, entry, () => this.catalogAround(entry.progress));
  }

  /** The chosen levels, in the chosen order. */
  *list(progress: PackProgress): Work<Entry[]> {
    const chosen: Entry[] = [];
    const entries = yield* this.#sort(progress);
    for (let index = 0; index < entries.length; index++) {
      if (this.isChosen(entries[index]!)) chosen.push(entries[index]!);
      if (index % LEVELS_A_STEP === 0) yield;
    }
    return chosen;
  }

  /**
   * The nearest chosen level in that direction. The filters outlast the levels that they were
   * chosen for, and must not stop play: if they leave no other level at all, they are passed over.
   */
  neighbourOf(from: Entry, by: 1 | -1): Entry | undefined {
    const { choice } = this;
    const adjacent = { progress: from.progress, number: from.number + by };
    const isUnsorted = choice.order === "number" && this.search === "";
    // The usual step needs no other pack to be read.
    if (isUnsorted && from.progress.pack.has(adjacent.number) && this.isChosen(adjacent)) {
      return adjacent;
    }
    const catalog = this.catalogAround(from.progress);
    const { entries } = catalog;
    const inOrder = this.#sorted?.order === choice.order
      ? this.#sorted.entries
      : toEnd(this.#sort(from.progress));
    const place = catalog.indexOf(from);
    const matches = searchTest(this.search, catalog.packs.length > 1);
    const isWanted = (entry: Entry): boolean => matches(entry) && this.isChosen(entry);
    const start = inOrder.indexOf(entries[place]!);
    const chosen = nearest(inOrder, start, by, isWanted);
    if (chosen) return chosen;
    if (!nearest(inOrder, start, -by, isWanted)) {
      return this.search && nearest(entries, place, by, (it) => this.isChosen(it)) ||
        entries[place + by];
    }
    if (choice.shown !== "worse") return undefined;
    // Only playing on can bring more wins that are worse.
    const unsolved: LevelChoice = { ...choice, shown: "unsolved" };
    if (by < 0 && choice.order !== "number") return undefined;
    return nearest(entries, place, by, (entry) => this.isChosen(entry, unsolved));
  }

  *#sort(progress: PackProgress): Work<readonly Entry[]> {
    const { order } = this.choice;
    const entries = yield* sorted(this.catalogAround(progress).entries, order);
    this.#sorted = { order, entries };
    return entries;
  }
}

function nearest(
  entries: readonly Entry[],
  from: number,
  by: number,
  isWanted: (entry: Entry) => boolean,
): Entry | undefined {
  for (let index = from + by; entries[index]; index += by) {
    if (isWanted(entries[index]!)) return entries[index];
  }
}
