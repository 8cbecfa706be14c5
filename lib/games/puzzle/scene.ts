/** The puzzle as the shell plays it: a pack of levels, with the player's progress through it. */
import { InputError } from "../../core/input_error.ts";
import { parseWholeNumber } from "../../core/parse.ts";
import { grouped } from "../../core/text.ts";
import { sharing } from "../../shell/commands.ts";
import type { GameInHand } from "../../shell/keeping.ts";
import type {
  Command,
  Help,
  Job,
  Outcome,
  Reply,
  Scene,
  Status,
  Viewport,
} from "../../shell/scene.ts";
import type { GameContext } from "../../shell/definition.ts";
import { stemOf } from "../../storage/paths.ts";
import type { Input } from "../../terminal/keys.ts";
import type { Screen } from "../../terminal/screen.ts";
import { offerUnsavedCopy } from "./editor/files/recovery.ts";
import { alsoSaying, reporting } from "./events.ts";
import { MAX_LEVELS, type Pack } from "./formats/pack.ts";
import { Library, type Watching } from "./library/library.ts";
import type { Listed } from "./library/recordings.ts";
import { Attempt, freshAfter } from "./play/attempt.ts";
import { levelToResume, rememberPlace } from "./progress/places.ts";
import { replayEntryOf } from "./replay/entry.ts";
import type { LevelHost } from "./play/controls.ts";
import { LevelPlay } from "./play/level_play.ts";
import { ORIGINAL_KEYS } from "./play/original_keys.ts";
import { Replay } from "./replay/scene.ts";
import { chapterOf, milestoneOf, praise, scoreRows } from "./play/scores.ts";
import { PackProgress } from "./progress/pack_progress.ts";
import { starsOf } from "./progress/standing.ts";
import { Position } from "./rules/position.ts";
import { compareScores, type Score, type Win } from "./rules/score.ts";
import { ATTEMPT_FORMAT, type AttemptState, NO_ATTEMPT } from "./saves.ts";
import { LevelView } from "./view/level_view.ts";
import type { Caption } from "./view/sidebar.ts";

/** The level that is being played. */
interface Visit {
  readonly progress: PackProgress;
  readonly number: number;
  readonly play: LevelPlay;
  readonly kept: GameInHand<AttemptState>;
  /** Where the latest win here left the player. */
  milestone?: string;
}

export class PuzzleGame implements Scene {
  readonly library: Library;
  readonly usesMouse = true;
  readonly originalKeys = ORIGINAL_KEYS;
  readonly #context: GameContext;
  readonly #host: LevelHost;
  #visit: Visit;
  #previous?: Pick<Visit, "progress" | "number">;
  #isPlaceStored = false;
  readonly #folder?: string;

