import { parseChoice } from "../../../core/parse.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { CHOICE_FORMAT, EVERY_LEVEL, type LevelChoice, RATINGS, SHOWN } from "./level_choice.ts";

const CHOICE_KEY = "table";

/** Keeps the player's choice of levels from one start to the next. */
export class LevelChooser {
  readonly #context: GameContext;
  #choice?: LevelChoice;

  constructor(context: GameContext) {
    this.#context = context;
  }

  /** A script starts with every level, whatever the player has chosen on the screen. */
  get choice(): LevelChoice {
    const { plain, store } = this.#context;
    return this.#choice ??= (plain ? undefined : store.read(CHOICE_FORMAT, CHOICE_KEY)) ??
      EVERY_LEVEL;
  }

  set choice(choice: LevelChoice) {
    this.#choice = choice;
    if (!this.#context.plain) this.#context.store.write(CHOICE_FORMAT, CHOICE_KEY, choice);
  }

  /** Takes the filters as plain mode spells them: `kids easy unsolved`. */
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
