/**
 * What a game gives the shell. Everything a player does is a command string, and a key or a click
 * is shorthand for one, so keyboard, mouse, pipe and test all take the same path.
 */
import type { Size } from "../core/grid.ts";
import type { Store } from "../storage/store.ts";
import type { Input } from "../terminal/keys.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Look } from "../terminal/style.ts";
import type { Settings } from "./settings.ts";

/** Anything that fills the terminal: a game, the editor, the menu. */
export interface Scene {
  /** The smallest window that it can be drawn in: 80 x 24 unless stated. */
  readonly minimumSize?: Size;
  readonly usesMouse?: boolean;
  /** Keys wait for an animation to finish. Otherwise the next key cuts it short. */
  readonly finishesAnimations?: boolean;

  /** Called once, before the first frame. */
  start?(): Reply;
  /** Called when a scene that this one opened has closed. */
  resume?(): Reply;
  /**
   * The command that an input stands for, if any. Cursors and half-typed lines may change here:
   * the screen is drawn again either way.
   */
  commandFor(input: Input): string | undefined;
  /** On bad input, throws an `InputError` and changes nothing. */
  run(command: string): Reply;
  /** Draws everything, on a blank screen. `notice` is the outcome of the last command. */
  draw(screen: Screen, notice?: Notice): void;
  /** Stores what must survive a kill. Called soon after any command, and on every way out. */
  save?(): void;
  /** What stays on the terminal after the program ends. */
  lastPicture?(look: Look): Screen | undefined;
}

/** A scene that can also be played as plain text. */
export interface Play extends Scene {
  /** Splits one line of input into commands. */
  commandsIn(line: string): string[];
  /** The position, printed at the start and after each command. */
  describe(): string[];
  /** Printed before a line is read. */
  prompt?(): string;
}

/** What a command, or a step of a background task, led to. */
export interface Step {
  /** What happened, complete without the picture. It is printed, or becomes the notice. */
  readonly text?: readonly string[];
  /** Decoration: the turn is already over, and frames may be skipped. Make them lazily. */
  readonly frames?: Iterable<Frame>;
  /** Shown over the scene in place of `text`, until it closes. Plain mode ignores it. */
  readonly dialog?: Dialog;
  /** How long a task rests after this step, with or without animation. */
  readonly restMs?: number;
  /** The scene closes, once its frames have played. */
  readonly done?: boolean;
}

export interface Reply extends Step {
  /**
   * Background work, started after the frames. The next command aborts it, so a stale result
   * cannot land. Plain mode runs it to its end.
   */
  readonly task?: Task;
  /** The command changed nothing that the running task depends on, so that goes on. */
  readonly keepsTask?: boolean;
  /** Opens another scene on top of this one. */
  readonly open?: () => Promise<Scene>;
}

export type Task = (signal: AbortSignal) => AsyncIterable<Step> | Iterable<Step>;

export interface Frame {
  readonly ms: number;
  /** Draws everything, on a blank screen. */
  draw(screen: Screen): void;
}

export interface Notice {
  readonly text: string;
  readonly isError: boolean;
}

/** A question or a page of text. It takes all input, and may end in a command for its scene. */
export interface Dialog {
  handle(input: Input): "stay" | "close" | { readonly command: string };
  draw(screen: Screen): void;
}

/** What a game is given when it opens. */
export interface GameContext {
  readonly store: Store;
  readonly settings: Settings;
  /** There is no screen, so nothing can be asked in a dialog. */
  readonly plain: boolean;
  /** A seed for a game that was given none. */
  newSeed(): number;
}
