/** The one loop behind every full screen: take input, run commands, draw, save, wait. */
import { isForUser } from "../storage/file_errors.ts";
import { renderChanges } from "../terminal/diff.ts";
import type { Input } from "../terminal/keys.ts";
import { Screen } from "../terminal/screen.ts";
import type { Look } from "../terminal/style.ts";
import type { OpenTerminal, Terminal, TerminalEvent } from "../terminal/terminal.ts";
import { Animation } from "./animation.ts";
import { Autosave } from "./autosave.ts";
import { compose } from "./compose.ts";
import type { Dialog, Notice, Reply, Scene, Step, Task } from "./game.ts";
import type { Warnings } from "./warnings.ts";

export interface FullScreenOptions {
  readonly openTerminal: OpenTerminal;
  readonly warnings: Warnings;
  /** Asked for every frame, since the settings can change. */
  look(): Look;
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
  /** The last one is in front. */
  readonly #scenes: Scene[];
  readonly #inputs: Input[] = [];
  readonly #animation = new Animation(() => this.#wake());
  readonly #autosave = new Autosave(() => this.#scenes.at(-1)?.save?.());
  #task?: AbortController;
  #dialog?: Dialog;
  #notice?: Notice;
  #closing = false;
  #shown?: Screen;
  #exitCode?: number;
  #crash?: { error: unknown };
  /** Something has happened since this turn of the loop began. */
  #isAwake = false;
  #endWait?: () => void;

  constructor(scene: Scene, options: FullScreenOptions) {
    this.#options = options;
    this.#scenes = [scene];
    this.#terminal = options.openTerminal((event) => this.#receive(event));
    options.warnings.onWarning = () => this.#wake();
  }

  get #scene(): Scene {
    return this.#scenes.at(-1)!;
  }

  async run(): Promise<number> {
    try {
      await this.#follow(() => this.#scene.start?.());
      while (true) {
        this.#isAwake = false;
        await this.#takeInputs();
        if (this.#crash) throw this.#crash.error;
        if (this.#scenes.length === 0) return 0;
        if (this.#exitCode !== undefined) return this.#exitCode;
        this.#paint();
        this.#autosave.saveSoon();
        if (!this.#isAwake) await new Promise<void>((resolve) => this.#endWait = resolve);
      }
    } finally {
      this.#task?.abort();
      this.#animation.stop();
      this.#terminal.close();
      this.#autosave.saveNow();
    }
  }

  #receive(event: TerminalEvent): void {
    if (event.type === "repaint") this.#shown = undefined;
    else if (event.type === "stop") this.#exitCode ??= event.exitCode;
    else if (this.#exitCode === undefined) this.#inputs.push(event);
    this.#wake();
  }

  #wake(): void {
    this.#isAwake = true;
    this.#endWait?.();
  }

  /** Handles all that is waiting before anything is drawn, so a burst costs one frame. */
  async #takeInputs(): Promise<void> {
    while (this.#scenes.length > 0) {
      const isAnimating = this.#animation.frame !== undefined;
      if (isAnimating && this.#scene.finishesAnimations) return;
      if (this.#closing && (!isAnimating || this.#inputs.length > 0)) {
        await this.#closeScene();
        continue;
      }
      const input = this.#inputs.shift();
      if (!input) return;
      await this.#handle(input);
    }
  }

  async #handle(input: Input): Promise<void> {
    if (input.type === "key" || input.action === "press") {
      this.#animation.stop();
      this.#options.warnings.take();
    }
    const command = this.#dialog
      ? this.#answer(this.#dialog, input)
      : this.#scene.commandFor(input);
    if (command !== undefined) await this.#follow(() => this.#scene.run(command));
  }

  #answer(dialog: Dialog, input: Input): string | undefined {
    const result = dialog.handle(input);
    this.#autosave.markChanged(); // A form may change its scene as it is typed into.
    if (result !== "stay") this.#dialog = undefined;
    return typeof result === "string" ? undefined : result.command;
  }

  /** Gets a reply from the scene, and does what it asks. */
  async #follow(ask: () => Reply | undefined): Promise<void> {
    this.#animation.stop();
    this.#notice = undefined;
    try {
      const reply = ask() ?? {};
      if (!reply.keepsTask) this.#task?.abort();
      this.#show(reply);
      if (reply.task) void this.#runTask(reply.task);
      if (reply.open) await this.#openScene(await reply.open());
    } catch (error) {
      if (!isForUser(error)) throw error;
      this.#task?.abort();
      this.#notice = { text: error.message, isError: true };
    }
  }

  #show({ text, frames, dialog, done }: Step): void {
    if (dialog) this.#dialog = dialog;
    else if (text) this.#notice = { text: text.join(" "), isError: false };
    if (frames) this.#animation.play(frames, this.#options.timeScale());
    if (done) this.#closing = true;
    this.#autosave.markChanged();
  }

  async #runTask(task: Task): Promise<void> {
    const { signal } = this.#task = new AbortController();
    try {
      if (!await this.#rest(0, signal)) return;
      for await (const step of task(signal)) {
        if (signal.aborted) return;
        this.#show(step);
        this.#wake();
        if (!await this.#rest(step.restMs ?? 0, signal)) return;
      }
    } catch (error) {
      if (signal.aborted) return;
      if (isForUser(error)) this.#notice = { text: error.message, isError: true };
      else this.#crash = { error };
    } finally {
      this.#wake();
    }
  }

  /** Lets frames play and keys in between the steps of a task. Says whether it may go on. */
  async #rest(ms: number, signal: AbortSignal): Promise<boolean> {
    await this.#animation.finished;
    if (signal.aborted) return false;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(end, ms);
      function end(): void {
        clearTimeout(timer);
        signal.removeEventListener("abort", end);
        resolve();
      }
      signal.addEventListener("abort", end);
    });
    return !signal.aborted;
  }

  async #openScene(scene: Scene): Promise<void> {
    this.#autosave.saveNow();
    this.#scenes.push(scene);
    await this.#follow(() => scene.start?.());
  }

  async #closeScene(): Promise<void> {
    this.#autosave.saveNow();
    this.#scenes.pop();
    this.#closing = false;
    this.#dialog = undefined;
    await this.#follow(() => this.#scenes.at(-1)?.resume?.());
  }

  #paint(): void {
    const screen = Screen.blank(this.#terminal.size(), this.#options.look());
    compose(screen, {
      scene: this.#scene,
      frame: this.#animation.frame,
      notice: this.#notice,
      dialog: this.#dialog,
      warnings: this.#options.warnings.unread,
    });
    this.#terminal.reportMouse(this.#scene.usesMouse ?? false);
    const changes = renderChanges(this.#shown, screen);
    if (changes !== "") this.#terminal.write(changes);
    this.#shown = screen;
  }
}
