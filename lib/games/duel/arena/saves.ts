/** What the arena stores: runs in progress, and the records. */
import * as v from "valibot";
import { DIRECTIONS } from "../../../core/grid.ts";
import { InputError } from "../../../core/input_error.ts";
import { MAX_SEED } from "../../../core/random.ts";
import { checked, wholeNumber } from "../../../core/shape.ts";
import type { Wanted } from "../../../shell/keeping.ts";
import type { RecordFormat } from "../../../storage/record_format.ts";
import type { KeptFormat } from "../../../storage/shelf.ts";
import type { Store } from "../../../storage/store.ts";
import { Field, FIELD_SIZE, ZONES } from "../rules/field.ts";
import { type Records, type Today, today, withRun } from "./records.ts";
import { afterMove, type Attempt, movesOf, startAttempt } from "./rules/attempt.ts";
import { ENEMY_KINDS, isOver } from "./rules/battle.ts";
import { TANKS, UPGRADES } from "./rules/builds.ts";
import { type Course, courseOf, seedOfDay, TEACHING_ROUNDS, TIERS } from "./rules/course.ts";
import { GADGETS, type Move, MOVES } from "./rules/gadgets.ts";
import type { Round } from "./rules/generator.ts";
import { FOOT_OF_THE_LADDER } from "./rules/ladder.ts";
import { roundOfText, textOfRound } from "./rules/notation.ts";
import {
  decisionsOf,
  GADGET_SLOTS,
  LAST_ROUND,
  LIVES,
  MODES,
  type Run,
  STAGES,
  upgradesOnOffer,
} from "./rules/run.ts";

export interface SavedRun {
  /** Finds the run in the records, which follow it as it goes. */
  readonly id: string;
  readonly run: Run;
}

const [COLUMNS, ROWS] = [FIELD_SIZE.width - 2, FIELD_SIZE.height - 2];

const EMPTY = Field.empty(FIELD_SIZE);
const CELL = v.pipe(
  wholeNumber(),
  v.check((cell) => EMPTY.at(cell) === "floor", "is off the field"),
);
const TAUGHT = wholeNumber({ min: 0, max: TEACHING_ROUNDS });

const GOAL = v.variant("kind", [
  v.object({ kind: v.picklist(["destroy", "boss"]) }),
  v.object({ kind: v.literal("flag"), cell: CELL }),
  v.object({ kind: v.literal("defend"), cell: CELL, turns: wholeNumber() }),
  v.object({ kind: v.literal("cores"), cells: v.array(CELL) }),
]);

const ARRIVALS = v.object({
  first: wholeNumber({ min: 1, max: 99 }),
  gates: v.pipe(
    v.array(v.object({ cell: CELL, facing: v.picklist(DIRECTIONS) })),
    v.nonEmpty("is empty"),
  ),
  kinds: v.pipe(v.array(v.picklist(ENEMY_KINDS)), v.nonEmpty("is empty")),
});

/** A round of version 1 has none of what is optional, and so plays by the rules that it had. */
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
  title: v.optional(v.string()),
  zone: v.optional(v.picklist(ZONES)),
  find: v.optional(v.object({ cell: CELL, gadget: v.picklist(GADGETS) })),
  goal: v.optional(GOAL),
  arrivals: v.optional(ARRIVALS),
  build: v.optional(v.object({ tank: v.picklist(TANKS), upgrades: v.array(v.picklist(UPGRADES)) })),
});

const RUN = v.object({
  id: v.string(),
  seed: wholeNumber({ min: 0, max: MAX_SEED }),
  tier: v.optional(wholeNumber(TIERS)),
  tank: v.optional(v.picklist(TANKS)),
  taught: v.optional(TAUGHT),
  isDaily: v.optional(v.boolean()),
  mode: v.picklist(MODES),
  hasFound: v.optional(v.boolean(), false),
  history: v.optional(
    v.pipe(v.string(), v.check((text) => decisionsOf(text).every(Boolean), "has a stray letter")),
  ),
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
  version: 2,
  isInProgress: ({ run }) => run.mode !== "practice" && run.stage !== "ended" && run.lives > 0,
  seedOf: ({ run }) => run.course.seed,
  encode({ id, run: { course, attempt, ...rest } }) {
    return { id, ...course, ...rest, round: textOfRound(attempt.round), moves: movesOf(attempt) };
  },
  decode(data) {
    const { id, seed, tier, tank, taught, isDaily, round, moves, ...rest } = checked(RUN, data);
    const course = courseOf(seed, {
      tier,
      tank,
      taught,
      isDaily: isDaily ?? rest.mode === "daily",
    });
    const run = { ...rest, course, attempt: replayed(roundOfText(round), moves) };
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
  tier: v.optional(wholeNumber(TIERS)),
  tank: v.optional(v.picklist(TANKS)),
});
const DAILY = v.object({
  ...SCORE.entries,
  streak: wholeNumber(),
  localDay: v.optional(v.string()),
  code: v.optional(v.string()),
});
const LADDER = v.object({
  taught: TAUGHT,
  tier: wholeNumber(TIERS),
  tanks: v.array(v.picklist(TANKS)),
});
const RECORDS = v.object({
  best: v.array(SCORE),
  days: v.optional(v.array(DAILY)),
  /** Version 1 holds one day alone. */
  daily: v.optional(DAILY),
  ladder: v.optional(LADDER),
});

const RECORDS_FORMAT: RecordFormat<Records> = {
  name: "arena/records",
  version: 3,
  decode(data) {
    const { best, daily, days = daily ? [daily] : [], ladder } = checked(RECORDS, data);
    return { best, days, ladder: ladder ?? FOOT_OF_THE_LADDER };
  },
};
const RECORDS_KEY = "records";
const NO_RECORDS: Records = { best: [], days: [], ladder: FOOT_OF_THE_LADDER };

export const FORMATS = [RUN_FORMAT, RECORDS_FORMAT];

export function readRecords(store: Store): Records {
  return store.read(RECORDS_FORMAT, RECORDS_KEY) ?? NO_RECORDS;
}

export function recordRun(store: Store, id: string, run: Run, now: Today): Records {
  const enter = (records = NO_RECORDS) => withRun(records, id, run, now);
  return store.update(RECORDS_FORMAT, RECORDS_KEY, enter);
}

/** A run on the course of that day: the attempt that counts, or one for fun. */
export function dailyRun(day: string, mode: Run["mode"] = "daily"): Wanted<SavedRun> {
  return runThat((run) => isOnDay(run.course, day) && run.mode === mode);
}

/** A run with all that is asked for. Today's has an entry of its own, and no day's has a seed. */
export function wantedRun({ seed, tier, tank }: Partial<Course> = {}): Wanted<SavedRun> {
  return runThat(({ course }) =>
    (seed === undefined
      ? !isOnDay(course, today().day)
      : !course.isDaily && course.seed === seed) &&
    (tier ?? course.tier) === course.tier && (tank ?? course.tank) === course.tank
  );
}

function isOnDay({ isDaily, seed }: Course, day: string): boolean {
  return isDaily && seed === seedOfDay(day);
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

function checkStage(run: Run): void {
  const { stage, attempt, results, gadgets } = run;
  const isPastRound = stage !== "playing" && stage !== "destroyed";
  const isSound = results.length === attempt.round.number - (isPastRound ? 0 : 1) &&
    (stage === "destroyed" || isOver(attempt.battle) === isPastRound) &&
    gadgets.length <= GADGET_SLOTS &&
    (stage !== "choosing" || upgradesOnOffer(run).length > 0);
  if (!isSound) throw new InputError(`its stage, ${stage}, does not fit the rest`);
}
