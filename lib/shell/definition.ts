/** What a game gives the platform, in its `mod.ts`, and what it gets. */
import type { RecordFormat } from "../storage/record_format.ts";
import type { Store } from "../storage/store.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Look } from "../terminal/style.ts";
import type { Arguments, Flag } from "./arguments.ts";
import type { GameInHand, KeepRule, Wanted } from "./keeping.ts";
import type { KeyLayout } from "./layouts.ts";
import type { Scene, Transcript } from "./scene.ts";
import type { GameSetting, Settings } from "./settings.ts";

/** What help and completions are made from. */
export interface Manual {
  /** One line, for the list of commands. */
  readonly summary: string;
  /** Each way to call it, without the program's name: `levels PACK [options]`. */
  readonly usage: readonly string[];
  /** Paragraphs, which help wraps. */
  readonly about: readonly string[];
  /** For a game, the shell adds those of the screen and of plain mode. */
  readonly flags: readonly Flag[];
  /** Without the program's name. */
  readonly examples: readonly string[];
}

/** A command that prints and ends. */
export interface Subcommand extends Manual {
  /** Returns the exit code. An `InputError` exits with 2, and a `WriteError` with 1. */
  run(args: Arguments): number | Promise<number>;
}

/** Anything that is played: a game, a mode of one, an editor. Import its code only when it starts. */
export interface Game<Options = unknown, Played extends Scene = Scene> extends Manual {
  readonly aliases?: readonly string[];
  readonly card?: Card;
  readonly settings?: readonly GameSetting[];
  /** The files that are its own, by extension. */
  readonly fileKinds?: Readonly<Record<string, FileKind>>;
  /** A folder that is named alone is for this game. */
  readonly opensFolders?: boolean;
  /** By name. Each is loaded only when it is chosen. */
  readonly subcommands?: Readonly<Record<string, LoadDefinition>>;
  /** All that it stores. */
  formats?(): Promise<readonly RecordFormat<unknown>[]>;
  /** Whether a line that names no command is for this game: surely, or if it is no other's. */
  claims?(operands: readonly string[]): "surely" | "otherwise" | undefined;
  /** Whether the player's name may hold this character. */
  allowsInName?(character: string): boolean;

  /** For a flag such as `--auto`, which prints and ends. Returns nothing if the game is to be played. */
  runInstead?(args: Arguments): Promise<number> | undefined;
  /** Reads its operands and flags, and touches nothing. Throws an `InputError` if it refuses. */
  options(args: Arguments): Options | Promise<Options>;
  start(context: GameContext, options: Options): Played | Promise<Played>;
  /** Its plain mode. Without one, it needs a terminal. */
  transcript?(scene: Played): Transcript | Promise<Transcript>;
}

export type Definition = Game | Subcommand;
export type LoadDefinition = () => Promise<{ definition: Definition }>;

export function isGame(definition: Definition): definition is Game {
  return "start" in definition;
}

export interface FileKind {
  /** Such as `a puzzle recording`. */
  readonly name: string;
  /** What to do with one, for when it is given in the place of another. */
  readonly advice: string;
  /** The command that gets one that is named alone. By default, the game. */
  readonly command?: string;
}

/** A game's place in a menu. */
export interface Card {
  readonly title: string;
  /** What it is, in at most 34 characters. */
  readonly blurb: string;
  /** Reads what is stored. Called again whenever the player comes back to the menu. */
  overview(context: GameContext): Overview | Promise<Overview>;
  open(context: GameContext): Scene | Promise<Scene>;
}

export interface Overview {
  /** One short line; empty before any play. */
  readonly progress: string;
  /** Draws in the middle of a region of at least 38 x 18. */
  drawPreview(screen: Screen): void;
}

/** What a game is given when it starts. Nothing in it tells whether there is a screen. */
export interface GameContext {
  readonly store: Store;
  readonly settings: Settings;
  /** Whether `keep` looks for a game in progress. */
  readonly resumes: boolean;
  /** What the terminal shows now. It changes with the settings, and once pixels are found. */
  look(): Look;
  /** Where the player's keys are. */
  layout(): KeyLayout;
  /** First that of `--seed`, and then seeds that follow from it, so that a script repeats. */
  newSeed(): number;
  /** Resumes a game or begins one, by the one rule for that, and from then on saves it. */
  keep<T>(rule: KeepRule<T>): GameInHand<T>;
  /** The game that would be resumed, for a card to tell of. */
  inProgress<T>(wanted: Wanted<T>): T | undefined;
  /** The key of a record in which a script must not move the screen's place, and then the screen's. */
  ownKeys(screenKey: string): readonly string[];
  /** Loads every game, for their settings. */
  allGames(): Promise<readonly Game[]>;
  /** Starts a game as the menu does, to `open` it. */
  start<Options, Played extends Scene>(
    game: Game<Options, Played>,
    options: Options,
  ): Promise<Played>;
}
