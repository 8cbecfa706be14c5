/** The state machine behind the full screen, plain mode and the tests. It has no clock. */
import type { Size } from "../core/grid.ts";
import { InputError } from "../core/input_error.ts";
import { quote } from "../core/text.ts";
import { isForUser } from "../storage/file_errors.ts";
import { type Input, typedCharacter } from "../terminal/keys.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Reports } from "../terminal/terminal.ts";
import { drawTooSmall } from "./banners.ts";
import { commandTable, HELP, QUIT } from "./commands.ts";
import type { ShellContext } from "./context.ts";
import type {
  Command,
  CommandTable,
  Dialog,
  Frame,
  Help,
  Notice,
  Outcome,
  Question,
  Reply,
  Scene,
  Steps,
  Transcript,
  View,
  Viewport,
} from "./scene.ts";
import { settingsCommand } from "./settings_command.ts";
import { runSlice } from "./slices.ts";
import { soundCommand } from "./sounds.ts";

/** Presents a session, and keeps its time. */
export interface FrontEnd {
  /** It has one if, and only if, it has no screen. */
  readonly transcript?: Transcript;
  viewport(): Viewport;
  /** Its own, which work in any scene and leave a dialog open. */
  commands?(): readonly Command[];
  /** A promise holds the reply back, as a command's own would. */
  dialogOf(question: Question): Dialog | Promise<Dialog>;
  show(reply: Reply): void;
  showRefusal?(message: string): void;
}

interface RunningJob {
  readonly key: unknown;
  readonly controller: AbortController;
  steps?: Steps;
  isFinished?: boolean;
}

const USUAL_MINIMUM: Size = { width: 80, height: 24 };

export class Session {
  dialog?: Dialog;
  notice?: Notice;
  /** The scene is done, and waits for `closeScene`. */
  isClosing = false;
  /** Something may have changed since `save`. */
  isUnsaved = false;
  readonly #context: ShellContext;
  readonly #frontEnd: FrontEnd;
  /** The last one is in front. */
  readonly #scenes: Scene[];
  /** The commands whose keys are down, by name. */
  readonly #held = new Map<string, Command>();
  #hasFocus = true;
  #job?: RunningJob;
  #awaited?: Promise<void>;

  constructor(context: ShellContext, scene: Scene, frontEnd: FrontEnd) {
    this.#context = context;
    this.#scenes = [scene];
    this.#frontEnd = frontEnd;
  }

  get scene(): Scene {
    return this.#scenes.at(-1)!;
  }

  /** The first scene is done. */
  get isOver(): boolean {
    return this.isClosing && this.#scenes.length === 1;
  }

  /** Stands for the job that has steps left, if one has. It is aborted when that is unwanted. */
  get job(): AbortSignal | undefined {
    return this.#job?.isFinished ? undefined : this.#job?.controller.signal;
  }

  /** The time between ticks, while the scene wants them and is in full view. */
  get tickMs(): number | undefined {
    const isHidden = this.isClosing || this.dialog || !this.#fits(this.#frontEnd.viewport());
    return isHidden ? undefined : this.scene.tickMs;
  }

  get hasFocus(): boolean {
    return this.#hasFocus;
  }

  /** A key that goes up in another window is not reported, so holding needs the focus too. */
  get reports(): Reports {
    const releases = !this.dialog && this.scene.commands.some(({ hold }) => hold);
    return { releases, focus: releases || this.scene.focus !== undefined };
  }

