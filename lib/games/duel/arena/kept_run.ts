/** The run in hand, with what must follow each change to it: the save and the records. */
import type { Job } from "../../../shell/scene.ts";
import type { Kept } from "../../../storage/shelf.ts";
import type { Store } from "../../../storage/store.ts";
import { readRecords, recordRun, type Records, todayInUtc } from "./records.ts";
import { RoundMaker } from "./round_maker.ts";
import type { Round } from "./rules/generator.ts";
import type { Run } from "./rules/run.ts";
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
    const claimsDay = run.mode === "daily" && (this.#records.daily?.seed ?? 0) < run.seed &&
      run.attempt.moves.length + run.deaths > 0;
    this.#kept.value = { id: this.id, run };
    if (run.mode === "practice" || !(hasScored || claimsDay)) return;
    this.#records = recordRun(this.#store, this.id, run, todayInUtc());
  }

  /** Once the run that counts for a day is over. */
  get shareLine(): string | undefined {
    const { daily } = this.#records;
    const { stage, lives } = this.run;
    const isOver = stage === "won" || stage === "ended" || lives === 0;
    return isOver && daily?.id === this.id ? shareLine(daily) : undefined;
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
