/** The puzzle as the shell plays it: a pack of levels, with the player's progress through it. */
import { InputError } from "../../core/input_error.ts";
import { parseWholeNumber } from "../../core/parse.ts";
import { grouped, quote } from "../../core/text.ts";
import { pageReply } from "../../shell/dialogs.ts";
import type { GameContext, Notice, Play, Reply } from "../../shell/scene.ts";
import { boundCommand } from "../../shell/key_bindings.ts";
import { expandHome } from "../../storage/paths.ts";
import type { Input } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { unsavedCopyOffer } from "./editor/unsaved_copy.ts";
import { MAX_LEVELS, type Pack } from "./formats/pack.ts";
import { matchingLevels } from "./packs/level_filter.ts";
import { openPack } from "./packs/pack_files.ts";
import { askForPack, exportReply } from "./play/file_dialogs.ts";
import { commandsInLine, PACK_KEYS, splitCommand } from "./play/keys.ts";
import { type LevelHost, LevelPlay } from "./play/level_play.ts";
import { Replay } from "./play/replay.ts";
import { praise, scoreRows } from "./play/standing.ts";
import { KeptAttempt } from "./progress/kept_attempt.ts";
import { PackProgress } from "./progress/pack_progress.ts";
import { difficultyName } from "./rules/level.ts";
import { Browser } from "./view/browser.ts";
import { helpDialog, PACK_HELP, PLAIN_HELP } from "./view/help.ts";
import type { Surroundings } from "./view/panel.ts";
import { Stage } from "./view/stage.ts";
import { describePosition } from "./wording.ts";

export { Replay, type Showing } from "./play/replay.ts";
export { scoreRows } from "./play/standing.ts";

export interface PuzzleOptions {
  /** By default the one that was played last. */
  readonly level?: number;
  /** Whether stored attempts go on, and the last level played is looked for. */
  readonly resume: boolean;
}

const HINTS: Surroundings["hints"] = [
  [["←↑↓→", "drive"], ["Space", "fire"], ["u", "undo"], ["r", "restart"], ["h", "hint"], [
    "t",
    "lines of fire",
  ]],
  [["i", "next move"], ["p", "show me"], ["[ ]", "level"], ["l", "all levels"], ["?", "help"], [
    "Esc",
    "leave",
  ]],
];

/** The level that is being played. */
interface Visit {
  readonly progress: PackProgress;
  readonly number: number;
  readonly play: LevelPlay;
  readonly kept: KeptAttempt;
}

export class PuzzlePlay implements Play {
  readonly usesMouse = true;
  readonly #context: GameContext;
  readonly #resumes: boolean;
  readonly #host: LevelHost;
  /** By level id. */
  readonly #attempts = new Map<string, KeptAttempt>();
  #visit: Visit;
  #previous?: Pick<Visit, "progress" | "number">;
  #isPlaceStored = false;

