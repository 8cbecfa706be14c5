/** The run that is played, with the records that follow it as it goes. */
import type { GameContext } from "../../../shell/definition.ts";
import type { GameInHand } from "../../../shell/keeping.ts";
import type { Store } from "../../../storage/store.ts";
import { type Daily, dailyOn, isEntryOf, type Records, todayInUtc } from "./records.ts";
import { makeRound } from "./rules/generator.ts";
import { dayOfSeed, end, isWon, type Mode, type Run, seedOfDay, startRun } from "./rules/run.ts";
import { dailyRun, readRecords, recordRun, type SavedRun, wantedRun } from "./saves.ts";

export interface ArenaOptions {
  /** That of `--seed`. */
  readonly seed?: number;
  /** Today's run. */
  readonly daily?: boolean;
  /** Practise this round alone. */
  readonly round?: number;
}

export class ScoredRun {
  /** If today's run was asked for, and its attempt has been made already. */
  readonly earlierAttempt?: Daily;
  readonly #store: Store;
  readonly #hand: GameInHand<SavedRun>;
  readonly #practisedRound?: number;
  #records: Records;

  constructor(context: GameContext, { seed, daily, round }: ArenaOptions) {
    this.#store = context.store;
    this.#records = readRecords(context.store);
    this.#practisedRound = round;
    const today = todayInUtc();
    const daySeed = daily ? seedOfDay(today) : undefined;
    this.earlierAttempt = daily && !round ? dailyOn(today, this.#records) : undefined;
    // A free run that happens to have today's seed must not stand in for the attempt that counts.
    const counts = daily && !this.earlierAttempt;
    this.#hand = context.keep({
      ...counts ? dailyRun(daySeed!) : wantedRun(context, daySeed ?? seed),
      begin: (newSeed) => this.#newRun(daySeed ?? newSeed, counts ? "daily" : "free"),
    });
  }

  get wasResumed(): boolean {
    return this.#hand.origin.wasResumed;
  }

  get id(): string {
    return this.#hand.value.id;
  }

  get records(): Records {
    return this.#records;
  }

  get run(): Run {
    return this.#hand.value.run;
  }

  set run(run: Run) {
    const hasScored = run.results.length > this.run.results.length;
    // Looking at the day's run is no attempt at it: the first move is.
    const claimsDay = run.mode === "daily" && (run.attempt.moves !== undefined || run.deaths > 0) &&
      !dailyOn(dayOfSeed(run.seed), this.#records);
    this.#hand.value = { id: this.id, run };
    if (run.mode === "practice" || !(hasScored || claimsDay)) return;
    this.#hand.save(); // After a kill, an entry that was ahead of its run would pass for another's.
    this.#records = recordRun(this.#store, this.id, run, todayInUtc());
  }

  /** Its entry, once the run that counts for a day is won or over. */
  get dayResult(): Daily | undefined {
    const { id, run } = this;
    const isDecided = isWon(run) || run.stage === "ended" || run.lives === 0;
    return isDecided ? this.#records.days.find((day) => isEntryOf(day, id, run)) : undefined;
  }

  /** Ends this run, and begins another. */
  startOver(seed: number): void {
    this.run = end(this.run);
    this.#hand.begin(this.#newRun(seed, "free"));
    this.#records = readRecords(this.#store);
  }

  #newRun(seed: number, mode: Mode): SavedRun {
    const round = this.#practisedRound;
    const run = startRun(seed, round ? "practice" : mode, makeRound(seed, round ?? 1));
    return { id: crypto.randomUUID(), run };
  }
}
