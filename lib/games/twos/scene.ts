import type { Direction, Size } from "../../core/grid.ts";
import { withContext } from "../../core/input_error.ts";
import { parseChoice } from "../../core/parse.ts";
import { alternatives, counted, grouped } from "../../core/text.ts";
import { directionCommands, HELP, QUIT, sharing } from "../../shell/commands.ts";
import type { GameContext } from "../../shell/definition.ts";
import type {
  Command,
  Dialog,
  Help,
  Job,
  Outcome,
  Question,
  Reply,
  Scene,
  Status,
} from "../../shell/scene.ts";
import type { Sound } from "../../sound/effects.ts";
import { type Input, isPress } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { EFFORTS } from "./advisor/limits.ts";
import { Computer } from "./play/computer.ts";
import { Games } from "./play/games.ts";
import { Swipe } from "./play/swipe.ts";
import type { TwosGame } from "./rules/game.ts";
import { canWin, isOver, largestTile, type Move, WINNING_TILE } from "./rules/moves.ts";
import { readEndings, readPalette, recordEnding, writePalette } from "./saves.ts";
import { moveFrames } from "./view/animation.ts";
import { minimumSize } from "./view/layout.ts";
import { PALETTE_NAMES, type PaletteName, PALETTES } from "./view/palette.ts";
import { drawTwos, type TwosPicture } from "./view/picture.ts";
import { showStatistics } from "./view/statistics.ts";
import { summaryDialog } from "./view/summary.ts";

export interface TwosOptions {
  readonly size?: number;
  readonly effort?: number;
}

const VI_KEYS = { left: "h", down: "j", up: "k", right: "l" };
/** Smaller tiles come too quickly to be worth a fanfare. */
const FIRST_MILESTONE = 128;

const HELP_PAGE: Help = {
  title: "Twos",
  about: [
    "Slide all the tiles one way. Two equal tiles that meet join into one of twice the value, " +
    "which is added to your score. Every move brings a new 2 or 4. Make 2048 to win, and go on " +
    "for as long as you can move. To slide with the mouse, drag that way.",
  ],
  more: [
    "Undo, hints and the computer's play make a game assisted. Assisted games have a best score " +
    "of their own.",
    "",
    "Tip: keep your largest tile in a corner. 2048 is by Gabriele Cirulli.",
  ],
};

export class TwosScene implements Scene {
  readonly help = HELP_PAGE;
  readonly usesMouse = true;
  readonly games: Games;
  readonly #context: GameContext;
  readonly #commands: readonly Command[];
  readonly #computer: Computer;
  readonly #swipe = new Swipe();
  #palette: PaletteName;
  /** What the last command scored. */
  #gain?: number;

