/** The run in hand, with what must follow each change to it: the save and the records. */
import type { Job } from "../../../shell/scene.ts";
import type { Kept } from "../../../storage/shelf.ts";
import type { Store } from "../../../storage/store.ts";
import { dailyOn, isEntryOf, readRecords, recordRun, type Records, todayInUtc } from "./records.ts";
import { RoundMaker } from "./round_maker.ts";
import type { Round } from "./rules/generator.ts";
import { dayOfSeed, isWon, type Run } from "./rules/run.ts";
import type { SavedRun } from "./saves.ts";
import { shareLine } from "./text/scores.ts";

export class KeptRun {
  readonly #store: Store;
  readonly #kept: Kept<SavedRun>;
  readonly #rounds = new RoundMaker();
  #records: Records;

  constructor(store: Store, kept: Kept<SavedRun>) {
    this.#store = store;
    this.#kept = kept;
    this.#records = readRecords(store);
  }

  get id(): string {
    return this.#kept.value.id;
  }

  get records(): Records {
    return this.#records;
  }

  get run(): Run {
    return this.#kept.value.run;
  }

  set run(run: Run) {
    const hasScored = run.results.length > this.run.results.length;
    // Looking at the day's run is no attempt at it: the first move is.
    const claimsDay = run.mode === "daily" && (run.attempt.moves !== undefined || run.deaths > 0) &&
      !dailyOn(dayOfSeed(run.seed), this.#records);
    this.#kept.value = { id: this.id, run };
    if (run.mode === "practice" || !(hasScored || claimsDay)) return;
    this.save(); // After a kill, an entry that was ahead of its run would pass for another's.
    this.#records = recordRun(this.#store, this.id, run, todayInUtc());
  }

  /** Once the run that counts for a day is won or over. */
  get shareLine(): string | undefined {
    const { id, run } = this;
    const daily = this.#records.days.find((day) => isEntryOf(day, id, run));
    const isDecided = isWon(run) || run.stage === "ended" || run.lives === 0;
    return isDecided && daily ? shareLine(daily) : undefined;
  }

  /** Makes `nextRound` ready. */
  get job(): Job {
    return this.#rounds.jobFor(this.run.seed, this.run.attempt.round.number + 1);
  }

  nextRound(): Round {
    return this.#rounds.round(this.run.seed, this.run.attempt.round.number + 1);
  }

  save(): void {
    this.#kept.save();
  }
}
