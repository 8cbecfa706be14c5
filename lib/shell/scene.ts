/** What is on the screen, and what commands lead to. These types refer to each other, so they share a file. */
import type { Size } from "../core/grid.ts";
import type { Sound } from "../sound/effects.ts";
import type { Input, Key } from "../terminal/keys.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Look } from "../terminal/style.ts";
import type { LineEditorOptions } from "./line_editor.ts";

/** One thing that a player can do. Keys, hints, help and plain mode's words all come from these. */
export interface Command {
  /** Also its word in plain mode. */
  readonly name: string;
  /** Key names with spaces between them, the usual one first: `"u backspace"`. */
  readonly keys?: string;
  /** In a game with a notation, plain mode reads these letters, each with any count, and no keys. */
  readonly letter?: string;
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
  /**
   * Only where the terminal tells of keys going up: called with true after `run`, which is then not
   * repeated, and with false once the key is up or can no longer be followed.
   */
  hold?(isDown: boolean): void;
}

/** A reply replaces the notice and closes a dialog, while nothing leaves both. Input waits for it. */
export type Outcome = Reply | void | Promise<Reply | void>;

/** What a command, a tick or a step of a job led to. */
export interface Reply {
  /** What happened, complete without the picture. It becomes the notice, or is printed. */
  readonly text?: readonly string[];
  /** What happened, as the game's own data. Plain mode then prints only what the transcript tells. */
  readonly events?: readonly unknown[];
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
  /** With the setting for the original LaserTank's keys: by a command's name, the keys that it then has. */
  readonly originalKeys?: Readonly<Record<string, string>>;
  /** Gets the input that is no command's key: clicks, pastes, typed text. */
  handle?(input: Input, viewport: Viewport): Outcome;
  /** Draws everything, and stores nothing. */
  draw(screen: Screen, status: Status): void;
}

/** Drawn over a scene, and takes all input until it replies. */
export interface Dialog extends View {
  /** A refusal leaves it open, and is its notice rather than the scene's. */
  readonly showsRefusals?: boolean;
  /** It comes unasked, so keys that are already on their way are dropped. */
  readonly halts?: boolean;
}

/** The help page, which has the commands between `about` and `more`. */
export interface Help {
  readonly title: string;
  readonly about: readonly PageLine[];
  readonly more?: readonly PageLine[];
  /** Stands in for the page on a screen, for help that has pictures. */
  dialog?(): Dialog;
}

/** Anything that fills the terminal. The shell adds the commands `sound`, `settings`, `help` and `quit`. */
export interface Scene extends View {
  readonly help?: Help;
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
  /** Gets every reply before it is shown, to add what any action can lead to, such as a win. */
  conclude?(reply: Reply): Reply;
  /** Called when a dialog, a small window or Ctrl-Z has stopped the ticks. */
  pause?(): void;
  /** Called when the window loses or regains the focus, if the terminal tells. A scene starts with it. */
  focus?(hasFocus: boolean): Reply | void;
  /** Stores what is not a game in hand, or brings one up to date. Called before those are saved. */
  save?(): void;
  /** Lets go of what it has opened. Called when it closes, and on every other way out. */
  close?(): Promise<void>;
  /** What must be waited for after an ordinary end, once the terminal is given back. */
  finish?(): Promise<void> | undefined;
  /** What stays on the terminal after the program ends. */
  lastPicture?(look: Look): Screen | undefined;
}

/** A scene in words: all that plain mode prints, and all that it does otherwise than a screen. */
export interface Transcript<Event = unknown> {
  /** The position, printed at the start and after each command. */
  describe(): readonly string[];
  /** Words one of a reply's `events`. */
  tell?(event: Event): readonly string[];
  /** Printed before a line is read. */
  prompt?(): string;
  /** Each is laid over the scene's command of that name, or else is a word of plain mode alone. */
  readonly commands?: readonly (Partial<Command> & Pick<Command, "name">)[];
  /** Laid over the scene's. */
  readonly help?: Partial<Help>;
  /** Every character is a key. Otherwise a word is a command's name, or else a run of keys. */
  readonly readsOnlyKeys?: boolean;
  /** What to say of a word that is no command. */
  unknown?(word: string): string;
  /** Takes each line whole, for a game with a language of its own. */
  enter?(line: string): Outcome;
  /** In place of the scene's. */
  start?(): Outcome;
  /** After each command, in place of a tick: what a screen would leave to the clock or to Enter. */
  proceed?(): Outcome;
}

/** Background work. It starts once any frames have played, and plain mode runs it to its end. */
export interface Job {
  /** It starts when this changes, and is aborted when it changes again: no stale step lands. */
  readonly key: unknown;
  /** It only gets ready for what may come, so plain mode leaves it out. */
  readonly isOptional?: boolean;
  /** A bare `yield` is a place to pause. The shell decides when to, so yield often. */
  run(signal: AbortSignal): Steps;
}

/** Iterable, since that is all that tells the two kinds apart. */
export type Steps = AsyncIterableIterator<Reply | void> | Iterator<Reply | void>;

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

/** A view's commands in the player's layout. Where two have one name or key, the first has it. */
export interface CommandTable {
  readonly commands: readonly Command[];
  named(name: string): Command | undefined;
  forKey(key: string): Command | undefined;
  /** As `forKey`, on a keyboard: the keypad steers, and other scripts act as the keys they are on. */
  forPress(key: Key): Command | undefined;
  /** A command's usual key, as the player reads it. Of a direction, its letter. */
  keyOf(name: string): string;
  /** The hints of the commands named, in that order; or of all that have a label. */
  hints(...names: string[]): KeyHint[];
  /** For the help page: by their keys, or by their words for plain mode. */
  helpRows(by?: "keys" | "words"): PageLine[];
}

/** A key and what it does: `["u", "undo"]`. */
export type KeyHint = readonly [key: string, action: string];

/** The four things that a reply can ask, on a screen and in plain mode alike. */
export type Question =
  & {
    readonly title: string;
    /** What plain mode does in place of asking, where a script has already said enough. */
    unasked?(): Outcome;
  }
  & (ChoiceQuestion | LineQuestion | ListQuestion | PageQuestion);

/** One key answers it. Escape cancels, unless an answer has that key. */
export interface ChoiceQuestion {
  readonly text: string;
  readonly answers: readonly (Omit<Command, "run"> & Partial<Command>)[];
}

export interface LineQuestion extends LineEditorOptions {
  readonly text: string;
  /** What is asked for, such as `path`. */
  readonly noun: string;
  /** Why `initial` was refused, if it is being asked for again. */
  readonly refusal?: string;
  /** What to list below the line as it is typed. */
  matches?(line: string): readonly string[];
  /** If it refuses, the line stays to be mended. */
  accept(line: string): Outcome;
}

/** The first action is also that of a click, and of an item's number. */
export interface ListQuestion {
  readonly items: readonly string[];
  readonly selected?: number;
  readonly actions: readonly (Omit<Command, "run"> & { run(index: number): Outcome })[];
  /** What Escape leads to, besides closing it. */
  cancel?(): Outcome;
}

export interface PageQuestion {
  readonly lines: readonly PageLine[];
}

/** A paragraph, a heading, or a key with what it does. */
export type PageLine = string | { readonly heading: string } | KeyHint;
