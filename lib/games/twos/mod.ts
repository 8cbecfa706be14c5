/** Twos as the shell plays it. */
import type { Direction, Size } from "../../core/grid.ts";
import { withContext } from "../../core/input_error.ts";
import { counted, grouped, quote } from "../../core/text.ts";
import { directionCommands, QUIT } from "../../shell/commands.ts";
import type { Question } from "../../shell/questions.ts";
import type { Command, Game, GameContext } from "../../shell/scene.ts";
import type { Job, Reply, Status } from "../../shell/scene.ts";
import type { Input } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { bestMove, checkAdvisable } from "./advisor/search.ts";
import type { TwosGame } from "./game.ts";
import { Games, type TwosOptions } from "./games.ts";
import { WINNING_TILE } from "./rules.ts";
import { spell } from "./spelling.ts";
import { describeGame, HELP_PAGE } from "./text.ts";
import { moveFrames } from "./view/animation.ts";
import { minimumSize } from "./view/layout.ts";
import { drawTwos, type Marks, type Pace, type TwosPicture } from "./view/picture.ts";

const REST_MS: Record<Pace, number> = { play: 60, fast: 8 };
const VI_KEYS = { left: "h", down: "j", up: "k", right: "l" };
const UNDO_HELP = "undo, as far back as you like, and redo";

export function openTwos(context: GameContext, options: TwosOptions = { resume: true }): Game {
  return new TwosScene(context, options);
}

class TwosScene implements Game {
  readonly help = HELP_PAGE;
  readonly spell = spell;
  readonly #context: GameContext;
  readonly #games: Games;
  readonly #commands: readonly Command[];
  #marks: Marks = {};
  #computerPlays?: Pace;

  constructor(context: GameContext, options: TwosOptions) {
    this.#context = context;
    this.#games = new Games(context, options);
    const help = "slide up, left, down, right (arrows and h j k l too)";
    // deno-fmt-ignore
    const commands: Command[] = [
      ...directionCommands({ label: "slide", help, more: VI_KEYS }, (way) => this.#move(way)),
      { name: "undo", keys: "u backspace", label: "undo", help: UNDO_HELP, run: () => this.#undo() },
      { name: "redo", keys: "U", help: UNDO_HELP, run: () => this.#redo() },
      { name: "hint", keys: "i", label: "hint", help: "a hint from the computer (4 x 4 only)",
        run: () => this.#hint() },
      { name: "play", keys: "p", label: "autoplay", run: () => this.#letComputerPlay("play"),
        help: "let the computer play until you press a key; f is faster" },
      { name: "fast", keys: "f", run: () => this.#letComputerPlay("fast") },
      ...this.#games.commands,
      { ...QUIT, help: "leave: the game is saved" },
    ];
    this.#commands = commands.map((command) => ({
      ...command,
      run: (argument) => {
        this.#marks = {};
        return command.run(argument);
      },
    }));
  }

  get #game(): TwosGame {
    return this.#games.present;
  }

  /** While the computer plays, every key but `f` and `q` stops it. */
  get commands(): readonly Command[] {
    if (!this.#computerPlays) return this.#commands;
    const fast = this.#commands.filter(({ name }) => name === "fast");
    const help = { name: "help", run: () => this.#stop() };
    return [...this.#computerPlays === "play" ? fast : [], help, { ...QUIT, keys: "q" }];
  }

  get job(): Job | undefined {
    const pace = this.#computerPlays;
    return pace && { key: pace, run: () => this.#computerMoves(pace) };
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
    const hasOthers = this.#games.others(1).length > 0;
    return { text: [hasOthers ? `${greeting} Your other games are kept: press g.` : greeting] };
  }

  handle(input: Input): Reply | void {
    if (this.#computerPlays && input.type === "key") return this.#stop();
  }

  unknown(word: string): string {
    return `Unknown key ${quote(word)}: use w, a, s or d, or ? for help`;
  }

  draw(screen: Screen, status: Status): void {
    drawTwos(screen, this.#picture(), status);
  }

  describe(): string[] {
    return describeGame(this.#game, this.#games.scores.best);
  }

  save(): void {
    this.#games.save();
  }

  #picture(): TwosPicture {
    const { artSize } = this.#context.settings.current;
    const { present: game, scores: { best } } = this.#games;
    return { ...this.#marks, computerPlays: this.#computerPlays, game, best, artSize };
  }

  #move(direction: Direction): Reply {
    const game = this.#game;
    const hadWon = game.won;
    const move = game.play(direction);
    if (!move) {
      return { text: [game.isOver ? "No move is left." : `Nothing can move ${direction}.`] };
    }
    this.#games.scores.note(move.after.score, game.assisted);
    this.#marks = { gain: move.after.score - move.before.score };
    const frames = moveFrames(this.#picture(), move);
    if (hadWon || !game.won) return { frames };
    if (this.#computerPlays) return { frames, text: [`The computer made ${WINNING_TILE}.`] };
    const text = [`You win: you made ${WINNING_TILE}! Go on for a higher score.`];
    return { frames, text, question: game.isOver ? undefined : this.#winQuestion() };
  }

  #winQuestion(): Question {
    const { moveCount, position } = this.#game;
    return {
      title: "You win!",
      text: `You made ${WINNING_TILE} in ${counted(moveCount, "move")}, with a score of ` +
        `${grouped(position.score)}.\nHow far can you go?`,
      answers: [
        { name: "continue", keys: "enter escape", label: "go on" },
        { name: "new", keys: "n", label: "new game", run: () => this.#games.askNew() },
      ],
    };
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
    const hint = bestMove(this.#game.position.board);
    if (hint === undefined) return { text: ["No move is left."] };
    this.#marks = { hint };
    this.#noteAssistance();
    return { text: [`Hint: move ${hint}.`] };
  }

  #letComputerPlay(pace: Pace): Reply {
    checkAdvisable(this.#game.size);
    if (this.#game.isOver) return { text: ["No move is left."] };
    this.#noteAssistance();
    this.#computerPlays = pace;
    return {};
  }

  *#computerMoves(pace: Pace): Generator<Reply> {
    const game = this.#game;
    while (!game.isOver) {
      const { text, frames } = this.#move(bestMove(game.position.board)!);
      yield { text, frames: pace === "play" ? frames : undefined, restMs: REST_MS[pace] };
    }
    yield this.#stop(`The game ended after ${counted(game.moveCount, "move")}.`);
  }

  #stop(text = "Your turn."): Reply {
    this.#marks = {};
    this.#computerPlays = undefined;
    return { text: [text] };
  }

  #noteAssistance(): void {
    this.#game.assisted = true;
    this.#games.scores.note(this.#game.position.score, true);
  }
}
