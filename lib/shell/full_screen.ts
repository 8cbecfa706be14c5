/** A session on a terminal: take input, draw, save, wait. Only this keeps time. */
import type { Display } from "../terminal/display.ts";
import { type Focus, type Input, isPress, type Release } from "../terminal/keys.ts";
import { Screen } from "../terminal/screen.ts";
import {
  copyToClipboard,
  type OpenTerminal,
  type Terminal,
  type TerminalEvent,
} from "../terminal/terminal.ts";
import { Animation } from "./animation.ts";
import { Autosave } from "./autosave.ts";
import { drawWarnings } from "./banners.ts";
import { Beat } from "./beat.ts";
import { graphicsCommands } from "./graphics_command.ts";
import { rest } from "./slices.ts";
import type { Dialog, Question, Scene } from "./scene.ts";
import type { ShellContext } from "./context.ts";
import { Session } from "./session.ts";
import { Sounds } from "./sounds.ts";
import { TypeAhead } from "./type_ahead.ts";
import type { Warnings } from "./warnings.ts";

export interface FullScreenOptions {
  readonly context: ShellContext;
  readonly openTerminal: OpenTerminal;
  readonly warnings: Warnings;
  readonly display: Display;
  /** What frame durations are multiplied by; 0 skips animations. */
  timeScale(): number;
}

/** Runs a scene until it closes, and returns the exit code. The terminal is always restored. */
export function runFullScreen(scene: Scene, options: FullScreenOptions): Promise<number> {
  return new FullScreen(scene, options).run();
}