  /**
   * With no level, it opens where the pack was left, if the shell resumes games. With a folder, the
   * library opens on that first.
   */
  constructor(context: GameContext, pack: Pack, level?: number, folder?: string) {
    this.#folder = folder;
    this.#context = context;
    this.#host = {
      view: new LevelView(context),
      commands: () => this.#packCommands(),
      caption: () => this.#caption(),
      wins: () => this.#visit.progress.wins(this.#visit.number),
      onWin: (win, helped) => this.#recordWin(win, helped),
    };
    this.library = new Library(context, {
      place: () => {
        const { progress, number, play: { attempt } } = this.#visit;
        return { progress, level: number, keys: attempt.keys, helped: attempt.helped };
      },
      goTo: (progress, number) => this.#goTo(number ?? this.#firstLevel(progress), progress),
      watch: (solutions, index, how) => this.#watch(solutions, index, how),
    });
    const progress = new PackProgress(context.store, pack, context.settings);
    this.#visit = this.#visitOf(progress, level ?? this.#firstLevel(progress));
  }

  /** The level in hand. */
  get play(): LevelPlay {
    return this.#visit.play;
  }

  get help(): Help {
    return this.play.help;
  }

  get commands(): Command[] {
    return this.play.commands;
  }

  get job(): Job | undefined {
    return this.library.job ?? this.play.job;
  }

  start(): Outcome {
    if (this.#folder !== undefined) return this.library.pickPack(this.#folder);
    const { store } = this.#context;
    const text = [...this.greeting().text ?? [], ...this.library.news()];
    const reply = { text: text.length > 0 ? text : undefined };
    return offerUnsavedCopy(store, reply, () => this.#edit(true));
  }

  resume(): Outcome {
    return this.library.takeArrival();
  }

  handle(input: Input, viewport: Viewport): Outcome {
    return this.play.handle(input, viewport);
  }

  conclude(reply: Reply): Reply {
    return this.play.conclude(reply);
  }

  draw(screen: Screen, status: Status): void {
    this.play.draw(screen, status);
  }

  save(): void {
    const { progress, number, play, kept } = this.#visit;
    kept.value = play.attempt.stateToKeep;
    if (!this.#isPlaceStored) rememberPlace(this.#context, progress, number);
    this.#isPlaceStored = true;
  }

  /** Goes on from part of a recording, with the rest to redo. */
  takeOver(keys: string, taken: number, helped: boolean): void {
    this.play.attempt.takeOver(keys, taken, helped);
    this.#host.view.showsWorkshop ||= keys !== "";
  }

  /** Stops each ride after that many ticks, until it is told to go on. */
  limitRides(ticks: number): void {
    this.#host.longestRide = ticks;
  }

  greeting(): Reply {
    const { progress, number, play: { level, attempt } } = this.#visit;
    const reply = reporting({ kind: "arrived", level, number, count: progress.pack.count });
    return attempt.taken > 0 ? alsoSaying(reply, "Going on where you left off.") : reply;
  }

  #packCommands(): Command[] {
    const { play, library } = this;
    const onward = () => this.#onward().run();
    const goToNumber = (word: string) =>
      this.#goTo(parseWholeNumber("Level", word, { min: 1, max: MAX_LEVELS }));
    return [
      { name: "onward", keys: play.attempt.isWon ? "enter" : "", run: onward },
      ...sharing(
        { heading: "Levels and recordings", label: "level", help: "previous, next level" },
        {
          name: "previous",
          keys: "[",
          run: () => library.step(-1),
        },
        { name: "next", keys: "]", run: () => library.step(1) },
      ),
      {
        name: "last",
        keys: "b",
        help: "the last one played",
        run: () => this.#goBack(),
      },
      { name: "level", help: "go to a level by its number", takes: "word", run: goToNumber },
      { name: "first", help: "the first level", run: () => this.#goTo(1) },
      ...library.commands,
      { name: "edit", keys: "e", help: "edit a copy", run: () => this.#edit(false) },
    ];
  }

  /** Where Enter leads from a win. */
  #onward(): { label: string; run(): Reply } {
    const { library } = this;
    if (library.neighbour(1)) return { label: "next level", run: () => library.step(1) };
    if (library.farewell().length > 0) return { label: "library", run: () => library.pickPack() };
    return { label: "all levels", run: () => library.browse() };
  }

  #firstLevel(progress: PackProgress): number {
    return this.#context.resumes ? levelToResume(this.#context, progress) : 1;
  }

  #visitOf(progress: PackProgress, number: number): Visit {
    const level = progress.pack.level(number);
    const kept = this.#context.keep({
      format: ATTEMPT_FORMAT,
      subject: progress.id(number),
      begin: () => NO_ATTEMPT,
      beginAfter: (earlier, whose) => freshAfter(level, earlier, whose),
    });
    const play = new LevelPlay(this.#host, level, new Attempt(Position.of(level), kept.value));
    // The hint of a chapter's first level is the lesson on its new piece.
    if (level.chapter !== undefined && level.chapter !== chapterOf(progress.pack, number - 1)) {
      play.offerHint();
    }
    return { progress, number, play, kept };
  }

  #goTo(number: number, progress: PackProgress = this.#visit.progress): Reply {
    this.save();
    const left = this.#visit;
    this.#visit = this.#visitOf(progress, number);
    if (left.kept !== this.#visit.kept) left.kept.putAway();
    if (progress !== left.progress || number !== left.number) this.#previous = left;
    this.#isPlaceStored = false;
    return this.greeting();
  }

  #goBack(): Reply {
    if (!this.#previous) throw new InputError("No other level has been played yet");
    return this.#goTo(this.#previous.number, this.#previous.progress);
  }

  #edit(restores: boolean): Reply {
    const { level } = this.play;
    return {
      open: async () =>
        (await import("./editor/scene.ts")).editCopy(this.#context, level, { restores }),
    };
  }

  #watch(solutions: readonly Listed[], index: number, how: Watching = {}): Reply {
    const { progress = this.#visit.progress, resumes } = how;
    const recordings = solutions.map((solution) => () =>
      replayEntryOf(progress, solution, (keys, taken, helped) => {
        const isHere = progress === this.#visit.progress && solution.level === this.#visit.number;
        if (!isHere) this.#goTo(solution.level, progress);
        this.takeOver(keys, taken, helped);
        return { done: true };
      })
    );
    return {
      ...reporting({ kind: "keys shown", keys: solutions[index]!.keys }),
      open: () => new Replay(this.#context, recordings, { first: index, resumes }),
    };
  }

  #recordWin(win: Win, helped: boolean): string[] {
    const { progress, number, play: { level } } = this.#visit;
    const words = helped
      ? ["It is marked as won with help."]
      : praise(progress, number, win, level.par);
    progress.recordWin(number, win, helped ? "helped" : "own");
    this.#visit.milestone = undefined;
    // A fresh start that is won must end the stored attempt too, though it leaves nothing to keep.
    this.#visit.kept.touch();
    return [...words, ...this.library.farewell()];
  }

  /** Whether this very score is the player's world record. */
  #isRecord(score: Score): boolean {
    const { own } = this.#visit.progress.wins(this.#visit.number);
    return !!this.library.recordFile && !!own && compareScores(score, own) === 0;
  }

  #caption(): Caption {
    const { progress, number, play: { level, attempt } } = this.#visit;
    const { pack, name } = progress;
    const heading = `Level ${grouped(number)} of ${grouped(pack.count)} · ${level.chapter ?? name}`;
    const filter = this.library.briefFilter;
    const caption = {
      heading,
      filter,
      place: { pack: stemOf(pack.title), number },
      scores: scoreRows(progress, number, level.par),
    };
    if (!attempt.isWon) return caption;
    const { position: { moves, shots }, helped } = attempt;
    const mark = progress.worldRecord(number) ?? level.par;
    const onward = this.#onward().label;
    return {
      ...caption,
      milestone: this.#visit.milestone ??= milestoneOf(progress, number),
      stars: mark && starsOf({ moves, shots, helped }, mark),
      afterWin: !helped && this.#isRecord(attempt.position)
        ? [["files", "send it in"], ["onward", onward]]
        : [["onward", onward], ["restart", "again"], ["watch", "watch"]],
    };
  }
}
