import { parseChoice } from "../../../core/parse.ts";
import type { Store } from "../../../storage/store.ts";
import { EVERY_LEVEL, RATINGS } from "./level_choice.ts";
import { CHOICE_FORMAT, type LevelChoice, SHOWN } from "../saves.ts";

const CHOICE_KEY = "table";

/** Keeps the player's choice of levels from one start to the next. */
export class LevelChooser {
  #store?: Store;
  #choice?: LevelChoice;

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

  /** Starts from every level, and from now on leaves the stored choice alone. */
  detach(): void {
    this.#store = this.#choice = undefined;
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
}
