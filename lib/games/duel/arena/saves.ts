/** What the arena stores: runs in progress, and the records. */
import * as v from "valibot";
import { InputError } from "../../../core/input_error.ts";
import { MAX_SEED } from "../../../core/random.ts";
import { checked, wholeNumber } from "../../../core/shape.ts";
import type { GameContext } from "../../../shell/definition.ts";
import type { Wanted } from "../../../shell/keeping.ts";
import type { RecordFormat } from "../../../storage/record_format.ts";
import type { KeptFormat } from "../../../storage/shelf.ts";
import type { Store } from "../../../storage/store.ts";
import { FIELD_SIZE } from "../rules/field.ts";
import { type Records, todayInUtc, withRun } from "./records.ts";
import { afterMove, type Attempt, isOver, movesOf, startAttempt } from "./rules/attempt.ts";
import { GADGETS, type Move, MOVES } from "./rules/gadgets.ts";
import type { Round } from "./rules/generator.ts";
import { roundOfText, textOfRound } from "./rules/notation.ts";
import {
  GADGET_SLOTS,
  LAST_ROUND,
  LIVES,
  MODES,
  type Run,
  seedOfDay,
  STAGES,
} from "./rules/run.ts";

export interface SavedRun {
  /** Finds the run in the records, which follow it as it goes. */
  readonly id: string;
  readonly run: Run;
}

const [COLUMNS, ROWS] = [FIELD_SIZE.width - 2, FIELD_SIZE.height - 2];

const ROUND = v.object({
  number: wholeNumber({ min: 1, max: LAST_ROUND }),
  rows: v.pipe(
    v.array(v.string()),
    v.check(
      (rows) => rows.length === ROWS && rows.every((row) => row.length === 2 * COLUMNS),
      `is not ${COLUMNS} x ${ROWS}`,
    ),
  ),
  win: v.string(),
});

const RUN = v.object({
  id: v.string(),
  seed: wholeNumber({ min: 0, max: MAX_SEED }),
  mode: v.picklist(MODES),
  lives: wholeNumber({ min: 1, max: LIVES.most }),
  gadgets: v.array(v.nullable(v.picklist(GADGETS))),
  results: v.array(v.object({ turns: wholeNumber(), par: wholeNumber(), deaths: wholeNumber() })),
  stage: v.picklist(STAGES),
  deaths: wholeNumber(),
  wonLife: v.boolean(),
  round: ROUND,
  moves: v.array(v.picklist(MOVES)),
});

/** It holds its round whole, so it goes on even if the generator changes. */
export const RUN_FORMAT: KeptFormat<SavedRun> = {
  name: "arena/runs",
  version: 1,
  isInProgress: ({ run }) => run.mode !== "practice" && run.stage !== "ended" && run.lives > 0,
  seedOf: ({ run }) => run.seed,
  encode({ id, run: { attempt, ...rest } }) {
    return { id, ...rest, round: textOfRound(attempt.round), moves: movesOf(attempt) };
  },
  decode(data) {
    const { id, round, moves, ...rest } = checked(RUN, data);
    const run = { ...rest, attempt: replayed(roundOfText(round), moves) };
    checkStage(run);
    return { id, run };
  },
};

const SCORE = v.object({
  id: v.string(),
  seed: wholeNumber(),
  day: v.string(),
  isDaily: v.boolean(),
  stars: v.array(wholeNumber({ min: 1, max: 3 })),
  turns: wholeNumber(),
});
const DAILY = v.object({ ...SCORE.entries, streak: wholeNumber() });
const RECORDS = v.object({
  best: v.array(SCORE),
  days: v.optional(v.array(DAILY)),
  /** Version 1 holds one day alone. */
  daily: v.optional(DAILY),
});

const RECORDS_FORMAT: RecordFormat<Records> = {
  name: "arena/records",
  version: 2,
  decode(data) {
    const { best, daily, days = daily ? [daily] : [] } = checked(RECORDS, data);
    return { best, days };
  },
};
const RECORDS_KEY = "records";
const NO_RECORDS: Records = { best: [], days: [] };

export const FORMATS = [RUN_FORMAT, RECORDS_FORMAT];

export function readRecords(store: Store): Records {
  return store.read(RECORDS_FORMAT, RECORDS_KEY) ?? NO_RECORDS;
}

export function recordRun(store: Store, id: string, run: Run, today: string): Records {
  const enter = (records = NO_RECORDS) => withRun(records, id, run, today);
  return store.update(RECORDS_FORMAT, RECORDS_KEY, enter);
}

/** The run that counts for the day with that seed. */
export function dailyRun(seed: number): Wanted<SavedRun> {
  return runThat((run) => run.seed === seed && run.mode === "daily");
}

/**
 * The run of that seed, and the one that counts for its day before any other. With no seed, any
 * that is not today's, which has an entry of its own.
 */
export function wantedRun(context: GameContext, seed?: number): Wanted<SavedRun> {
  if (seed === undefined) return runThat((run) => run.seed !== seedOfDay(todayInUtc()));
  const hasDaily = context.resumes && context.inProgress(dailyRun(seed));
  return hasDaily ? dailyRun(seed) : runThat((run) => run.seed === seed);
}

function runThat(fits: (run: Run) => boolean): Wanted<SavedRun> {
  return { format: RUN_FORMAT, fits: ({ run }) => fits(run) };
}

function replayed(round: Round, moves: readonly Move[]): Attempt {
  return moves.reduce((attempt, move, index) => {
    const next = afterMove(attempt, move);
    if (!next) throw new InputError(`move ${index + 1} cannot be made`);
    return next;
  }, startAttempt(round));
}

function checkStage({ stage, attempt, results, gadgets }: Run): void {
  const isPastRound = stage !== "playing" && stage !== "destroyed";
  const isSound = results.length === attempt.round.number - (isPastRound ? 0 : 1) &&
    (stage === "destroyed" || isOver(attempt) === isPastRound) && gadgets.length <= GADGET_SLOTS;
  if (!isSound) throw new InputError(`its stage, ${stage}, does not fit the rest`);
}
