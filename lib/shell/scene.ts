/** What a game gives the shell, and what it gets. */
import type { Size } from "../core/grid.ts";
import type { Sound } from "../sound/effects.ts";
import type { Store } from "../storage/store.ts";
import type { Input } from "../terminal/keys.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Look } from "../terminal/style.ts";
import type { CommandTable } from "./commands.ts";
import type { PageLine, Question } from "./questions.ts";
import type { Settings } from "./settings.ts";

/** One thing that a player can do. Keys, hints, help and plain mode's words all come from these. */
export interface Command {
  /** Also its word in plain mode. */
  readonly name: string;
  /** Key names with spaces between them, the usual one first: `"u backspace"`. */
  readonly keys?: string;
  /** With the setting for the original LaserTank's keys, these come first, and are no other's. */
  readonly originalKeys?: string;
  /** For the hints. Neighbours with one label share a hint. */
  readonly label?: string;
  /** For the help page. Neighbours with one text share a row. */
  readonly help?: string;
  /** Begins a section of the help page. */
  readonly heading?: string;
  /** What it takes after its name in plain mode. From a key, it gets an empty argument. */
  readonly takes?: "word" | "line";
  /** On bad input, throws an `InputError` and changes nothing. */
  run(argument: string): Outcome;
}

/** A reply replaces the notice and closes a dialog, while nothing leaves both. Input waits for it. */
export type Outcome = Reply | void | Promise<Reply | void>;

/** All that a layout may depend on, so that a click finds what was drawn. A `Screen` is one. */
export interface Viewport extends Size {
  readonly look: Look;
}

/** Something that takes input and is drawn. Only `run`, `handle`, `tick` and a job change it. */
export interface View {
  /** What can be done now. It may be a getter. */
  readonly commands: readonly Command[];
  /** Otherwise a capital with no meaning of its own acts as its small letter, and digits steer. */
  readonly isCaseSensitive?: boolean;
  /** Gets the input that is no command's key: clicks, pastes, typed text. */
  handle?(input: Input, viewport: Viewport): Outcome;
  /** Draws everything, and stores nothing. */
  draw(screen: Screen, status: Status): void;
}

/** Drawn over a scene, and takes all input until it replies. */
export interface Dialog extends View {
  /** A refusal leaves it open, and is its notice rather than the scene's. */
  readonly showsRefusals?: boolean;
}

/** Anything that fills the terminal. The shell adds the commands `sound`, `help` and `quit`. */
export interface Scene extends View {
  /** The help page, which has the keys between `about` and `more`. */
  readonly help?: { title: string; about: readonly PageLine[]; more?: readonly PageLine[] };
  /** The smallest window that it can be drawn in: 80 x 24 unless stated. */
  readonly minimumSize?: Size;
  readonly usesMouse?: boolean;
  /** Keys wait for an animation to finish. Otherwise the next key cuts it short. */
  readonly finishesAnimations?: boolean;
  /** What should be running in the background now. It is asked for after every change. */
  readonly job?: Job;
  /** The time between calls of `tick`, for as long as it is set. Plain mode ticks once a command. */
  readonly tickMs?: number;

  start?(): Outcome;
  /** Called when a scene that this one opened has closed. */
  resume?(): Outcome;
  tick?(): Reply | void;
  /** Called when a dialog, a small window or Ctrl-Z has stopped the ticks. */
  pause?(): void;
  /** Stores what must survive a kill. Called soon after any change, and on every way out. */
  save?(): void;
  /** What stays on the terminal after the program ends. */
  lastPicture?(look: Look): Screen | undefined;
}

/** A scene that can also be played as plain text. */
export interface Game extends Scene {
  /** The position, printed at the start and after each command. */
  describe(): string[];
  /** Printed before a line is read. */
  prompt?(): string;
  /** The commands that a word stands for. By default it is a name, or else a run of keys. */
  spell?(word: string, table: CommandTable, startsLine: boolean): Iterable<string>;
  /** What to say of a word that is no command. */
  unknown?(word: string): string;
  /** Takes each line whole, for a game with a language of its own. */
  enter?(line: string): Outcome;
}

/** What a command, a tick or a step of a job led to. */
export interface Reply {
  /** What happened, complete without the picture. It becomes the notice, or is printed. */
  readonly text?: readonly string[];
  /** What plain mode prints, where that is not `text` or the question. */
  readonly printed?: readonly string[];
  /** Decoration: the turn is already over, and frames may be skipped. Make them lazily. */
  readonly frames?: Iterable<Frame>;
  readonly sound?: Sound;
  /** ASCII text for the clipboard. Not every terminal takes it, so show it too. */
  readonly copy?: string;
  readonly question?: Question;
  /** For what no question can show. On a screen it stands in for `question`. */
  readonly dialog?: Dialog;
  /** Opens another scene on top of this one, if there is a screen. */
  readonly open?: () => Scene | Promise<Scene>;
  /**
   * Keys that are already on their way must not follow this, as after a death. They are dropped, and
   * so is the rest of a line in plain mode. On a screen, a choice question does the same.
   */
  readonly halts?: boolean;
  /** The scene closes, once its frames have played. */
  readonly done?: boolean;
  /** How long a job rests after this step, with or without animation. */
  readonly restMs?: number;
}

/** Background work. It starts once any frames have played, and plain mode runs it to its end. */
export interface Job {
  /** It starts when this changes, and is aborted when it changes again: no stale step lands. */
  readonly key: unknown;
  run(signal: AbortSignal): AsyncIterator<Reply> | Iterator<Reply>;
}

export interface Frame {
  readonly ms: number;
  readonly sound?: Sound;
  draw(screen: Screen, status: Status): void;
}

/** What the shell knows and a view draws. */
export interface Status {
  readonly table: CommandTable;
  /** For a dialog, the table of the scene under it. */
  readonly sceneTable?: CommandTable;
  /** The outcome of the last command. */
  readonly notice?: Notice;
}

export interface Notice {
  readonly text: string;
  readonly isError: boolean;
}

/** What a game is given when it opens. */
export interface GameContext {
  readonly store: Store;
  readonly settings: Settings;
  /** There is no screen. */
  readonly plain: boolean;
  /** Plain mode's lines come from a terminal, and so from a person. */
  readonly isTyped?: boolean;
  /** What the terminal shows now. It changes with the settings, and once pixels are found. */
  look(): Look;
  /** A seed for a game that was given none. */
  newSeed(): number;
}
