/** The puzzle as the shell plays it: a pack of levels, with the player's progress through it. */
import { InputError } from "../../core/input_error.ts";
import { parseWholeNumber } from "../../core/parse.ts";
import { grouped, quote } from "../../core/text.ts";
import type { Command, Game, Job, Outcome, Reply, Status, Viewport } from "../../shell/scene.ts";
import type { GameContext } from "../../shell/definition.ts";
import type { Input } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { offerUnsavedCopy } from "./editor/files/recovery.ts";
import { MAX_LEVELS, type Pack } from "./formats/pack.ts";
import { Library } from "./library/library.ts";
import type { Listed } from "./library/recordings.ts";
import { recordingOf } from "./found_recording.ts";
import { AttemptShelf } from "./play/attempt_shelf.ts";
import type { LevelHost } from "./play/controls.ts";
import { KEY_COMMANDS, LevelPlay } from "./play/level_play.ts";
import { Replay } from "./replay/scene.ts";
import { chapterOf, milestoneOf, praise, scoreRows } from "./play/scores.ts";
import { PackProgress } from "./progress/pack_progress.ts";
import { starsOf } from "./progress/standing.ts";
import { parseKeys } from "./rules/keys.ts";
import { difficultyName } from "./rules/level.ts";
import type { Win } from "./rules/score.ts";
import { LevelView } from "./view/level_view.ts";
import type { Caption } from "./view/sidebar.ts";
import { describePosition, describeTunnels } from "./wording.ts";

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
  /** Where the latest win here left the player. */
  milestone?: string;
}

export class PuzzleGame implements Game {
  readonly usesMouse = true;
  readonly #context: GameContext;
  readonly #resumes: boolean;
  readonly #host: LevelHost;
  readonly #library: Library;
  readonly #attempts: AttemptShelf;
  #visit: Visit;
  #previous?: Visit;
  #isPlaceStored = false;

  constructor(context: GameContext, pack: Pack, { level, resume }: PuzzleOptions) {
    this.#context = context;
    this.#resumes = resume;
    this.#attempts = new AttemptShelf(context, resume);
    this.#host = {
      context,
      view: new LevelView(context),
      commands: () => this.#packCommands(),
      caption: () => this.#caption(),
      wins: () => this.#visit.progress.wins(this.#visit.number),
      onWin: (win, helped) => this.#recordWin(win, helped),
    };
    this.#library = new Library(context, {
      place: () => {
        const { progress, number, play: { attempt } } = this.#visit;
        return { progress, level: number, keys: attempt.keys, helped: attempt.helped };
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
  *spell(word: string): Generator<string> {
    if (!/^([udlrf.]([1-9]\d{0,2})?)+$/i.test(word)) {
      return yield word === "?" ? "help" : word.toLowerCase();
    }
    // Key by key, since the counts of one word can stand for hundreds of millions.
    for (const [counted] of word.matchAll(/\D\d*/g)) {
      for (const letter of parseKeys(counted)) yield KEY_COMMANDS[letter]!;
    }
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

  save(): void {
    const { progress, number } = this.#visit;
    this.#attempts.save(progress.id(number));
    if (!this.#isPlaceStored) progress.rememberPlace(number, this.#context.plain);
    this.#isPlaceStored = true;
  }

  /** Goes on from part of a recording, with the rest to redo. */
  takeOver(keys: string, taken: number, helped: boolean): void {
    this.#visit.play.attempt.takeOver(keys, taken, helped);
    this.#host.view.showsWorkshop ||= keys !== "";
  }

  #packCommands(): Command[] {
    const [{ play }, library] = [this.#visit, this.#library];
    // deno-fmt-ignore
    return [
      { name: "onward", keys: play.attempt.isWon ? "enter" : "",
        run: () => library.neighbour(1) ? library.step(1) : library.browse("") },
      { name: "edit", keys: "e", help: "edit a copy", run: () => this.#edit(false) },
      { name: "previous", keys: "[", originalKeys: "p", label: "level", help: "previous, next", run: () => library.step(-1) },
      { name: "next", keys: "] n", originalKeys: "s", label: "level", help: "previous, next", run: () => library.step(1) },
      { name: "last", keys: "b", originalKeys: "backspace", help: "last played", run: () => this.#goBack() },
      { name: "level", takes: "word",
        run: (word) => this.#goTo(parseWholeNumber("Level", word, { min: 1, max: MAX_LEVELS })) },
      ...library.commands,
    ];
  }

  #greeting(): Reply {
    const { level, attempt } = this.#visit.play;
    const lines = this.#context.plain ? [this.#title(), ...describeTunnels(level)] : [];
    if (attempt.taken > 0) lines.push("Going on where you left off.");
    return lines.length > 0 ? { text: lines } : {};
  }

  #firstLevel(progress: PackProgress): number {
    return this.#resumes ? progress.levelToResume(this.#context.plain) : 1;
  }

  #visitOf(progress: PackProgress, number: number): Visit {
    const level = progress.pack.level(number);
    const play = new LevelPlay(this.#host, level, this.#attempts.open(progress.id(number), level));
    // The hint of a chapter's first level is the lesson on its new piece.
    if (level.chapter !== undefined && level.chapter !== chapterOf(progress.pack, number - 1)) {
      play.offerHint();
    }
    return { progress, number, play };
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
        (await import("./editor/scene.ts")).editCopy(this.#context, level, { restores }),
    };
  }

  #watch(solutions: readonly Listed[], index: number): Reply {
    const { progress } = this.#visit;
    const recordings = solutions.map((solution) => () =>
      recordingOf(this.#context, progress, solution, (keys, taken, helped) => {
        if (solution.level !== this.#visit.number) this.#goTo(solution.level);
        this.takeOver(keys, taken, helped);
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
    this.#visit.milestone = this.#context.plain ? undefined : milestoneOf(progress, number);
    return words;
  }

  #title(): string {
    const { progress, number, play: { level } } = this.#visit;
    const author = level.author && `, by ${level.author}`;
    return `Level ${number} of ${progress.pack.count}: ${level.name}${author} ` +
      `(${difficultyName(level.difficulty)})`;
  }

  #caption(): Caption {
    const { progress, number, milestone, play: { level, attempt } } = this.#visit;
    const { pack, name } = progress;
    const heading = `Level ${grouped(number)} of ${grouped(pack.count)} · ${level.chapter ?? name}`;
    const filter = this.#library.briefFilter;
    const caption = { heading, filter, scores: scoreRows(progress, number, level.par) };
    if (!attempt.isWon) return caption;
    const { position: { moves, shots }, helped } = attempt;
    const mark = progress.worldRecord(number) ?? level.par;
    const onward = this.#library.neighbour(1) ? "next level" : "all levels";
    return {
      ...caption,
      milestone,
      stars: mark && starsOf({ moves, shots, helped }, mark),
      afterWin: [["onward", onward], ["restart", "again"], ["watch", "watch"]],
    };
  }
}
