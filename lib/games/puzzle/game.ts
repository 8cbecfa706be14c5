/** The puzzle as the shell plays it: a pack of levels, with the player's progress through it. */
import { InputError } from "../../core/input_error.ts";
import { parseWholeNumber } from "../../core/parse.ts";
import { grouped, quote } from "../../core/text.ts";
import type { CommandTable } from "../../shell/commands.ts";
import type { Command, Game, GameContext, Job, Outcome, Reply } from "../../shell/scene.ts";
import type { Status, Viewport } from "../../shell/scene.ts";
import { expandHome } from "../../storage/paths.ts";
import { type Kept, Shelf } from "../../storage/shelf.ts";
import type { Input } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { unsavedCopyOffer } from "./editor/unsaved_copy.ts";
import { MAX_LEVELS, type Pack } from "./formats/pack.ts";
import { matchingLevels } from "./packs/level_filter.ts";
import { openPack } from "./packs/pack_files.ts";
import { pathQuestion } from "./path_question.ts";
import { Attempt } from "./play/attempt.ts";
import { exportReply } from "./play/file_questions.ts";
import { KEY_COMMANDS, type LevelHost, LevelPlay } from "./play/level_play.ts";
import { Replay } from "./play/replay.ts";
import { praise, scoreRows } from "./play/standing.ts";
import { PackProgress } from "./progress/pack_progress.ts";
import { ATTEMPT_FORMAT, type AttemptState } from "./progress/records.ts";
import { difficultyName } from "./rules/level.ts";
import { Position } from "./rules/position.ts";
import type { Win } from "./rules/score.ts";
import { Browser } from "./view/browser.ts";
import { LevelView } from "./view/level_view.ts";
import type { Caption } from "./view/sidebar.ts";
import { describePosition } from "./wording.ts";

export interface PuzzleOptions {
  /** By default the one that was played last. */
  readonly level?: number;
  /** Whether stored attempts go on, and the last level played is looked for. */
  readonly resume: boolean;
}

/** The level that is being played. */
interface Visit {
  readonly progress: PackProgress;
  readonly number: number;
  readonly play: LevelPlay;
  readonly kept: Kept<AttemptState>;
}

export class PuzzleGame implements Game {
  readonly usesMouse = true;
  readonly #context: GameContext;
  readonly #resumes: boolean;
  readonly #host: LevelHost;
  /** The latest to each level, by its id. */
  readonly #visits = new Map<string, Visit>();
  #visit: Visit;
  #previous?: Visit;
  #isPlaceStored = false;