  /** The commands of a view. A scene's end with those that the shell adds. */
  tableOf(view: View): CommandTable {
    const { isCaseSensitive, originalKeys } = view;
    const layout = this.#context.layout();
    if (view !== this.scene) return commandTable(view.commands, isCaseSensitive, layout);
    const { transcript } = this.#frontEnd;
    const commands = transcript?.commands
      ? laidOver(view.commands, transcript.commands)
      : view.commands;
    const last = [
      ...this.#frontEnd.commands?.() ?? [],
      ...transcript ? [] : [settingsCommand(this.#context), soundCommand(this.#context.settings)],
      ...this.scene.help || transcript?.help ? [this.#helpCommand()] : [],
      QUIT,
    ]
      .map((usual) => commands.find(({ name }) => name === usual.name) ?? usual);
    const own = commands.filter((command) => !last.includes(command));
    return commandTable([...own, ...last], isCaseSensitive, layout, originalKeys);
  }

  start(): void {
    const { transcript } = this.#frontEnd;
    this.perform(() => (transcript?.start ? transcript.start() : this.scene.start?.()) ?? {});
  }

  /** False for a key that is no answer to the question that is open. */
  expects(input: Input): boolean {
    const { dialog } = this;
    if (!dialog || dialog.handle) return true;
    return input.type === "key" && this.tableOf(dialog).forPress(input) !== undefined;
  }

  input(input: Input): void {
    const view = this.dialog ?? this.scene;
    if (this.dialog) this.notice = undefined;
    const command = input.type === "key" ? this.tableOf(view).forPress(input) : undefined;
    // What cannot be seen cannot be played, but it can be left.
    const isLeaving = command?.name === QUIT.name || command?.name === "cancel";
    if (!isLeaving && !this.#fits(this.#frontEnd.viewport())) return;
    if (input.type === "key") this.focus(true);
    if (input.type === "key" && input.willRelease && command?.hold) {
      if (input.isRepeat && this.#held.has(command.name)) return;
      return this.perform(() => this.#hold(command));
    }
    this.perform(() => {
      if (command) return command.run("");
      const general = input.type === "key" &&
        this.#frontEnd.commands?.().find(({ keys }) => keys === input.key);
      if (general) return Promise.resolve(general.run("")).then(() => {});
      return view.handle?.(input, this.#frontEnd.viewport()) ?? this.#noteUnused(input);
    });
  }

  /** That key has gone up. Without one, all have. */
  release(key?: string): void {
    const name = key && this.tableOf(this.scene).forPress({ type: "key", key })?.name;
    for (const command of this.#held.values()) {
      if (key && command.name !== name) continue;
      this.#held.delete(command.name);
      command.hold!(false);
    }
  }

  focus(hasFocus: boolean): void {
    if (hasFocus === this.#hasFocus) return;
    this.#hasFocus = hasFocus;
    if (!hasFocus) this.release();
    this.tick(() => this.scene.focus?.(hasFocus));
  }

  /** The one path of what a player does. If the outcome is a promise, wait for `settled`. */
  perform(action: () => Outcome): void {
    this.#update(action, (reply) => {
      this.notice = this.dialog = undefined;
      this.#apply(reply);
    });
  }

  /** For what the player has not done: it leaves the notice and the dialog unless it brings others. */
  tick(action: () => Outcome = () => this.scene.tick?.()): void {
    this.#update(action, (reply) => this.#apply(reply));
  }

  /** Takes the job's next step, and returns how long to rest after it. */
  async step(): Promise<number> {
    const job = this.#job!;
    const { signal } = job.controller;
    try {
      const steps = job.steps ??= this.scene.job!.run(signal);
      const { done, value } = await (Symbol.asyncIterator in steps
        ? steps.next()
        : runSlice(steps as Iterator<Reply | void>));
      if (signal.aborted) {
        return 0;
      }
      job.isFinished = done;
      this.tick(() =>
        done ? undefined : value
      );
      return done ? 0 : value?.restMs ?? 0;
    } catch (error) {
      job.isFinished = true;
      if (!signal.aborted) this.#refuse(error);
      return 0;
    }
  }

  /** Resolves once no reply is awaited. There is nothing to wait for if it returns nothing. */
  settled(): Promise<void> | undefined {
    return this.#awaited?.then(() => this.settled());
  }

  /** Goes back to the scene below. */
  closeScene(): void {
    this.save();
    this.#scenes.pop()!.close?.();
    this.isClosing = false;
    this.perform(() => this.scene.resume?.() ?? {});
  }

  save(): void {
    this.isUnsaved = false;
    this.scene.save?.();
    this.#context.saveGames();
  }

  /** On every way out. */
  async end(): Promise<void> {
    this.#stopJob();
    for (const scene of this.#scenes) scene.save?.();
    this.#context.saveGames();
    await Promise.all([
      this.#context.store.finish(),
      ...this.#scenes.map((scene) => scene.close?.()),
    ]);
  }

  /** A frame of an animation takes the place of the scene and its dialog. */
  draw(screen: Screen, frame?: Frame): void {
    const { scene, dialog, notice } = this;
    if (!this.#fits(screen)) return drawTooSmall(screen, scene.minimumSize ?? USUAL_MINIMUM);
    const table = this.tableOf(scene);
    if (frame) return frame.draw(screen, { table });
    scene.draw(screen, { table, notice: dialog?.showsRefusals ? undefined : notice });
    dialog?.draw(screen, { table: this.tableOf(dialog), sceneTable: table, notice });
  }

  #hold(command: Command): Outcome {
    const outcome = command.run("");
    this.#held.set(command.name, command);
    command.hold!(true);
    return outcome;
  }

  #noteUnused(input: Input): void {
    if (this.dialog) return;
    if (input.type === "paste") throw new InputError("Nothing here takes pasted text");
    if (input.type !== "key" || typedCharacter(input) === undefined) return;
    const advice = this.tableOf(this.scene).forKey(HELP.keys)
      ? `: ${HELP.keys} lists the keys`
      : "";
    throw new InputError(`Unknown key ${quote(input.key)}${advice}`);
  }

  #fits({ width, height }: Size): boolean {
    const minimum = this.scene.minimumSize ?? USUAL_MINIMUM;
    return width >= minimum.width && height >= minimum.height;
  }

  #helpCommand(): Command {
    return {
      ...HELP,
      run: () => {
        const { transcript } = this.#frontEnd;
        const { title, about, more, dialog } = { ...this.scene.help, ...transcript?.help } as Help;
        const keys = this.tableOf(this.scene).helpRows(transcript ? "words" : "keys");
        return {
          question: { title, lines: [...about, "", ...keys, ...more ? ["", ...more] : []] },
          dialog: dialog?.(),
        };
      },
    };
  }

  #update(action: () => Outcome, apply: (reply: Reply) => void): void {
    try {
      const outcome = action();
      if (outcome instanceof Promise) return this.#await(outcome, apply);
      if (outcome) apply(outcome);
    } catch (error) {
      this.#refuse(error);
    }
    this.isUnsaved = true;
    this.#matchJob();
  }

  #await(outcome: Promise<Reply | void>, apply: (reply: Reply) => void): void {
    const finish = (action: () => Outcome): void => {
      this.#awaited = undefined;
      this.#update(action, apply);
    };
    this.#awaited = outcome.then((reply) => finish(() => reply), (error) => {
      finish(() => this.#refuse(error));
    });
  }

  #apply(given: Reply): void {
    const reply = this.scene.conclude?.(given) ?? given;
    const { question } = reply;
    const hasScreen = !this.#frontEnd.transcript;
    if (question?.unasked && !hasScreen) return this.tick(question.unasked);
    const dialog = (hasScreen ? reply.dialog : undefined) ??
      (question && this.#frontEnd.dialogOf(question));
    if (!(dialog instanceof Promise)) return this.#present(reply, dialog);
    const ready = dialog.then((dialog) => ({ dialog }));
    this.#await(ready, ({ dialog }) => this.#present(reply, dialog));
  }

  #present(reply: Reply, dialog: Dialog | undefined): void {
    const { text, open, done } = reply;
    const hasScreen = !this.#frontEnd.transcript;
    if (dialog || open || done) this.release();
    if (dialog) [this.dialog, this.notice] = [dialog, undefined];
    else if (text) this.notice = { text: text.join(" "), isError: false };
    this.isClosing ||= done ?? false;
    this.#frontEnd.show(reply);
    if (open && hasScreen) this.#update(() => this.#open(open), () => this.start());
  }