class FullScreen {
  readonly #options: FullScreenOptions;
  readonly #terminal: Terminal;
  readonly #session: Session;
  readonly #autosave: Autosave;
  readonly #inputs: { input: Input | Release | Focus; at: number }[] = [];
  readonly #typeAhead = new TypeAhead();
  readonly #animation = new Animation((frame) => {
    this.#sounds.play(frame?.sound);
    this.#wake();
  });
  readonly #beat = new Beat(() => this.#wake());
  readonly #sounds: Sounds;
  #dialogOf?: (question: Question) => Dialog;
  #loadingDialogs?: Promise<void>;
  #job?: AbortSignal;
  #nextTickAt?: number;
  #exitCode?: number;
  #crash?: { error: unknown };
  /** Something has happened since this turn of the loop began. */
  #isAwake = false;
  #endWait?: () => void;

  constructor(scene: Scene, options: FullScreenOptions) {
    this.#options = options;
    this.#session = new Session(options.context, scene, {
      viewport: () => ({ ...this.#terminal.size(), look: options.context.look() }),
      commands: () => graphicsCommands(options.display, this.#terminal, options.context.layout()),
      dialogOf: (question) =>
        this.#dialogOf?.(question) ?? this.#loadDialogs().then(() => this.#dialogOf!(question)),
      show: ({ frames, sound, copy, halts, question, dialog }) => {
        const isAsking = dialog?.halts || question && "answers" in question;
        if (halts || isAsking) this.#typeAhead.halt(performance.now());
        this.#sounds.play(sound);
        if (frames) this.#animation.play(frames, options.timeScale());
        if (copy) this.#terminal.write(copyToClipboard(copy));
      },
    });
    this.#sounds = new Sounds(options.context);
    this.#autosave = new Autosave(this.#session, options.context.store);
    this.#terminal = options.openTerminal((event) => this.#receive(event));
    options.warnings.onWarning = options.display.onChange = () => this.#wake();
  }

  async run(): Promise<number> {
    try {
      this.#session.start();
      while (true) {
        this.#isAwake = false;
        if (await this.#takeInputs() === "over") return 0;
        if (this.#crash) throw this.#crash.error;
        if (this.#exitCode !== undefined) return this.#exitCode;
        this.#tickIfDue();
        this.#followJob();
        if (this.#terminal.isReady()) this.#paint();
        this.#loadDialogs();
        this.#autosave.saveSoon();
        if (!this.#isAwake) await this.#sleep();
      }
    } finally {
      this.#animation.stop();
      this.#beat.stop();
      this.#autosave.stop();
      // No save waits for the terminal.
      const closing = this.#terminal.close();
      await this.#session.end().finally(() => Promise.all([this.#sounds.close(), closing]));
    }
  }

  /** Their code waits for the first frame, unless that has a question. */
  #loadDialogs(): Promise<void> {
    return this.#loadingDialogs ??= import("./dialogs.ts").then(({ dialogOf }) => {
      this.#dialogOf = dialogOf;
    });
  }

  #receive(event: TerminalEvent): void {
    if (event.type === "reply") return this.#options.display.takeReply(event.text);
    if (event.type === "ready") return this.#wake();
    if (event.type === "repaint") this.#options.display.forget();
    else if (event.type === "suspend") {
      this.#session.release();
      this.#beat.stop();
      this.#stopTicking();
    } else if (event.type === "stop") this.#exitCode ??= event.exitCode;
    else if (this.#exitCode === undefined) {
      this.#inputs.push({ input: event, at: performance.now() });
    }
    this.#wake();
  }

  #wake(): void {
    this.#isAwake = true;
    this.#endWait?.();
  }

  async #sleep(): Promise<void> {
    const timer = this.#nextTickAt === undefined ? undefined : setTimeout(
      () => this.#wake(),
      Math.max(0, Math.ceil(this.#nextTickAt - performance.now())),
    );
    await new Promise<void>((resolve) => this.#endWait = resolve);
    clearTimeout(timer);
  }

  /** Handles all that is waiting before anything is drawn, so a burst costs one frame. */
  async #takeInputs(): Promise<"over" | undefined> {
    const session = this.#session;
    while (true) {
      // Run from source without -q, Deno wipes part of the screen whenever it loads a module.
      await session.settled()?.then(() => this.#options.display.forget());
      const isAnimating = this.#animation.frame !== undefined;
      if (isAnimating && session.scene.finishesAnimations) return;
      if (session.isClosing && (!isAnimating || this.#inputs.length > 0)) {
        if (session.isOver) return "over";
        this.#animation.stop();
        session.closeScene();
        continue;
      }
      if (this.#inputs.length === 0) return;
      const { input, at } = this.#inputs.shift()!;
      if (input.type === "focus") session.focus(input.hasFocus);
      else if (input.type === "release") session.release(input.key);
      else if (this.#typeAhead.admits(input, at, () => session.expects(input))) this.#play(input);
    }
  }

  #play(input: Input): void {
    if (isPress(input)) {
      this.#animation.stop();
      this.#options.warnings.take();
    }
    this.#session.input(input);
  }

  /** Ticks keep to their times, but those that a stall has missed are not made up. */
  #tickIfDue(): void {
    const { tickMs } = this.#session;
    if (tickMs === undefined) return this.#stopTicking();
    const now = performance.now();
    this.#nextTickAt ??= now + tickMs;
    if (now < this.#nextTickAt) return;
    this.#nextTickAt = Math.max(this.#nextTickAt + tickMs, now + tickMs / 2);
    this.#session.tick();
    if (this.#session.tickMs === undefined) this.#wake();
  }

  #stopTicking(): void {
    const { scene } = this.#session;
    if (this.#nextTickAt !== undefined && scene.tickMs !== undefined) scene.pause?.();
    this.#nextTickAt = undefined;
  }

  #followJob(): void {
    const { job } = this.#session;
    if (job === this.#job) return;
    this.#job = job;
    if (!job) return;
    this.#takeSteps(job).catch((error) => {
      this.#crash = { error };
      this.#wake();
    });
  }

  /** Frames play, and keys come in, between the steps. */
  async #takeSteps(job: AbortSignal): Promise<void> {
    for (let restMs = 0; this.#session.job === job; this.#wake()) {
      await this.#animation.finished;
      await rest(restMs, job);
      if (this.#session.job === job) restMs = await this.#session.step();
    }
  }

  /** Where the mouse would hold up Esc, it is used only while `q` can stand in for that. */
  #wantsMouse(): boolean {
    const { scene, dialog } = this.#session;
    if (!scene.usesMouse || !this.#options.display.mouseHoldsEscape) {
      return scene.usesMouse ?? false;
    }
    const table = this.#session.tableOf(dialog ?? scene);
    return table.forKey("q") !== undefined && table.forKey("q") === table.forKey("escape");
  }

  #paint(): void {
    const look = { ...this.#options.context.look(), beat: this.#beat.count };
    const screen = Screen.blank(this.#terminal.size(), look);
    this.#session.draw(screen, this.#animation.frame);
    drawWarnings(screen, this.#options.warnings.unread);
    const { graphics } = screen.look;
    const character = graphics?.hasPixelMouse ? graphics.cell : undefined;
    this.#terminal.reportMouse(this.#wantsMouse(), character);
    const { reports } = this.#session;
    if (!reports.releases) this.#session.release();
    const moves = !!screen.picture.moves && this.#options.timeScale() > 0;
    this.#terminal.report({ ...reports, focus: reports.focus || moves });
    this.#options.display.show(this.#terminal, screen);
    if (moves && this.#session.hasFocus) this.#beat.follow(this.#terminal);
    else this.#beat.stop();
    if (!this.#animation.frame) this.#typeAhead.drawn(() => this.#terminal.caughtUp());
  }
}
