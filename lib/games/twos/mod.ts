/** Twos as the shell plays it. */
import { type Direction, isDirection, type Size } from "../../core/grid.ts";
import { InputError, withContext } from "../../core/input_error.ts";
import { parseWholeNumber } from "../../core/parse.ts";
import { counted, quote } from "../../core/text.ts";
import { pageReply } from "../../shell/dialogs.ts";
import type { GameContext, Notice, Play, Reply, Step } from "../../shell/scene.ts";
import { seedsAfter } from "../../shell/seeds.ts";
import type { Draft } from "../../storage/draft.ts";
import { Shelf } from "../../storage/shelf.ts";
import type { Input } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { bestMove, checkAdvisable } from "./advisor/search.ts";
import { BestScores } from "./best_scores.ts";
import { deleteDialog, gameLines, gamesDialog, newGameDialog, winDialog } from "./dialogs.ts";
import { Game } from "./game.ts";
import { GAME_FORMAT } from "./game_format.ts";
import { commandOfKey, commandsInLine, HELP } from "./keys.ts";
import { DEFAULT_SIZE, SIZES, WINNING_TILE } from "./rules.ts";
import { describeGame, summarize } from "./text.ts";
import { moveFrames } from "./view/animation.ts";
import { minimumSize } from "./view/layout.ts";
import { drawTwos, type Pace, type TwosPicture } from "./view/picture.ts";

export interface TwosOptions {
  readonly size?: number;
  readonly seed?: number;
  /** Go on with the latest game in progress (of that `size`, if one is given). */
  readonly resume: boolean;
}

interface KeptGame {
  readonly game: Game;
  readonly draft: Draft<Game>;
}

/** What the last command left on the screen or waiting for an answer. The next one clears it. */
interface Moment {
  gain?: number;
  hint?: Direction;
  computerPlays?: Pace;
  onYes?(): Reply;
}

/** One digit picks a game from the list. */
const LISTED_GAMES = 9;
const REST_MS: Record<Pace, number> = { play: 60, fast: 8 };
const MOVES_BETWEEN_BREATHS = 100;

export function openTwos(context: GameContext, options: TwosOptions = { resume: true }): Play {
  return new TwosPlay(context, options);
}

class TwosPlay implements Play {
  readonly #context: GameContext;
  readonly #shelf: Shelf<Game>;
  readonly #nextSeed: () => number;
  #present: KeptGame;
  #scores: BestScores;
  #unsaved = false;
  #listed: readonly KeptGame[] = [];
  #moment: Moment = {};

  constructor(context: GameContext, { size, seed, resume }: TwosOptions) {
    this.#context = context;
    this.#shelf = new Shelf(context, GAME_FORMAT);
    this.#nextSeed = seedsAfter(seed, context);
    const [kept] = resume ? this.#find(1, (game) => game.size === (size ?? game.size)) : [];
    this.#present = kept ??
      this.#begin(size ?? DEFAULT_SIZE, seed ?? context.newSeed());
    this.#scores = new BestScores(context.store, this.#game.size);
  }

