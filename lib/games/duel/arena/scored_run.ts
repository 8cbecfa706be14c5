/** The run that is played, with the records that follow it as it goes. */
import { InputError } from "../../../core/input_error.ts";
import type { GameContext } from "../../../shell/definition.ts";
import type { GameInHand } from "../../../shell/keeping.ts";
import type { Store } from "../../../storage/store.ts";
import { type Daily, dailyOn, isDecided, isEntryOf, type Records, today } from "./records.ts";
import { type Course, courseOf, dayOfSeed, seedOfDay } from "./rules/course.ts";
import { makeRound } from "./rules/generator.ts";
import { end, type Mode, type Run, startRun } from "./rules/run.ts";
import { dailyRun, readRecords, recordRun, type SavedRun, wantedRun } from "./saves.ts";
import { TANK_ENTRIES } from "./view/glossary.ts";

/** The tier and the tank of a new run. */
export type Setup = Partial<Pick<Course, "tier" | "tank">>;

export interface ArenaOptions extends Setup {
  /** That of `--seed`. */
  readonly seed?: number;
  /** Today's run. */
  readonly daily?: boolean;
  /** Practise this round alone. */
  readonly round?: number;
  /** A shared run, step by step. */
  readonly watched?: readonly Run[];
}

export class ScoredRun {
  /** If today's run was asked for, and its attempt has been made already. */
  readonly earlierAttempt?: Daily;
  readonly #store: Store;
  readonly #hand: GameInHand<SavedRun>;
  readonly #practisedRound?: number;
  #records: Records;

  constructor(context: GameContext, { seed, daily, round, tier, tank }: ArenaOptions) {
    this.#store = context.store;
    this.#records = readRecords(context.store);
    this.#practisedRound = round;
    if (!daily) {
      const begin = (newSeed: number) => this.#newRun(newSeed, { tier, tank });
      this.#hand = context.keep({ ...wantedRun({ seed, tier, tank }), begin });
      return;
    }
    const { day } = today();
    this.earlierAttempt = dailyOn(day, this.#records);
    const counts = !this.earlierAttempt || context.resumes && context.inProgress(dailyRun(day));
    const mode = counts ? "daily" : "free";
    const begin = () => savedRun(courseOf(seedOfDay(day), { isDaily: true }), mode);
    this.#hand = context.keep({ ...dailyRun(day, mode), begin });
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
    // Looking at the day's run is no attempt at it: the first move is. Its end completes its code.
    const marksDay = run.mode === "daily" && (run.attempt.moves !== undefined || run.deaths > 0) &&
      (!dailyOn(dayOfSeed(run.course.seed), this.#records) ||
        isDecided(run) && !isDecided(this.run));
    this.#hand.value = { id: this.id, run };
    if (run.mode === "practice" || !(hasScored || marksDay)) return;
    this.#hand.save(); // After a kill, an entry that was ahead of its run would pass for another's.
    this.#records = recordRun(this.#store, this.id, run, today());
  }

  /** Its entry, once the run that counts for a day is won or over. */
  get dayResult(): Daily | undefined {
    const { id, run } = this;
    return isDecided(run) ? this.#records.days.find((day) => isEntryOf(day, id, run)) : undefined;
  }

  /** Ends this run, and begins another. */
  startOver(seed: number, setup: Setup): void {
    this.#records = readRecords(this.#store);
    const next = this.#newRun(seed, setup);
    this.run = end(this.run);
    this.#hand.begin(next);
  }

  /** Practice takes any tier and tank, and has the rounds that a newcomer meets. */
  #newRun(seed: number, setup: Setup): SavedRun {
    const round = this.#practisedRound;
    if (round) return savedRun(courseOf(seed, setup), "practice", round);
    const { ladder } = this.#records;
    const course = courseOf(seed, { ...setup, taught: ladder.taught });
    const { tier, tank } = course;
    if (tier > ladder.tier) {
      throw new InputError(`Tier ${tier} is not open yet: win a run on tier ${tier - 1}`);
    }
    if (!ladder.tanks.includes(tank)) {
      throw new InputError(`The ${tank} is not open yet: ${TANK_ENTRIES[tank].deed}`);
    }
    return savedRun(course, "free");
  }
}

function savedRun(course: Course, mode: Mode, round = 1): SavedRun {
  return { id: crypto.randomUUID(), run: startRun(course, mode, makeRound(course, round)) };
}