  constructor(context: GameContext, pack: Pack, { level, resume }: PuzzleOptions) {
    this.#context = context;
    this.#resumes = resume;
    this.#host = {
      context,
      view: new LevelView(context.settings),
      commands: () => this.#packCommands(),
      caption: (table) => this.#caption(table),
      onWin: (win, helped) => this.#recordWin(win, helped),
    };
    const progress = new PackProgress(context.store, pack);
    this.#visit = this.#visitOf(progress, level ?? this.#firstLevel(progress));
  }

  get commands(): Command[] {
    return this.#visit.play.commands;
  }

  get job(): Job | undefined {
    return this.#visit.play.job;
  }

  start(): Reply {
    const { plain, store } = this.#context;
    const question = plain ? undefined : unsavedCopyOffer(store, () => this.#edit(true));
    return { ...this.#greeting(), question };
  }

  handle(input: Input, viewport: Viewport): Outcome {
    return this.#visit.play.handle(input, viewport);
  }

  /** Plain mode has the letters of recordings, rather than the keyboard's. */
  spell(word: string): string[] {
    if (!/^[udlrf]+$/i.test(word)) return [word === "?" ? "help" : word.toLowerCase()];
    return Array.from(word.toUpperCase(), (letter) => KEY_COMMANDS[letter]!);
  }

  unknown(word: string): string {
    return `Unknown command ${quote(word)}: use U D L R F, or help for the rest`;
  }

  draw(screen: Screen, status: Status): void {
    this.#visit.play.draw(screen, status);
  }

  describe(): string[] {
    return describePosition(this.#visit.play.attempt.position);
  }

  /** A won level starts afresh next time: its recording is kept among the wins. */
  save(): void {
    const { kept, play: { attempt }, progress, number } = this.#visit;
    if (ATTEMPT_FORMAT.isInProgress(attempt.state)) kept.value = attempt.state;
    if (attempt.isWon) kept.discard();
    else kept.save();
    if (!this.#isPlaceStored) progress.rememberPlace(number);
    this.#isPlaceStored = true;
  }

  /** Goes on from part of a recording. */
  takeOver(keys: string, helped: boolean): void {
    this.#visit.play.attempt.takeOver(keys, helped);
  }

  #packCommands(): Command[] {
    const { progress, number, play } = this.#visit;
    // deno-fmt-ignore
    return [
      { name: "onward", keys: play.attempt.isWon ? "enter" : "",
        run: () => progress.pack.has(number + 1) ? this.#goTo(number + 1) : this.#browse("") },
      { name: "edit", keys: "e", help: "edit a copy", run: () => this.#edit(false) },
      { name: "previous", keys: "[", label: "level", help: "previous, next", run: () => this.#step(-1) },
      { name: "next", keys: "] n", label: "level", help: "previous, next", run: () => this.#step(1) },
      { name: "last", keys: "b", help: "last-played level", run: () => this.#goBack() },
      { name: "level", takes: "word",
        run: (word) => this.#goTo(parseWholeNumber("Level", word, { min: 1, max: MAX_LEVELS })) },
      { name: "levels", keys: "l", label: "all levels", help: "list of levels", takes: "line",
        run: (search) => this.#browse(search) },
      { name: "open", keys: "o", help: "open another pack", takes: "line", run: (path) => this.#open(path) },
      { name: "watch", keys: "y", help: "watch your best", run: () => this.#watchBest() },
      { name: "export", keys: "x", help: "export your bests", takes: "line",
        run: (folder) => exportReply(this.#context, progress, folder) },
    ];
  }

  #greeting(): Reply {
    const lines = this.#context.plain ? [this.#title()] : [];
    if (this.#visit.play.attempt.taken > 0) lines.push("Going on where you left off.");
    return lines.length > 0 ? { text: lines } : {};
  }

  #firstLevel(progress: PackProgress): number {
    return this.#resumes ? progress.levelToResume() : 1;
  }

  #visitOf(progress: PackProgress, number: number): Visit {
    const level = progress.pack.level(number);
    const id = progress.id(number);
    const earlier = this.#visits.get(id);
    const kept = earlier?.kept ?? this.#keptAt(id);
    const attempt = earlier && !earlier.play.attempt.isWon
      ? earlier.play.attempt
      : new Attempt(Position.of(level), !earlier && this.#resumes ? kept.value : undefined);
    const visit = { progress, number, kept, play: new LevelPlay(this.#host, level, attempt) };
    // The hint of a chapter's first level is the lesson on its new piece.
    if (level.chapter !== undefined && level.chapter !== chapterOf(progress.pack, number - 1)) {
      visit.play.offerHint();
    }
    this.#visits.set(id, visit);
    return visit;
  }

  /** A level has one attempt a mode, so a script that starts afresh replaces the last script's. */
  #keptAt(id: string): Kept<AttemptState> {
    const shelf = new Shelf(this.#context, ATTEMPT_FORMAT, id);
    const found = shelf.resume();
    const isOurs = found && (this.#resumes || found.group.endsWith(shelf.mode));
    return isOurs ? found : shelf.begin({ steps: "", taken: 0, helped: false });
  }

  #goTo(number: number, progress: PackProgress = this.#visit.progress): Reply {
    this.save();
    const left = this.#visit;
    this.#visit = this.#visitOf(progress, number);
    if (progress !== left.progress || number !== left.number) this.#previous = left;
    this.#isPlaceStored = false;
    return this.#greeting();
  }

  #step(by: 1 | -1): Reply {
    const { progress, number } = this.#visit;
    if (progress.pack.has(number + by)) return this.#goTo(number + by);
    throw new InputError(`This is the ${by > 0 ? "last" : "first"} level`);
  }

  #goBack(): Reply {
    if (!this.#previous) throw new InputError("No other level has been played yet");
    return this.#goTo(this.#previous.number, this.#previous.progress);
  }

  #open(path: string): Outcome {
    const accept = async (path: string): Promise<Reply> => {
      const progress = new PackProgress(this.#context.store, await openPack(expandHome(path)));
      return this.#goTo(this.#firstLevel(progress), progress);
    };
    if (path !== "") return accept(path);
    const text = "The path of a .lvl or .ltp file, or builtin. Tab completes it.";
    return { question: pathQuestion({ title: "Open a pack", text, accept }) };
  }

  #edit(restores: boolean): Reply {
    if (this.#context.plain) throw new InputError("Cannot edit: the editor needs a terminal");
    const { level } = this.#visit.play;
    return {
      open: async () =>
        (await import("./editor/mod.ts")).editCopy(this.#context, level, { restores }),
    };
  }

  #browse(search: string): Reply {
    const { progress, number } = this.#visit;
    const { plain, settings } = this.#context;
    if (!plain) return { dialog: new Browser(progress, settings, number, (to) => this.#goTo(to)) };
    const text = matchingLevels(progress.pack, search).map((level) =>
      `${level} ${progress.pack.summary(level).name}${progress.isSolved(level) ? " (solved)" : ""}`
    );
    return { text: text.length > 0 ? text : ["No level matches."] };
  }

  #watchBest(): Reply {
    const { progress, number, play: { level } } = this.#visit;
    const { own, helped } = progress.wins(number);
    const keys = (own ?? helped)?.keys;
    if (!keys) throw new InputError("There is no recording yet: win this level first");
    const takeOver = (shown: string): Reply => {
      this.takeOver(shown, !own);
      return { done: true };
    };
    const heading = `Your best win of level ${number}${own ? "" : ", with help"}`;
    const scores = scoreRows(progress, number, level.par);
    const recording = { heading, level, keys, scores, takeOver };
    return { printed: [keys], open: () => new Replay(this.#context, [() => recording]) };
  }

  #recordWin(win: Win, helped: boolean): string[] {
    const { progress, number, play: { level } } = this.#visit;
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

  #caption(table: CommandTable): Caption {
    const { progress, number, play: { level } } = this.#visit;
    const { pack, name } = progress;
    return {
      heading: `Level ${grouped(number)} of ${grouped(pack.count)} · ${level.chapter ?? name}`,
      scores: scoreRows(progress, number, level.par),
      afterWin: [
        [table.keyOf("onward"), pack.has(number + 1) ? "next level" : "all levels"],
        [table.keyOf("restart"), "again"],
        [table.keyOf("watch"), "watch"],
      ],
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
