/** The puzzle as the shell plays it: a pack of levels, with the player's progress through it. */
import { InputError } from "../../core/input_error.ts";
import { parseWholeNumber } from "../../core/parse.ts";
import { grouped, quote } from "../../core/text.ts";
import type { CommandTable } from "../../shell/commands.ts";
import type { Command, Game, GameContext, Job, Outcome, Reply } from "../../shell/scene.ts";
import type { Status, Viewport } from "../../shell/scene.ts";
import { type Kept, Shelf } from "../../storage/shelf.ts";
import type { Input } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { offerUnsavedCopy } from "./editor/unsaved_copy.ts";
import { MAX_LEVELS, type Pack } from "./formats/pack.ts";
import { Library } from "./library/library.ts";
import type { Listed } from "./library/recordings.ts";
import { recordingOf } from "./found_recording.ts";
import { Attempt } from "./play/attempt.ts";
import { KEY_COMMANDS, type LevelHost, LevelPlay } from "./play/level_play.ts";
import { Replay } from "./play/replay.ts";
import { praise, scoreRows } from "./play/standing.ts";
import { PackProgress } from "./progress/pack_progress.ts";
import { ATTEMPT_FORMAT, type AttemptState } from "./progress/records.ts";
import { difficultyName } from "./rules/level.ts";
import { Position } from "./rules/position.ts";
import type { Win } from "./rules/score.ts";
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
  readonly #library: Library;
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
      view: new LevelView(context),
      commands: () => this.#packCommands(),
      caption: (table) => this.#caption(table),
      onWin: (win, helped) => this.#recordWin(win, helped),
    };
    this.#library = new Library(context, {
      place: () => {
        const { progress, number, play: { attempt } } = this.#visit;
        return { progress, level: number, keys: attempt.keys, helped: attempt.state.helped };
      },
      goTo: (progress, number) => this.#goTo(number ?? this.#firstLevel(progress), progress),
      watch: (solutions, index) => this.#watch(solutions, index),
    });
    const progress = new PackProgress(context.store, pack);
    this.#visit = this.#visitOf(progress, level ?? this.#firstLevel(progress));
  }

  get commands(): Command[] {
    return this.#visit.play.commands;
  }

  get job(): Job | undefined {
    return this.#library.job ?? this.#visit.play.job;
  }

  start(): Outcome {
    const { plain, store } = this.#context;
    const text = [...this.#greeting().text ?? [], ...this.#library.news()];
    const reply = { text: text.length > 0 ? text : undefined };
    return plain ? reply : offerUnsavedCopy(store, reply, () => this.#edit(true));
  }

  resume(): Outcome {
    return this.#library.takeArrival();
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
    const [{ play }, library] = [this.#visit, this.#library];
    // deno-fmt-ignore
    return [
      { name: "onward", keys: play.attempt.isWon ? "enter" : "",
        run: () => library.neighbour(1) ? library.step(1) : library.browse("") },
      { name: "edit", keys: "e", help: "edit a copy", run: () => this.#edit(false) },
      { name: "previous", keys: "[", label: "level", help: "previous, next", run: () => library.step(-1) },
      { name: "next", keys: "] n", label: "level", help: "previous, next", run: () => library.step(1) },
      { name: "last", keys: "b", help: "last-played level", run: () => this.#goBack() },
      { name: "level", takes: "word",
        run: (word) => this.#goTo(parseWholeNumber("Level", word, { min: 1, max: MAX_LEVELS })) },
      ...library.commands,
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

  #goBack(): Reply {
    if (!this.#previous) throw new InputError("No other level has been played yet");
    return this.#goTo(this.#previous.number, this.#previous.progress);
  }

  #edit(restores: boolean): Reply {
    if (this.#context.plain) throw new InputError("Cannot edit: the editor needs a terminal");
    const { level } = this.#visit.play;
    return {
      open: async () =>
        (await import("./editor/mod.ts")).editCopy(this.#context, level, { restores }),
    };
  }

  #watch(solutions: readonly Listed[], index: number): Reply {
    const { progress } = this.#visit;
    const recordings = solutions.map((solution) => () =>
      recordingOf(this.#context, progress, solution, (keys, helped) => {
        if (solution.level !== this.#visit.number) this.#goTo(solution.level);
        this.takeOver(keys, helped);
        return { done: true };
      })
    );
    return {
      printed: [solutions[index]!.keys],
      open: () => new Replay(this.#context, recordings, index),
    };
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
        [table.keyOf("onward"), this.#library.neighbour(1) ? "next level" : "all levels"],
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