  #open(open: () => Scene | Promise<Scene>): Outcome {
    this.save(); // What it opens may read that.
    const push = (scene: Scene): Reply => {
      this.#stopJob();
      this.#scenes.push(scene);
      return {};
    };
    const scene = open();
    return scene instanceof Promise ? scene.then(push) : push(scene);
  }

  #refuse(error: unknown): void {
    if (!isForUser(error)) throw error;
    if (!this.dialog?.showsRefusals) this.dialog = undefined;
    this.notice = { text: error.message, isError: true };
    this.#frontEnd.showRefusal?.(error.message);
  }

  #matchJob(): void {
    const job = this.isClosing ? undefined : this.scene.job;
    const wanted = job?.isOptional && this.#frontEnd.transcript ? undefined : job;
    if (wanted && this.#job && Object.is(wanted.key, this.#job.key)) return;
    this.#stopJob();
    if (wanted) this.#job = { key: wanted.key, controller: new AbortController() };
  }

  #stopJob(): void {
    this.#job?.controller.abort();
    // This runs the job's `finally`. What it may throw by now concerns nobody.
    Promise.resolve(this.#job?.steps?.return?.()).catch(() => {});
    this.#job = undefined;
  }
}

/** A word of plain mode alone always has its own `run`. */
function laidOver(commands: readonly Command[], words: Transcript["commands"] = []): Command[] {
  const named = (name: string) => (each: { name: string }) => each.name === name;
  return [
    ...commands.map((command) => ({ ...command, ...words.find(named(command.name)) })),
    ...words.filter(({ name, run }) => run && !commands.some(named(name))) as Command[],
  ];
}