  constructor(context: GameContext, { size, effort = EFFORTS.min }: TwosOptions = {}) {
    this.#context = context;
    this.games = new Games(context, size);
    this.#computer = new Computer(this.games, effort, (way) => this.#move(way));
    this.#palette = readPalette(context.store);
    this.#commands = this.#allCommands().map((command) => ({
      ...command,
      run: (argument) => {
        this.#gain = undefined;
        this.#computer.stop();
        return command.run(argument);
      },
    }));
  }

  #allCommands(): Command[] {
    const { games } = this;
    const help = "slide up, left, down, right (arrows and h j k l too)";
    return [
      ...directionCommands({ label: "slide", help, more: VI_KEYS }, (way) => this.#move(way)),
      ...sharing(
        { help: "undo, as far back as you like, and redo" },
        { name: "undo", keys: "u backspace", label: "undo", run: () => this.#undo() },
        { name: "redo", keys: "U", run: () => this.#redo() },
      ),
      ...this.#computer.commands,
      { name: "new", keys: "n", label: "new game", help: "a new game", run: () => games.askNew() },
      {
        name: "games",
        keys: "g",
        help: "your other games in progress: switch to one, or delete it",
        run: () => games.list(),
      },
      {
        name: "stats",
        keys: "t",
        label: "statistics",
        help: "statistics of your finished games",
        run: () => this.#showStatistics(),
      },
      {
        name: "palette",
        keys: "c",
        takes: "word",
        help: `the colours: ${alternatives(PALETTE_NAMES)}`,
        run: (name) => this.#changePalette(name),
      },
      { ...QUIT, help: "leave: the game is saved" },
    ];
  }

  get #game(): TwosGame {
    return this.games.present;
  }

  /** While the computer plays, every key but `f` and `q` stops it. */
  get commands(): readonly Command[] {
    const { pace } = this.#computer;
    if (!pace) return this.#commands;
    const stop = (): Reply => this.#takeOver();
    return [...this.#commands, { ...HELP, run: stop }].map((command) => {
      if (command.name === "quit") return { ...QUIT, keys: "q" };
      return command.name === "fast" && pace === "play" ? command : { ...command, run: stop };
    });
  }

  get job(): Job | undefined {
    return this.#computer.job;
  }

  get minimumSize(): Size {
    return minimumSize(this.#game.size);
  }

  start(): Reply {
    const resumed = this.#game.moveCount > 0;
    const aim = canWin(this.#game.size) ? WINNING_TILE : "the largest that you can";
    const greeting = resumed ? "Welcome back." : `Join equal tiles to make ${aim}.`;
    const hasOthers = this.games.others(1).length > 0;
    return { text: [hasOthers ? `${greeting} Your other games are kept: press g.` : greeting] };
  }

  handle(input: Input): Outcome {
    if (this.#computer.pace) return isPress(input) ? this.#takeOver() : undefined;
    const swipe = input.type === "mouse" ? this.#swipe.follow(input) : undefined;
    if (swipe === "click") return { text: ["To slide with the mouse, hold its button and drag."] };
    if (swipe) return this.#pick(swipe)[0]!.run("");
  }

  draw(screen: Screen, status: Status): void {
    drawTwos(screen, this.#picture(), status);
  }

  save(): void {
    this.games.scores.save();
  }

  #pick(...names: string[]): Command[] {
    return this.#commands.filter(({ name }) => names.includes(name));
  }

  #picture(): TwosPicture {
    const { artSize } = this.#context.settings.current;
    const { present: game, scores: { best } } = this.games;
    const { effort, hint, pace } = this.#computer;
    return { game, best, artSize, palette: this.#palette, gain: this.#gain, effort, hint, pace };
  }

  #move(direction: Direction): Reply {
    const game = this.#game;
    const hadWon = game.won;
    const move = game.play(direction);
    if (!move) {
      const text = [game.isOver ? "No move is left." : `Nothing can move ${direction}.`];
      return { text, sound: "bump" };
    }
    this.games.scores.note(move.after.score, game.assisted);
    this.#gain = move.after.score - move.before.score;
    const frames = moveFrames(this.#picture(), move);
    const reply = {
      frames,
      sound: soundOf(move),
      dialog: game.isOver ? this.#finish() : undefined,
    };
    if (hadWon || !game.won) return reply;
    if (this.#computer.pace) return { ...reply, text: [`The computer made ${WINNING_TILE}.`] };
    const text = [`You win: you made ${WINNING_TILE}! Go on for a higher score.`];
    return { ...reply, text, question: game.isOver ? undefined : this.#winQuestion() };
  }

  /** Counts the game that has just ended, and sums it up. */
  #finish(): Dialog {
    const { store } = this.#context;
    const game = this.#game;
    recordEnding(store, game);
    const endings = readEndings(store, game.size).filter((one) => one.assisted === game.assisted);
    const best = this.games.scores.best[game.assisted ? "assisted" : "unassisted"];
    return summaryDialog({ game, best, endings, palette: PALETTES[this.#palette] }, [
      { name: "again", keys: "enter", label: "play again", run: () => this.#playAgain() },
      ...this.#pick("undo", "stats"),
      { ...this.#pick("new")[0]!, label: undefined },
    ]);
  }

  #playAgain(): Reply {
    this.#gain = undefined;
    return this.games.restart();
  }

  #winQuestion(): Question {
    const { moveCount, position } = this.#game;
    return {
      title: "You win!",
      text: `You made ${WINNING_TILE} in ${counted(moveCount, "move")}, with a score of ` +
        `${grouped(position.score)}.\nHow far can you go?`,
      answers: [
        { name: "continue", keys: "enter escape", label: "go on" },
        { name: "new", keys: "n", label: "new game", run: () => this.games.askNew() },
      ],
    };
  }

  #undo(): Reply {
    if (this.#game.moveCount === 0) return { text: ["There is no move to undo."] };
    return this.games.withHelp("Take the move back?", () => {
      const direction = withContext("Cannot undo", () => this.#game.undo());
      return { text: [`Took back the move ${direction}.`] };
    });
  }

  #redo(): Reply {
    const direction = this.#game.moveToRedo;
    return direction ? this.#move(direction) : { text: ["There is no move to redo."] };
  }

  #takeOver(): Reply {
    this.#computer.stop();
    return { text: ["Your turn."] };
  }

  #showStatistics(): Reply {
    this.save(); // They read the stored best scores, which may lag behind a burst of moves.
    return showStatistics(this.#context.store, this.#game.size, PALETTES[this.#palette]);
  }

  /** The palette named, or else the next. */
  #changePalette(name: string): Reply {
    const next = PALETTE_NAMES[PALETTE_NAMES.indexOf(this.#palette) + 1] ?? PALETTE_NAMES[0];
    this.#palette = name ? parseChoice("Palette", name, PALETTE_NAMES) : next;
    writePalette(this.#context.store, this.#palette);
    const number = PALETTE_NAMES.indexOf(this.#palette) + 1;
    return { text: [`Palette ${number} of ${PALETTE_NAMES.length}: ${this.#palette}.`] };
  }
}

function soundOf({ before, after }: Move): Sound {
  const largest = largestTile(after.board);
  const isNew = largest > largestTile(before.board);
  if (isNew && largest === WINNING_TILE) return "win";
  if (isOver(after.board)) return "lose";
  if (isNew && largest >= FIRST_MILESTONE) return "reward";
  return after.score > before.score ? "merge" : "slide";
}
