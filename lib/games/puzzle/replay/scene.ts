/** Watching recordings: play, pause, step either way, and take over. */
import { BACK, QUIT, sharing } from "../../../shell/commands.ts";
import type {
  Command,
  Help,
  Job,
  Outcome,
  Reply,
  Scene,
  Status,
  Viewport,
} from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import type { Input } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { type PuzzleEvent, reporting } from "../events.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { helpDialog } from "../view/help.ts";
import { LevelView } from "../view/level_view.ts";
import type { Caption, ScoreRow, SidebarContent } from "../view/sidebar.ts";
import { soundOfKey } from "../view/sounds.ts";
import { ORIGINAL_HELP_KEY } from "../play/original_keys.ts";
import { pictureCommand } from "../play/picture_command.ts";
import { rideOut, rideText } from "../play/ride.ts";
import { Timeline } from "../play/timeline.ts";
import { Trial, type TrialOptions } from "../play/trial.ts";
import { askForKey } from "../play/workshop.ts";

export interface ReplayEntry {
  readonly heading: string;
  readonly level: Level;
  readonly keys: string;
  readonly scores: readonly ScoreRow[];
  readonly place?: Caption["place"];
  /** It is not the player's own, so going on from it is help. */
  readonly isHelp?: boolean;
  /** The first `taken` of the keys have been shown. There are none for a fresh start. */
  takeOver(keys: string, taken: number): Reply;
}

const LEAP = 25;

/** The names of the commands in each row of hints. */
const HINTS = [
  ["pause", "back", "step", "leap-back", "leap", "faster", "slower", "restart", "end", "jump"],
  ["take-over", "previous", "next", "help", "quit"],
];

/** A route through a level in the editor. */
export function replayScene(
  context: GameContext,
  level: Level,
  keys: string,
  heading = "The solver's route",
  trial: Pick<TrialOptions, "onWin" | "helped"> = {},
): Replay {
  function takeOver(keys: string, taken: number): Reply {
    return { open: () => new Trial(context, level, { ...trial, keys, taken }) };
  }
  return new Replay(context, [() => ({ heading, level, keys, scores: [], takeOver })]);
}

