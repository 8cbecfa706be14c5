/** The computer at the player's side: hints and autoplay, searched in the background. */
import type { Direction } from "../../../core/grid.ts";
import { parseWholeNumber } from "../../../core/parse.ts";
import { counted } from "../../../core/text.ts";
import { sharing } from "../../../shell/commands.ts";
import type { Command, Job, Reply } from "../../../shell/scene.ts";
import { EFFORTS, LONGEST_RUN } from "../advisor/limits.ts";
import { searchBestMove } from "../advisor/search.ts";
import type { Games } from "./games.ts";

/** How the computer plays: so that it can be followed, or as fast as it can be drawn. */
export type Pace = "play" | "fast";

const REST_MS: Record<Pace, number> = { play: 60, fast: 8 };
const NO_MOVE: Reply = { text: ["No move is left."] };

export class Computer {
  effort: number;
  /** Set while it plays. */
  pace?: Pace;
  hint?: Direction;
  job?: Job;
  readonly #games: Games;
  readonly #move: (direction: Direction) => Reply;

  readonly commands: readonly Command[] = [
    {
      name: "hint",
      keys: "i",
      label: "hint",
      help: "a hint from the computer",
      run: () => this.#start("Take a hint?", () => this.#giveHint()),
    },
    ...sharing(
      { help: "let the computer play until you press a key, or play fast" },
      { name: "play", keys: "p", label: "autoplay", run: () => this.#letPlay("play") },
      { name: "fast", keys: "f", label: "faster", run: () => this.#letPlay("fast") },
    ),
    {
      name: "effort",
      keys: "e",
      takes: "word",
      help: `the computer's effort, from ${EFFORTS.min} (quick) to ${EFFORTS.max} (strong)`,
      run: (number) => this.#setEffort(number),
    },
  ];

  constructor(games: Games, effort: number, move: (direction: Direction) => Reply) {
    this.#games = games;
    this.effort = effort;
    this.#move = move;
  }

  /** Drops its search, its play and its hint. */
  stop(): void {
    this.job = this.pace = this.hint = undefined;
  }

  #setEffort(number: string): Reply {
    this.effort = number
      ? parseWholeNumber("Effort", number, EFFORTS)
      : this.effort % EFFORTS.max + 1;
    return { text: [`Effort ${this.effort} of ${EFFORTS.max}, for hints and autoplay.`] };
  }

  #letPlay(pace: Pace): Reply {
    return this.#start("Let the computer play?", () => this.#play(pace), pace);
  }

  #start(question: string, run: Job["run"], pace?: Pace): Reply {
    if (this.#games.present.isOver) return NO_MOVE;
    return this.#games.withHelp(question, () => {
      this.job = { key: run, run };
      this.pace = pace;
      return pace ? {} : { text: ["Thinking…"], events: [] };
    });
  }

  *#giveHint(): Generator<Reply | void> {
    const hint = yield* this.#search();
    this.hint = hint;
    yield { text: [`Hint: move ${hint}.`] };
  }

  *#play(pace: Pace): Generator<Reply | void> {
    const game = this.#games.present;
    for (let moves = 0; moves < LONGEST_RUN; moves++) {
      const reply = this.#move(yield* this.#search());
      if (game.isOver) {
        this.stop();
        return yield { ...reply, text: [...reply.text ?? [], endedAfter(game.moveCount)] };
      }
      yield { ...pace === "play" ? reply : { text: reply.text }, restMs: REST_MS[pace] };
    }
    this.stop();
    yield { text: [`The computer stops after ${counted(LONGEST_RUN, "move")}. Your turn.`] };
  }

  /** The game is not over, so there is a move. */
  *#search(): Generator<void, Direction> {
    return (yield* searchBestMove(this.#games.present.position.board, this.effort))!;
  }
}

function endedAfter(moves: number): string {
  return `The game ended after ${counted(moves, "move")}.`;
}
