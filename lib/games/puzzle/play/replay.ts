/** Watching recordings: play, pause, step either way, and take over. */
import { clamp } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { grouped, quote } from "../../../core/text.ts";
import type { KeyHint } from "../../../shell/drawing.ts";
import type { GameContext, Notice, Play, Reply, Scene, Step } from "../../../shell/scene.ts";
import { type Bindings, boundCommand } from "../../../shell/key_bindings.ts";
import type { Input } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { playKeys } from "../rules/engine.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { helpDialog, VIEW_HELP } from "../view/help.ts";
import type { Panel, ScoreRow } from "../view/panel.ts";
import { KEY_REST_MS, Stage } from "../view/stage.ts";
import { describePosition } from "../wording.ts";
import { Attempt } from "./attempt.ts";
import { VIEW_KEYS } from "./keys.ts";
import { stillPicture } from "./still_picture.ts";
import { trialScene } from "./trial.ts";

export interface Showing {
  readonly heading: string;
  readonly level: Level;
  readonly keys: string;
  readonly scores: readonly ScoreRow[];
  /** Given the keys that have been shown so far. */
  takeOver(keys: string): Reply;
}

export interface Programme {
  readonly count: number;
  showing(index: number): Showing;
}

const LEAP = 25;

const KEYS: Bindings = {
  ...VIEW_KEYS,
  space: "pause",
  p: "pause",
  right: "step",
  d: "step",
  left: "back",
  a: "back",
  u: "back",
  down: "leap",
  s: "leap",
  up: "leap-back",
  w: "leap-back",
  home: "restart",
  r: "restart",
  end: "end",
  "]": "next",
  "[": "previous",
  enter: "take-over",
};

const HELP: readonly KeyHint[] = [
  ["Space", "play or pause"],
  ["← →", "one key"],
  ["↑ ↓", `${LEAP} keys`],
  ["Home", "the start"],
  ["End", "the end"],
  ["[ ]", "other recordings"],
  ["Enter", "take over"],
  ...VIEW_HELP,
];

/** A route that the solver found for a level in the editor. */
export function replayScene(context: GameContext, level: Level, keys: string): Scene {
  const takeOver = (shown: string): Reply => ({
    open: () => Promise.resolve(trialScene(context, level, shown)),
  });
  const showing = { heading: "The solver's route", level, keys, scores: [], takeOver };
  return new Replay(context, { count: 1, showing: () => showing });
}

export class Replay implements Play {
  readonly #context: GameContext;
  readonly #programme: Programme;
  readonly #stage: Stage;
  #index = 0;
  #showing!: Showing;
  #attempt!: Attempt;
  #isPlaying = true;

  constructor(context: GameContext, programme: Programme) {
    this.#context = context;
    this.#programme = programme;
    this.#stage = new Stage(context.settings);
    this.#load(0);
  }

  start(): Reply {
    return this.#carryOn();
  }

  /** The player took over, and has now left. */
  resume(): Reply {
    return { done: true };
  }

  commandFor(input: Input): string | undefined {
    return boundCommand(KEYS, input);
  }

  commandsIn(line: string): string[] {
    return line.toLowerCase().match(/\S+/g) ?? [];
  }

  run(command: string): Reply {
    const { steps, taken } = this.#attempt.history;
    switch (command) {
      case "pause":
        this.#isPlaying = !this.#isPlaying;
        if (this.#isPlaying && taken === steps.length) this.#attempt.seek(0);
        return this.#carryOn();
      case "step":
        this.#isPlaying = false;
        return taken < steps.length ? this.#step() : {};
      case "back":
        return this.#pauseAt(taken - 1);
      case "leap":
        return this.#pauseAt(taken + LEAP);
      case "leap-back":
        return this.#pauseAt(taken - LEAP);
      case "restart":
        return this.#pauseAt(0);
      case "end":
        return this.#pauseAt(steps.length);
      case "next":
      case "previous":
        this.#load(
          (this.#index + (command === "next" ? 1 : this.#programme.count - 1)) %
            this.#programme.count,
        );
        return this.#carryOn();
      case "take-over":
        // There is nothing to play at the very end, so the player gets the last key.
        return this.#showing.takeOver(
          steps.slice(0, taken - (this.#attempt.position.isOver ? 1 : 0)),
        );
      case "help":
        this.#isPlaying = false;
        return { dialog: helpDialog(HELP, this.#stage.view) };
      case "quit":
        return { done: true };
    }
    const reply = this.#stage.run(command);
    if (reply) return { ...reply, ...this.#carryOn() };
    throw new InputError(
      `Unknown command ${quote(command)}: use step, back, restart, end, next or quit`,
    );
  }

  draw(screen: Screen, notice?: Notice): void {
    this.#stage.draw(screen, stillPicture(this.#attempt), { ...this.#panel(), notice });
  }

  describe(): string[] {
    return describePosition(this.#attempt.position);
  }

  #load(index: number): void {
    this.#isPlaying = false; // A faulty level throws, and the last recording then stands still.
    this.#showing = this.#programme.showing(index);
    this.#index = index;
    const { level, keys } = this.#showing;
    const steps = keys.slice(0, playKeys(Position.of(level), keys));
    this.#attempt = new Attempt(Position.of(level), { steps, taken: 0 });
    this.#isPlaying = true;
  }

  #pauseAt(taken: number): Reply {
    this.#isPlaying = false;
    this.#attempt.seek(clamp(taken, 0, this.#attempt.history.steps.length));
    return {};
  }

  #carryOn(): Reply {
    return this.#isPlaying ? { task: () => this.#playOn() } : {};
  }

  *#playOn(): Generator<Step> {
    const { steps } = this.#attempt.history;
    const restMs = this.#stage.paced(KEY_REST_MS);
    yield { restMs };
    while (this.#attempt.history.taken < steps.length) {
      // Plain mode prints the last position itself.
      const text = this.#context.plain ? this.describe() : undefined;
      yield { ...this.#step(), text, restMs };
    }
    this.#isPlaying = false;
  }

  #step(): Step {
    const { position, history: { steps, taken } } = this.#attempt;
    this.#attempt.redo();
    return { frames: this.#stage.frames(position, steps[taken]!, () => this.#panel()) };
  }

  #panel(): Panel {
    const { heading, level, scores } = this.#showing;
    const { steps, taken } = this.#attempt.history;
    const others: KeyHint[] = this.#programme.count > 1 ? [["[ ]", "other recordings"]] : [];
    const state = this.#isPlaying ? "Playing" : taken < steps.length ? "Paused" : "Ended";
    return {
      heading,
      level,
      scores,
      isRecording: true,
      activity: `${state}: key ${grouped(taken)} of ${grouped(steps.length)}`,
      fraction: taken / Math.max(1, steps.length),
      afterWin: [],
      hints: [
        [
          ["Space", this.#isPlaying ? "pause" : "play"],
          ["←→", "step"],
          ["↑↓", "leap"],
          ["+-", "speed"],
          ["Home", "start"],
          ["End", "end"],
        ],
        [["Enter", "take over from here"], ...others, ["?", "help"], ["Esc", "leave"]],
      ],
    };
  }
}
