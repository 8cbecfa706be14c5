/** The game being played among the others in progress: starting, listing, switching, deleting. */
import { InputError } from "../../core/input_error.ts";
import { quote } from "../../core/text.ts";
import type { GameOptions } from "../../shell/game_card.ts";
import { numbered } from "../../shell/questions.ts";
import type { Command, Reply } from "../../shell/scene.ts";
import type { GameContext } from "../../shell/definition.ts";
import { seedsAfter } from "../../shell/seeds.ts";
import { type Kept, legacyShelf, type Shelf } from "../../storage/shelf.ts";
import { BestScores } from "./best_scores.ts";
import { TwosGame } from "./game.ts";
import { GAME_FORMAT } from "./game_format.ts";
import { type Fate, newGameDialog } from "./dialogs/new_game.ts";
import { DEFAULT_SIZE } from "./rules.ts";
import { recordEnding } from "./statistics.ts";
import { summarize } from "./text.ts";

export interface TwosOptions extends GameOptions {
  /** Only a game of this size is resumed. */
  readonly size?: number;
  readonly effort?: number;
}

/** One digit picks a game from the list. */
const LISTED_GAMES = 9;

export class Games {
  scores: BestScores;
  readonly #context: GameContext;
  readonly #shelf: Shelf<TwosGame>;
  readonly #nextSeed: () => number;
  #kept: Kept<TwosGame>;
  #listed: readonly Kept<TwosGame>[] = [];

  // deno-fmt-ignore
  readonly commands: readonly Command[] = [
    { name: "new", keys: "n", label: "new game", help: "a new game", run: () => this.askNew() },
    { name: "games", keys: "g", run: () => this.#list(),
      help: "your other games in progress: switch to one, or delete it" },
    { name: "open", takes: "word", run: (number) => this.#open(this.#numbered(number)) },
    { name: "delete", takes: "line",
      run: (line) => this.#askDelete(this.#numbered(line.split(/\s/)[0]!)) },
    { name: "no", run: () => ({}) },
    { name: "yes", run() {
      throw new InputError("There is no question to answer: n starts a new game");
    } },
  ];

  constructor(context: GameContext, { size, seed, resume }: TwosOptions) {
    this.#context = context;
    this.#shelf = legacyShelf(context, GAME_FORMAT);
    this.#nextSeed = seedsAfter(seed, context);
    const kept = resume &&
      this.#shelf.resume((game) =>
        game.size === (size ?? game.size) && game.seed === (seed ?? game.seed)
      );
    this.#kept = kept ||
      this.#shelf.begin(TwosGame.start(size ?? DEFAULT_SIZE, seed ?? context.newSeed()));
    this.scores = new BestScores(context.store, this.present.size);
  }

  get present(): TwosGame {
    return this.#kept.value;
  }

  /** Up to `limit` other games in progress, the one to resume first. */
  others(limit: number): Kept<TwosGame>[] {
    const found: Kept<TwosGame>[] = [];
    for (const kept of this.#shelf.stored()) {
      if (!kept.value.equals(this.present) && found.push(kept) === limit) break;
    }
    return found;
  }

  save(): void {
    this.#kept.save();
    this.scores.save();
  }

  /**
   * Help makes a game assisted for good, so a screen asks before the first. A script's word is no
   * accident, and a game that is over has already been counted.
   */
  withHelp(title: string, help: () => Reply): Reply {
    const game = this.present;
    const run = (): Reply => {
      const reply = help();
      game.assisted = true;
      this.scores.note(game.position.score, true);
      return reply;
    };
    if (game.assisted || game.isOver || this.#context.plain) return run();
    const text = "This game then counts as assisted, and is ranked apart.";
    const answers = [
      { name: "yes", keys: "y", label: "yes", run },
      { name: "no", keys: "n escape", label: "no, play on my own" },
    ];
    return { question: { title, text, answers } };
  }

  /** A new game of the same size, in place of the present one. */
  restart(): Reply {
    return this.#start(this.present.size, "discard");
  }

  askNew(): Reply {
    const game = this.present;
    const run = (): Reply => this.restart();
    if (this.#context.plain && !game.isInProgress) return run();
    const text = "Give up this game? Type y for yes.";
    return {
      printed: [text],
      question: { title: "New game", text, answers: [{ name: "yes", run }] },
      dialog: newGameDialog(game, (size, fate) => this.#start(size, fate)),
    };
  }

  #start(size: number, fate: Fate): Reply {
    if (fate === "discard") this.#giveUp(this.#kept);
    const seed = this.#nextSeed();
    this.#switchTo(this.#shelf.begin(TwosGame.start(size, seed)));
    const kept = fate === "keep" ? " The last one is kept: press g." : "";
    return { text: [`A new game, seed ${seed}.${kept}`] };
  }

  #giveUp(kept: Kept<TwosGame>): void {
    if (kept.value.isInProgress) recordEnding(this.#context.store, kept.value);
    kept.discard();
  }

  #list(): Reply {
    this.save();
    const listed = this.#listed = this.others(LISTED_GAMES);
    if (listed.length === 0) return { text: ["You have no other game in progress."] };
    const items = listed.map(({ value }) => summarize(value));
    return {
      printed: [...numbered(items), 'Type a number to switch, or "delete" and a number.'],
      question: {
        title: "Your other games",
        items,
        // deno-fmt-ignore
        actions: [
          { name: "switch", keys: "enter", label: "switch", run: (at) => this.#open(listed[at]!) },
          { name: "remove", keys: "x delete", label: "delete",
            run: (at) => this.#askDelete(listed[at]!) },
        ],
      },
    };
  }

  /** In plain mode the last list holds until the game changes. */
  #numbered(number: string): Kept<TwosGame> {
    const kept = this.#listed[Number(number) - 1];
    if (!kept) throw new InputError(`There is no game ${quote(number)}: g lists your games`);
    return kept;
  }

  #open(kept: Kept<TwosGame>): Reply {
    this.#switchTo(kept);
    return { text: ["Welcome back."] };
  }

  #askDelete(kept: Kept<TwosGame>): Reply {
    const text = summarize(kept.value);
    const remove = (): Reply => {
      this.#giveUp(kept);
      return this.#list();
    };
    const answers = [
      { name: "yes", keys: "y", label: "delete it", run: remove },
      { name: "keep", keys: "n", label: "keep it", run: () => this.#list() },
      { name: "back", keys: "escape", label: "back", run: () => this.#list() },
    ];
    const question = { title: "Delete this game?", text, answers };
    return { printed: [`Delete ${text}? Type y for yes.`], question };
  }

  #switchTo(kept: Kept<TwosGame>): void {
    this.save();
    const { size } = kept.value;
    if (size !== this.present.size) this.scores = new BestScores(this.#context.store, size);
    this.#kept = kept;
    this.#listed = [];
    kept.touch();
  }
}
