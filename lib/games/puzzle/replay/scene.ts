/** Watching recordings: play, pause, step either way, and take over. */
import { grouped, quote } from "../../../core/text.ts";
import { HELP } from "../../../shell/commands.ts";
import type {
  Command,
  Game,
  Job,
  Outcome,
  Question,
  Reply,
  Status,
  Viewport,
} from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import type { Input } from "../../../terminal/keys.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Level } from "../rules/level.ts";
import { Position } from "../rules/position.ts";
import { helpDialog } from "../view/help.ts";
import { LevelView } from "../view/level_view.ts";
import type { ScoreRow, SidebarContent } from "../view/sidebar.ts";
import { soundOfKey } from "../view/sounds.ts";
import { describePosition, describeTunnels } from "../wording.ts";
import { narrate } from "../play/narration.ts";
import { rideOut, rideText } from "../play/slices.ts";
import { Timeline } from "../play/timeline.ts";
import { Trial, type TrialOptions } from "../play/trial.ts";
import { askForKey } from "../play/workshop.ts";

export interface ReplayEntry {
  readonly heading: string;
  readonly level: Level;
  readonly keys: string;
  readonly scores: readonly ScoreRow[];
  /** It is not the player's own, so going on from it is help. */
  readonly isHelp?: boolean;
  /** The first `taken` of the keys have been shown. There are none for a fresh start. */
  takeOver(keys: string, taken: number): Reply;
}

const LEAP = 25;

const PLAIN_HELP: Question = {
  title: "Replay",
  lines: [
    "A recording plays to its end by itself. Then these move about in it:",
    ["step, back", "one key forward, or back"],
    ["leap, leap-back", `${LEAP} keys`],
    ["restart, end, jump N", "to the start, the end, or just after key N"],
    ["pause", "play on from here, or again from the start"],
    ["next, previous", "the other recordings"],
    ["wait, quit", "let a long ride go on, leave"],
  ],
};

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

export class Replay implements Game {
  readonly usesMouse = true;
  readonly #isPlain: boolean;
  readonly #recordings: readonly (() => ReplayEntry)[];
  readonly #view: LevelView;
  #index = 0;
  #recording!: ReplayEntry;
  #timeline!: Timeline;
  #isPlaying = true;
  /** Each command that moves the place starts the job anew. */
  #jobKey = {};

  /** Each recording is read when its turn comes. */
  constructor(context: GameContext, recordings: readonly (() => ReplayEntry)[], first = 0) {
    this.#isPlain = context.plain;
    this.#recordings = recordings;
    this.#view = new LevelView(context);
    this.#load(first);
  }

  get commands(): Command[] {
    const timeline = this.#timeline;
    const taken = this.#keysBegun;
    const leap = { label: "leap", help: `${LEAP} keys` };
    const other = { label: this.#recordings[1] && "other recordings", help: "other recordings" };
    // deno-fmt-ignore
    return [
      { name: "pause", keys: "space p", label: this.#isPlaying ? "pause" : "play", help: "play or pause",
        run: () => this.#toggle() },
      { name: "back", keys: "left a u", label: "step", help: "one key", run: () => this.#pauseAt(taken - 1) },
      { name: "step", keys: "right d", label: "step", help: "one key",
        run: () => (this.#pauseAt(taken), this.#step()) },
      { name: "leap-back", keys: "up w", ...leap, run: () => this.#pauseAt(taken - LEAP) },
      { name: "leap", keys: "down s", ...leap, run: () => this.#pauseAt(taken + LEAP) },
      { name: "restart", keys: "home r", label: "start", help: "the start", run: () => this.#pauseAt(0) },
      { name: "end", keys: "end", label: "end", help: "the end", run: () => this.#pauseAt(Infinity) },
      { name: "jump", keys: "g", label: "jump", help: "to a key by number", takes: "word",
        run: (number) => (this.#pauseAt(taken), askForKey(timeline, number, (to) => this.#pauseAt(to))) },
      { name: "wait", run: () => this.#pauseAt(timeline.taken) },
      { name: "previous", keys: "[", ...other, run: () => this.#load(this.#index - 1) },
      { name: "next", keys: "]", ...other, run: () => this.#load(this.#index + 1) },
      { name: "take-over", keys: "enter", label: "take over from here", help: "take over",
        run: () => this.#takeOver() },
      ...this.#view.commands,
      { ...HELP, run: () => (this.#pauseAt(taken), { question: PLAIN_HELP, dialog: helpDialog(this.#view) }) },
    ];
  }

  get job(): Job | undefined {
    const isBusy = this.#isPlaying || !this.#timeline.isSettled;
    return isBusy ? { key: this.#jobKey, run: () => this.#playOn() } : undefined;
  }

  start(): Reply {
    return { printed: describeTunnels(this.#recording.level) };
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

  spell(word: string): string[] {
    return [word === "?" ? "help" : word.toLowerCase()];
  }

  unknown(word: string): string {
    return `Unknown command ${quote(word)}: use step, back, restart, end, next or quit`;
  }

  draw(screen: Screen, status: Status): void {
    this.#view.draw(screen, this.#timeline.picture, this.#sidebar(status));
  }

  describe(): string[] {
    return describePosition(this.#timeline.position);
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
    return this.start();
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

  *#playOn(): Generator<Reply> {
    const timeline = this.#timeline;
    if (this.#isPlaying) yield { restMs: this.#view.keyRestMs };
    while (true) {
      yield* rideOut(timeline, this.#isPlain);
      if (!this.#isPlaying || !timeline.isSettled || timeline.taken === timeline.keys.length) break;
      // Plain mode prints the last position itself.
      const board = this.#isPlain ? this.describe() : [];
      const step = this.#step();
      yield { ...step, printed: [...board, ...step.printed ?? []], restMs: this.#view.keyRestMs };
    }
    this.#isPlaying = false;
  }

  #step(): Reply {
    const { position, keys, taken, isSettled } = this.#timeline;
    const key = keys[taken];
    if (!key || !isSettled) return {};
    this.#timeline.seek(taken + 1);
    if (this.#isPlain) return { printed: [`Key ${grouped(taken + 1)}: ${narrate(position, key)}`] };
    const frames = this.#view.frames(position, key, (status) => this.#sidebar(status));
    return {
      frames,
      sound: this.#timeline.position.outcome === "won" ? "win" : soundOfKey(position, key),
    };
  }

  #takeOver(): Reply {
    const { keys, position, reached } = this.#timeline;
    const { isHelp, takeOver } = this.#recording;
    // There is nothing to play at the very end, so the player gets the last key.
    const taken = reached - Number(position.isOver);
    if (!isHelp || this.#isPlain) return takeOver(keys, taken);
    this.#pauseAt(reached);
    const text = "If you go on from a recording that is not yours, a win is marked as helped. " +
      "Yours are those that you import, or that bear your name in the settings.";
    const answers = [
      { name: "yes", keys: "y", label: "take over", run: () => takeOver(keys, taken) },
      { name: "no", keys: "n", label: "play without it", run: () => takeOver("", 0) },
    ];
    return { question: { title: "Take over?", text, answers } };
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
          "jump",
        ),
        table.hints("take-over", "previous", "next", "help", "quit"),
      ],
    };
  }
}