export class Replay implements Scene {
  readonly usesMouse = true;
  readonly originalKeys = ORIGINAL_HELP_KEY;
  readonly help: Help = {
    title: "Replay",
    about: ["A recording plays to its end by itself. Then these move about in it:"],
    dialog: () => (this.#pauseAt(this.#keysBegun), helpDialog(this.#view)),
  };
  readonly #recordings: readonly (() => ReplayEntry)[];
  readonly #view: LevelView;
  readonly #resumes: boolean;
  readonly #leave: Command;
  #index = 0;
  #recording!: ReplayEntry;
  #timeline!: Timeline;
  #isPlaying = true;
  #longestRide = Infinity;
  /** Each command that moves the place starts the job anew. */
  #jobKey = {};

  /** Each recording is read when its turn comes. With `resumes`, the first is taken over at its end. */
  constructor(
    context: GameContext,
    recordings: readonly (() => ReplayEntry)[],
    { first = 0, resumes = false, isAlone = false } = {},
  ) {
    this.#leave = isAlone ? QUIT : BACK;
    this.#resumes = resumes;
    this.#recordings = recordings;
    this.#view = new LevelView(context);
    this.#load(first);
  }

  get commands(): Command[] {
    const taken = this.#keysBegun;
    const to = (key: number) => (): Reply => this.#pauseAt(key);
    const jump = (number: string): Reply => {
      this.#pauseAt(taken);
      return askForKey(this.#timeline, number, (key) => this.#pauseAt(key));
    };
    return [
      {
        name: "pause",
        keys: "space",
        label: this.#isPlaying ? "pause" : "play",
        help: "play or pause",
        run: () => this.#toggle(),
      },
      ...sharing({ label: "step", help: "one key" }, {
        name: "back",
        keys: "left a",
        run: to(taken - 1),
      }, { name: "step", keys: "right d", run: () => (this.#pauseAt(taken), this.#step()) }),
      ...sharing({ label: "leap", help: `${LEAP} keys` }, {
        name: "leap-back",
        keys: "up w",
        run: to(taken - LEAP),
      }, { name: "leap", keys: "down s", run: to(taken + LEAP) }),
      { name: "restart", keys: "home", label: "start", help: "the start", run: to(0) },
      { name: "end", keys: "end", label: "end", help: "the end", run: to(Infinity) },
      {
        name: "jump",
        keys: "g",
        label: "jump",
        help: "to a key by number",
        takes: "word",
        run: jump,
      },
      ...sharing({ label: this.#recordings[1] && "other recordings", help: "other recordings" }, {
        name: "previous",
        keys: "[",
        run: () => this.#load(this.#index - 1),
      }, { name: "next", keys: "]", run: () => this.#load(this.#index + 1) }),
      {
        name: "take-over",
        keys: "enter",
        label: "take over from here",
        help: "take over",
        run: () => this.#takeOver(this.#timeline.reached),
      },
      ...this.#view.commands,
      pictureCommand(() => ({ ...this.#recording, position: this.position }), this.#view),
      this.#leave,
    ];
  }

  get position(): Position {
    return this.#timeline.position;
  }

  get job(): Job | undefined {
    const isBusy = this.#isPlaying || !this.#timeline.isSettled;
    return isBusy ? { key: this.#jobKey, run: () => this.#playOn() } : undefined;
  }

  start(): Reply {
    if (!this.#resumes) return this.#beginning;
    this.#pauseAt(Infinity);
    return this.#takeOver(this.#timeline.keys.length);
  }

  /** The player took over, and has now left. */
  resume(): Reply {
    return { done: true };
  }

  handle(input: Input, viewport: Viewport): Outcome {
    if (input.type !== "mouse") return;
    const share = this.#view.barShareAt(input, viewport, this.#recording);
    if (share !== undefined) return this.#pauseAt(Math.round(share * this.#timeline.keys.length));
  }

  draw(screen: Screen, status: Status): void {
    this.#view.draw(screen, this.#timeline.picture, this.#sidebar(status));
  }

  /** Stops each ride after that many ticks, until `rideOn`. */
  limitRides(ticks: number): void {
    this.#longestRide = ticks;
  }

  rideOn(): Reply {
    return this.#pauseAt(this.#timeline.taken);
  }

  get #beginning(): Reply {
    return reporting({ kind: "replay began", level: this.#recording.level });
  }

  /** Those that have come to rest, and the one that is under way. */
  get #keysBegun(): number {
    const { ticks, reached, taken } = this.#timeline;
    return ticks > 0 ? reached + 1 : taken;
  }

  #load(index: number): Reply {
    this.#isPlaying = false; // A faulty level throws, and the last recording then stands still.
    index = (index + this.#recordings.length) % this.#recordings.length;
    const { level, keys } = this.#recording = this.#recordings[index]!();
    this.#index = index;
    // A quick look ahead drops the keys that follow the end of the game.
    this.#timeline = new Timeline(Position.of(level), keys);
    this.#pauseAt(0);
    this.#isPlaying = true;
    return this.#beginning;
  }

  #toggle(): Reply {
    const { taken, keys, isSettled } = this.#timeline;
    const plays = !this.#isPlaying;
    this.#pauseAt(plays && isSettled && taken === keys.length ? 0 : taken);
    this.#isPlaying = plays;
    return {};
  }

  #pauseAt(taken: number): Reply {
    this.#isPlaying = false;
    this.#jobKey = {};
    this.#timeline.seek(taken);
    return {};
  }

  *#playOn(): Generator<Reply | void> {
    const timeline = this.#timeline;
    if (this.#isPlaying) yield { restMs: this.#view.keyRestMs };
    while (true) {
      yield* rideOut(timeline, this.#longestRide);
      if (!this.#isPlaying || !timeline.isSettled || timeline.taken === timeline.keys.length) break;
      const left: PuzzleEvent = { kind: "replay left", position: timeline.position };
      const step = this.#step();
      yield { ...step, events: [left, ...step.events ?? []], restMs: this.#view.keyRestMs };
    }
    this.#isPlaying = false;
  }

  #step(): Reply {
    const turn = this.#timeline.step();
    if (!turn) return {};
    return {
      ...reporting({ kind: "replay stepped", number: this.#timeline.taken, turn }),
      frames: this.#view.frames([turn], (status) => this.#sidebar(status)),
      sound: turn.after?.outcome === "won" ? "win" : soundOfKey(turn),
    };
  }

  #takeOver(reached: number): Reply {
    const { keys, position } = this.#timeline;
    const { isHelp, takeOver } = this.#recording;
    // There is nothing to play at the very end, so the player gets the last key.
    const taken = reached - Number(position.isOver);
    const run = (): Reply => takeOver(keys, taken);
    if (!isHelp) return run();
    this.#pauseAt(reached);
    const text = "If you go on from a recording that is not yours, a win is marked as helped. " +
      "Yours are those that you import, or that bear your name in the settings.";
    const answers = [
      { name: "yes", keys: "y", label: "take over", run },
      { name: "no", keys: "n", label: "play without it", run: () => takeOver("", 0) },
    ];
    return { question: { title: "Take over?", text, answers, unasked: run } };
  }

  #sidebar({ table, notice }: Status): SidebarContent {
    const { keys, isSettled } = this.#timeline;
    const taken = this.#keysBegun;
    const isEnded = isSettled && taken === keys.length;
    return {
      ...this.#recording,
      notice,
      bar: { state: this.#isPlaying ? "Playing" : isEnded ? "Ended" : "Paused", keys, taken },
      activity: isSettled ? undefined : rideText(this.#timeline),
      hints: HINTS.map((names) => table.hints(...names)),
    };
  }
}