  constructor(context: GameContext, pack: Pack, { level, resume }: PuzzleOptions) {
    this.#context = context;
    this.#resumes = resume;
    this.#host = {
      context,
      stage: new Stage(context.settings),
      surroundings: () => this.#surroundings(),
      onWin: (keys, helped) => this.#recordWin(keys, helped),
    };
    const progress = new PackProgress(context.store, pack);
    this.#visit = this.#visitOf(progress, level ?? this.#firstLevel(progress));
  }

  start(): Reply {
    const { plain, store } = this.#context;
    return { ...this.#greeting(), dialog: plain ? undefined : unsavedCopyOffer(store, "recover") };
  }

  commandFor(input: Input): string | undefined {
    const { play } = this.#visit;
    const goesOn = input.type === "key" && input.key === "enter" && play.position.outcome === "won";
    return play.commandFor(input) ?? (goesOn ? "onward" : boundCommand(PACK_KEYS, input));
  }

  commandsIn(line: string): string[] {
    return commandsInLine(line);
  }

  run(command: string): Reply {
    return this.#visit.play.run(command) ?? this.#runPackCommand(...splitCommand(command));
  }

  draw(screen: Screen, notice?: Notice): void {
    this.#visit.play.draw(screen, notice);
  }

  describe(): string[] {
    return describePosition(this.#visit.play.position);
  }

  save(): void {
    const { kept, play, progress, number } = this.#visit;
    kept.keep(play);
    if (!this.#isPlaceStored) progress.rememberPlace(number);
    this.#isPlaceStored = true;
  }

  /** Goes on from part of a recording. */
  takeOver(keys: string, helped: boolean): void {
    this.#visit.play.takeOver(keys, helped);
  }

  #runPackCommand(word: string, argument: string): Reply {
    const context = this.#context;
    const { progress, number, play } = this.#visit;
    switch (word) {
      case "onward":
        return progress.pack.has(number + 1) ? this.#goTo(number + 1) : this.#browse("");
      case "next":
        if (!progress.pack.has(number + 1)) throw new InputError("This is the last level");
        return this.#goTo(number + 1);
      case "previous":
        if (number === 1) throw new InputError("This is the first level");
        return this.#goTo(number - 1);
      case "level":
        return this.#goTo(parseWholeNumber("Level", argument, { min: 1, max: MAX_LEVELS }));
      case "last":
        if (!this.#previous) throw new InputError("No other level has been played yet");
        return this.#goTo(this.#previous.number, this.#previous.progress);
      case "levels":
        return this.#browse(argument);
      case "watch":
        return this.#watchBest();
      case "export":
      case "export-replacing":
        return exportReply(context, progress, argument, word === "export-replacing");
      case "open":
        return argument === "" ? askForPack(context) : { task: () => this.#open(argument) };
      case "edit":
      case "recover":
        if (context.plain) throw new InputError("Cannot edit: the editor needs a terminal");
        return {
          open: async () =>
            (await import("./editor/mod.ts")).editCopy(context, play.level, {
              restores: word === "recover",
            }),
        };
      case "help":
        return {
          ...pageReply("LaserTank", PLAIN_HELP),
          dialog: helpDialog(PACK_HELP, this.#host.stage.view),
        };
      case "quit":
        return { done: true };
    }
    throw new InputError(`Unknown command ${quote(word)}: use U D L R F, or help for the rest`);
  }

  #greeting(): Reply {
    const lines = this.#context.plain ? [this.#title()] : [];
    if (this.#visit.kept.resumed?.taken) lines.push("Going on where you left off.");
    return lines.length > 0 ? { text: lines } : {};
  }

  #firstLevel(progress: PackProgress): number {
    return this.#resumes ? progress.levelToResume() : 1;
  }

  #visitOf(progress: PackProgress, number: number): Visit {
    const { pack } = progress;
    const level = pack.level(number);
    const id = progress.id(number);
    const kept = this.#attempts.get(id) ?? new KeptAttempt(this.#context, id, this.#resumes);
    this.#attempts.set(id, kept);
    const play = new LevelPlay(this.#host, level, kept.resumed);
    // The hint of a chapter's first level is the lesson on its new piece.
    if (level.chapter !== undefined && level.chapter !== chapterOf(pack, number - 1)) {
      play.offerHint();
    }
    return { progress, number, play, kept };
  }

  #goTo(number: number, progress: PackProgress = this.#visit.progress): Reply {
    this.save();
    const left = this.#visit;
    this.#visit = this.#visitOf(progress, number);
    if (progress !== left.progress || number !== left.number) this.#previous = left;
    this.#isPlaceStored = false;
    return this.#greeting();
  }

  async *#open(path: string): AsyncGenerator<Reply> {
    const progress = new PackProgress(this.#context.store, await openPack(expandHome(path)));
    yield this.#goTo(this.#firstLevel(progress), progress);
  }

  #browse(search: string): Reply {
    const { progress, number } = this.#visit;
    if (!this.#context.plain) {
      return { dialog: new Browser(progress, this.#context.settings, number) };
    }
    const text = matchingLevels(progress.pack, search).map((level) =>
      `${level} ${progress.pack.summary(level).name}${progress.isSolved(level) ? " (solved)" : ""}`
    );
    return { text: text.length > 0 ? text : ["No level matches."] };
  }

  #watchBest(): Reply {
    const { progress, number, play } = this.#visit;
    const { own, helped } = progress.wins(number);
    const win = own ?? helped;
    if (!win) throw new InputError("There is no recording yet: win this level first");
    if (this.#context.plain) return { text: [win.keys] };
    const takeOver = (keys: string): Reply => {
      play.takeOver(keys, win === helped);
      return { done: true };
    };
    const { scores } = this.#surroundings();
    const heading = `Your best win of level ${number}${win === helped ? ", with help" : ""}`;
    const showing = { heading, level: play.level, keys: win.keys, scores, takeOver };
    return {
      open: () => Promise.resolve(new Replay(this.#context, { count: 1, showing: () => showing })),
    };
  }

  #recordWin(keys: string, helped: boolean): string[] {
    const { progress, number, play: { level, position: { moves, shots } } } = this.#visit;
    const win = { moves, shots, keys };
    const words = helped
      ? ["It is marked as won with help."]
      : praise(progress, number, win, level.par);
    progress.recordWin(number, win, helped ? "helped" : "own");
    return words;
  }

  #title(): string {
    const { progress, number, play: { level } } = this.#visit;
    const author = level.author && `, by ${level.author}`;
    return `Level ${number} of ${progress.pack.count}: ${level.name}${author} ` +
      `(${difficultyName(level.difficulty)})`;
  }

  #surroundings(): Surroundings {
    const { progress, number, play: { level } } = this.#visit;
    const { pack, name } = progress;
    return {
      heading: `Level ${grouped(number)} of ${grouped(pack.count)} · ${level.chapter ?? name}`,
      scores: scoreRows(progress, number, level.par),
      afterWin: [["Enter", pack.has(number + 1) ? "next level" : "all levels"], ["r", "again"], [
        "y",
        "watch",
      ]],
      hints: HINTS,
    };
  }
}

/** Nothing for a level that is missing or faulty. */
function chapterOf(pack: Pack, number: number): string | undefined {
  try {
    return pack.level(number).chapter;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
