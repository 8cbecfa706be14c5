/** Watching recordings: play, pause, step either way, and take over. */
import { clamp } from "../../../core/grid.ts";
import { grouped, quote } from "../../../core/text.ts";
import { HELP } from "../../../shell/commands.ts";
import type { Command, Game, GameContext, Job, Reply, Status } from "../../../shell/scene.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { playKeys } from "../rules/engine.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import type { Win } from "../rules/score.ts";
import { helpDialog } from "../view/help.ts";
import { LevelView } from "../view/level_view.ts";
import type { ScoreRow, Sidebar } from "../view/sidebar.ts";
import { describePosition } from "../wording.ts";
import { Attempt } from "./attempt.ts";
import { trialScene } from "./trial.ts";

export interface Recording {
  readonly heading: string;
  readonly level: Level;
  readonly keys: string;
  readonly scores: readonly ScoreRow[];
  /** Given the keys that have been shown so far. */
  takeOver(keys: string): Reply;
}

const LEAP = 25;

/** A route through a level in the editor. */
export function replayScene(
  context: GameContext,
  level: Level,
  keys: string,
  heading = "The solver's route",
  onWin?: (win: Win, helped: boolean) => string[],
): Replay {
  const takeOver = (keys: string): Reply => ({
    open: () => trialScene(context, level, { keys, onWin }),
  });
  return new Replay(context, [() => ({ heading, level, keys, scores: [], takeOver })]);
}

export class Replay implements Game {
  readonly #recordings: readonly (() => Recording)[];
  readonly #view: LevelView;
  #index = 0;
  #recording!: Recording;
  #attempt!: Attempt;
  #isPlaying = true;

  /** Each recording is read when its turn comes. */
  constructor(context: GameContext, recordings: readonly (() => Recording)[], first = 0) {
    this.#recordings = recordings;
    this.#view = new LevelView(context);
    this.#load(first);
  }

  get commands(): Command[] {
    const { steps, taken } = this.#attempt.state;
    const leap = { label: "leap", help: `${LEAP} keys` };
    const other = {
      label: this.#recordings.length > 1 ? "other recordings" : "",
      help: "other recordings",
    };
    // deno-fmt-ignore
    return [
      { name: "pause", keys: "space p", label: this.#isPlaying ? "pause" : "play", help: "play or pause",
        run: () => this.#toggle() },
      { name: "back", keys: "left a u", label: "step", help: "one key", run: () => this.#pauseAt(taken - 1) },
      { name: "step", keys: "right d", label: "step", help: "one key",
        run: () => ({ ...this.#pauseAt(taken), ...taken < steps.length && this.#step() }) },
      { name: "leap-back", keys: "up w", ...leap, run: () => this.#pauseAt(taken - LEAP) },
      { name: "leap", keys: "down s", ...leap, run: () => this.#pauseAt(taken + LEAP) },
      { name: "restart", keys: "home r", label: "start", help: "the start", run: () => this.#pauseAt(0) },
      { name: "end", keys: "end", label: "end", help: "the end", run: () => this.#pauseAt(steps.length) },
      { name: "previous", keys: "[", ...other, run: () => this.#load(this.#index - 1) },
      { name: "next", keys: "]", ...other, run: () => this.#load(this.#index + 1) },
      // There is nothing to play at the very end, so the player gets the last key.
      { name: "take-over", keys: "enter", label: "take over from here", help: "take over",
        run: () => this.#recording.takeOver(steps.slice(0, taken - Number(this.#attempt.position.isOver))) },
      ...this.#view.commands,
      { ...HELP, run: () => ({ ...this.#pauseAt(taken), dialog: helpDialog(this.#view) }) },
    ];
  }

  get job(): Job | undefined {
    return this.#isPlaying ? { key: this.#attempt, run: () => this.#playOn() } : undefined;
  }

  /** The player took over, and has now left. */
  resume(): Reply {
    return { done: true };
  }

  spell(word: string): string[] {
    return [word.toLowerCase()];
  }

  unknown(word: string): string {
    return `Unknown command ${quote(word)}: use step, back, restart, end, next or quit`;
  }

  draw(screen: Screen, status: Status): void {
    this.#view.draw(screen, this.#attempt.picture, this.#sidebar(status));
  }

  describe(): string[] {
    return describePosition(this.#attempt.position);
  }

  #load(index: number): Reply {
    this.#isPlaying = false; // A faulty level throws, and the last recording then stands still.
    index = (index + this.#recordings.length) % this.#recordings.length;
    const { level, keys } = this.#recording = this.#recordings[index]!();
    const steps = keys.slice(0, playKeys(Position.of(level), keys));
    this.#index = index;
    this.#attempt = new Attempt(Position.of(level), { steps, taken: 0 });
    this.#isPlaying = true;
    return {};
  }

  get #length(): number {
    return this.#attempt.state.steps.length;
  }

  #toggle(): Reply {
    this.#isPlaying = !this.#isPlaying;
    if (this.#isPlaying && this.#attempt.taken === this.#length) this.#attempt.seek(0);
    return {};
  }

  #pauseAt(taken: number): Reply {
    this.#isPlaying = false;
    this.#attempt.seek(clamp(taken, 0, this.#length));
    return {};
  }

  *#playOn(): Generator<Reply> {
    yield { restMs: this.#view.keyRestMs };
    while (this.#attempt.taken < this.#length) {
      // Plain mode prints the last position itself.
      yield { printed: this.describe(), ...this.#step(), restMs: this.#view.keyRestMs };
    }
    this.#isPlaying = false;
  }

  #step(): Reply {
    const { position, state: { steps, taken } } = this.#attempt;
    this.#attempt.redo();
    return {
      frames: this.#view.frames(position, steps[taken]!, (status) => this.#sidebar(status)),
    };
  }

  #sidebar({ table, notice }: Status): Sidebar {
    const { taken } = this.#attempt;
    const state = this.#isPlaying ? "Playing" : taken < this.#length ? "Paused" : "Ended";
    return {
      ...this.#recording,
      notice,
      activity: `${state}: key ${grouped(taken)} of ${grouped(this.#length)}`,
      fraction: taken / Math.max(1, this.#length),
      hints: [
        table.hints(
          "pause",
          "back",
          "step",
          "leap-back",
          "leap",
          "faster",
          "slower",
          "restart",
          "end",
        ),
        table.hints("take-over", "previous", "next", "help", "quit"),
      ],
    };
  }
}
