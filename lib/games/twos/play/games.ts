/** What Twos adds to the game in hand: best scores, assistance, and the list of other games. */
import { counted, grouped } from "../../../core/text.ts";
import type { GameContext } from "../../../shell/definition.ts";
import type { GameInHand } from "../../../shell/keeping.ts";
import type { Reply } from "../../../shell/scene.ts";
import type { Kept } from "../../../storage/shelf.ts";
import { TwosGame } from "../rules/game.ts";
import { DEFAULT_SIZE, largestTile } from "../rules/moves.ts";
import { BestScores, GAME_FORMAT, recordEnding } from "../saves.ts";
import { type Fate, newGameDialog } from "../view/new_game.ts";
import type { TwosReply } from "./events.ts";

/** One digit picks a game from the list. */
const LISTED_GAMES = 9;

export class Games {
  /** Those of the present game's size. */
  scores: BestScores;
  readonly #context: GameContext;
  readonly #hand: GameInHand<TwosGame>;

  /** With a size, only a game of that size is resumed. */
  constructor(context: GameContext, size?: number) {
    this.#context = context;
    this.#hand = context.keep({
      format: GAME_FORMAT,
      fits: (game) => game.size === (size ?? game.size),
      begin: (seed) => TwosGame.start(size ?? DEFAULT_SIZE, seed),
    });
    this.scores = new BestScores(context.store, this.present.size);
  }

  get present(): TwosGame {
    return this.#hand.value;
  }

  /** Up to `limit` other games in progress, the one to resume first. */
  others(limit: number): Kept<TwosGame>[] {
    const found: Kept<TwosGame>[] = [];
    for (const kept of this.#hand.stored()) {
      if (!kept.value.equals(this.present) && found.push(kept) === limit) break;
    }
    return found;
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
    if (game.assisted || game.isOver) return run();
    const text = "This game then counts as assisted, and is ranked apart.";
    const answers = [
      { name: "yes", keys: "y", label: "yes", run },
      { name: "no", keys: "n escape", label: "no, play on my own" },
    ];
    return { question: { title, text, answers, unasked: run } };
  }

  /** A new game of the same size, in place of the present one. */
  restart(): Reply {
    return this.#start(this.present.size, "discard");
  }

  askNew(): TwosReply {
    const game = this.present;
    const run = (): Reply => this.restart();
    return {
      events: [{ kind: "asked to give up" }],
      question: {
        title: "New game",
        text: "Give up this game?",
        answers: [{ name: "yes", keys: "y", run }, { name: "no" }],
        unasked: game.isInProgress ? undefined : run,
      },
      dialog: newGameDialog(game, (size, fate) => this.#start(size, fate)),
    };
  }

  list(): TwosReply {
    const others = this.others(LISTED_GAMES);
    if (others.length === 0) return { text: ["You have no other game in progress."] };
    const items = others.map(({ value }) => summarize(value));
    const open = (index: number): Reply => this.#open(others[index]!);
    const remove = (index: number): Reply => this.#askDelete(others[index]!);
    const actions = [
      { name: "switch", keys: "enter", label: "switch", run: open },
      { name: "delete", keys: "x delete", label: "delete", run: remove },
    ];
    return {
      events: [{ kind: "listed", games: items }],
      question: { title: "Your other games", items, actions },
    };
  }

  #start(size: number, fate: Fate): Reply {
    if (fate === "discard") this.#giveUp(this.#hand);
    const seed = this.#context.newSeed();
    this.#hand.begin(TwosGame.start(size, seed));
    this.#changeScores();
    const kept = fate === "keep" ? " The last one is kept: press g." : "";
    return { text: [`A new game, seed ${seed}.${kept}`] };
  }

  #open(other: Kept<TwosGame>): Reply {
    this.#hand.switchTo(other);
    this.#changeScores();
    return { text: ["Welcome back."] };
  }

  #askDelete(other: Kept<TwosGame>): TwosReply {
    const text = summarize(other.value);
    const remove = (): Reply => {
      this.#giveUp(other);
      return this.list();
    };
    const answers = [
      { name: "yes", keys: "y", label: "delete it", run: remove },
      { name: "no", keys: "n", label: "keep it", run: () => this.list() },
      { name: "back", keys: "escape", label: "back", run: () => this.list() },
    ];
    return {
      events: [{ kind: "asked to delete", game: text }],
      question: { title: "Delete this game?", text, answers },
    };
  }

  #giveUp(game: Pick<Kept<TwosGame>, "value" | "discard">): void {
    if (game.value.isInProgress) recordEnding(this.#context.store, game.value);
    game.discard();
  }

  #changeScores(): void {
    this.scores.save();
    this.scores = new BestScores(this.#context.store, this.present.size);
  }
}

/** `4 x 4, score 1,024, largest tile 128, 140 moves`. */
function summarize({ size, position, moveCount }: TwosGame): string {
  return `${size} x ${size}, score ${grouped(position.score)}, ` +
    `largest tile ${largestTile(position.board)}, ${counted(moveCount, "move")}`;
}