  get #game(): Game {
    return this.#present.game;
  }

  get minimumSize(): Size {
    return minimumSize(this.#game.size);
  }

  start(): Reply {
    const resumed = this.#game.moveCount > 0;
    if (this.#context.plain && !resumed) {
      return { text: [`Twos, seed ${this.#game.seed}. Slide with w, a, s and d; ? for help.`] };
    }
    const greeting = resumed ? "Welcome back." : `Join equal tiles to make ${WINNING_TILE}.`;
    const hasOthers = this.#otherGames(1).length > 0;
    return { text: [hasOthers ? `${greeting} Your other games are kept: press g.` : greeting] };
  }

  commandFor(input: Input): string | undefined {
    const command = commandOfKey(input);
    const pace = this.#moment.computerPlays;
    if (!pace || input.type !== "key" || input.key === "q") return command;
    return pace === "play" && command === "fast" ? command : "stop";
  }

  commandsIn(line: string): string[] {
    return commandsInLine(line);
  }

  run(command: string): Reply {
    const { onYes } = this.#moment;
    this.#moment = {};
    const [verb = "", argument = ""] = command.split(" ");
    if (isDirection(verb)) return this.#move(verb);
    switch (verb) {
      case "undo":
        return this.#undo();
      case "redo":
        return this.#redo();
      case "hint":
        return this.#hint();
      case "play":
      case "fast":
        return this.#letComputerPlay(verb);
      case "stop":
        return { text: ["Your turn."] };
      case "new":
        return this.#askNew();
      case "yes":
        if (!onYes) throw new InputError("There is no question to answer: n starts a new game");
        return onYes();
      case "no":
        return {};
      case "restart":
      case "another": {
        const size = parseWholeNumber("Size", argument, SIZES);
        return this.#startNew(size, verb === "restart" ? "discard" : "keep");
      }
      case "games":
        return this.#listGames();
      case "open":
        this.#switchTo(this.#listedGame(argument));
        return { text: ["Welcome back."] };
      case "delete":
        return this.#askDelete(this.#listedGame(argument));
      case "help":
        return pageReply("Twos", HELP);
      case "quit":
        return { done: true };
      default:
        throw new InputError(`Unknown key ${quote(command)}: use w, a, s or d, or ? for help`);
    }
  }

  draw(screen: Screen, notice?: Notice): void {
    drawTwos(screen, this.#picture(), notice);
  }

  describe(): string[] {
    return describeGame(this.#game, this.#scores.best);
  }

  save(): void {
    const { game, draft } = this.#present;
    if (this.#unsaved) {
      if (game.isInProgress) draft.save(game);
      else draft.discard();
    }
    this.#unsaved = false;
    this.#scores.save();
  }

  #picture(): TwosPicture {
    const { artSize } = this.#context.settings.current;
    return { ...this.#moment, game: this.#game, best: this.#scores.best, artSize };
  }

  #move(direction: Direction): Step {
    const game = this.#game;
    const hadWon = game.won;
    const move = game.play(direction);
    if (!move) {
      return { text: [game.isOver ? "No move is left." : `Nothing can move ${direction}.`] };
    }
    this.#unsaved = true;
    this.#scores.note(move.after.score, game.assisted);
    this.#moment.gain = move.after.score - move.before.score;
    const frames = moveFrames(this.#picture(), move);
    if (hadWon || !game.won) return { frames };
    if (this.#moment.computerPlays) return { frames, text: [`The computer made ${WINNING_TILE}.`] };
    const text = [`You win: you made ${WINNING_TILE}! Go on for a higher score.`];
    return { frames, text, dialog: game.isOver ? undefined : winDialog(game) };
  }

  #undo(): Reply {
    const direction = withContext("Cannot undo", () => this.#game.undo());
    if (direction === undefined) return { text: ["There is no move to undo."] };
    this.#noteAssistance();
    return { text: [`Took back the move ${direction}.`] };
  }

  #redo(): Reply {
    const direction = this.#game.moveToRedo;
    return direction ? this.#move(direction) : { text: ["There is no move to redo."] };
  }

  #hint(): Reply {
    checkAdvisable(this.#game.size);
    const hint = this.#moment.hint = bestMove(this.#game.position.board);
    if (hint === undefined) return { text: ["No move is left."] };
    this.#noteAssistance();
    return { text: [`Hint: move ${hint}.`] };
  }

  #letComputerPlay(pace: Pace): Reply {
    checkAdvisable(this.#game.size);
    if (this.#game.isOver) return { text: ["No move is left."] };
    this.#noteAssistance();
    this.#moment.computerPlays = pace;
    return { task: () => this.#computerMoves(pace) };
  }

  async *#computerMoves(pace: Pace): AsyncIterable<Step> {
    const game = this.#game;
    while (!game.isOver) {
      const { text, frames } = this.#move(bestMove(game.position.board)!);
      yield { text, frames: pace === "play" ? frames : undefined, restMs: REST_MS[pace] };
      // Plain mode never rests, and a signal gets through only when we do.
      if (this.#context.plain && game.moveCount % MOVES_BETWEEN_BREATHS === 0) {
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
    this.#moment = {};
    yield { text: [`The game ended after ${counted(game.moveCount, "move")}.`] };
  }

  #noteAssistance(): void {
    this.#game.assisted = true;
    this.#unsaved = true;
    this.#scores.note(this.#game.position.score, true);
  }

  #askNew(): Reply {
    if (this.#context.plain && !this.#game.isInProgress) {
      return this.#startNew(this.#game.size, "discard");
    }
    this.#moment.onYes = () => this.#startNew(this.#game.size, "discard");
    return { text: ["Give up this game? Type y for yes."], dialog: newGameDialog(this.#game) };
  }

  #startNew(size: number, fate: "keep" | "discard"): Reply {
    if (fate === "discard") {
      this.#present.draft.discard();
      this.#unsaved = false;
    }
    const seed = this.#nextSeed();
    this.#switchTo(this.#begin(size, seed));
    const kept = fate === "keep" ? " The last one is kept: press g." : "";
    return { text: [`A new game, seed ${seed}.${kept}`] };
  }

  #listGames(): Reply {
    this.save();
    this.#listed = this.#otherGames(LISTED_GAMES);
    const games = this.#listed.map(({ game }) => game);
    if (games.length === 0) return { text: ["You have no other game in progress."] };
    const text = [...gameLines(games), 'Type a number to switch, or "delete" and a number.'];
    return { text, dialog: gamesDialog(games) };
  }

  #listedGame(number: string): KeptGame {
    const kept = this.#listed[Number(number) - 1];
    if (!kept) throw new InputError(`There is no game ${quote(number)}: g lists your games`);
    return kept;
  }

  #askDelete({ game, draft }: KeptGame): Reply {
    this.#moment.onYes = () => {
      draft.discard();
      return this.#listGames();
    };
    return { text: [`Delete ${summarize(game)}? Type y for yes.`], dialog: deleteDialog(game) };
  }

  #otherGames(limit: number): KeptGame[] {
    return this.#find(limit, (game) => !game.equals(this.#game));
  }

  /** Up to `limit` stored games that are `wanted`, the one to resume first. */
  #find(limit: number, wanted: (game: Game) => boolean): KeptGame[] {
    const found: KeptGame[] = [];
    for (const { draft, value: game } of this.#shelf.stored()) {
      if (wanted(game) && found.push({ game, draft }) === limit) break;
    }
    return found;
  }

  #begin(size: number, seed: number): KeptGame {
    return { game: Game.start(size, seed), draft: this.#shelf.newDraft() };
  }

  #switchTo(kept: KeptGame): void {
    this.save();
    const { game } = kept;
    if (game.size !== this.#game.size) {
      this.#scores = new BestScores(this.#context.store, game.size);
    }
    this.#present = kept;
    this.#listed = [];
    this.#unsaved = true; // Saving makes it the latest game, which the next start resumes.
  }
}
