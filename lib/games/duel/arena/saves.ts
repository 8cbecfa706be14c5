/** A run in progress. It holds its round whole, so it goes on even if the generator changes. */
import { InputError } from "../../../core/input_error.ts";
import { MAX_SEED } from "../../../core/random.ts";
import {
  asArray,
  asBoolean,
  asChoice,
  asInteger,
  asObject,
  asString,
} from "../../../core/shape.ts";
import type { Kept, KeptFormat, Shelf } from "../../../storage/shelf.ts";
import { FIELD_SIZE } from "../rules/field.ts";
import { todayInUtc } from "./records.ts";
import { afterMove, type Attempt, isOver, movesOf, startAttempt } from "./rules/attempt.ts";
import { GADGETS, MOVES } from "./rules/gadgets.ts";
import type { Round } from "./rules/generator.ts";
import { roundOfText, textOfRound } from "./rules/notation.ts";
import {
  GADGET_SLOTS,
  LAST_ROUND,
  LIVES,
  MODES,
  type Result,
  type Run,
  seedOfDay,
  STAGES,
} from "./rules/run.ts";

export interface SavedRun {
  /** Finds the run in the records, which follow it as it goes. */
  readonly id: string;
  readonly run: Run;
}

export const RUN_FORMAT: KeptFormat<SavedRun> = {
  name: "arena/runs",
  version: 1,
  isInProgress: ({ run }) => run.mode !== "practice" && run.stage !== "ended" && run.lives > 0,
  encode({ id, run: { attempt, ...rest } }) {
    return { id, ...rest, round: textOfRound(attempt.round), moves: movesOf(attempt) };
  },
  decode(data) {
    const fields = asObject(data, "the run");
    const run: Run = {
      seed: asInteger(fields.seed, "seed", { min: 0, max: MAX_SEED }),
      mode: asChoice(fields.mode, "mode", MODES),
      lives: asInteger(fields.lives, "lives", { min: 1, max: LIVES.most }),
      gadgets: asArray(fields.gadgets, "gadgets").map((each) =>
        each === null ? each : asChoice(each, "gadget", GADGETS)
      ),
      results: asArray(fields.results, "results").map(asResult),
      stage: asChoice(fields.stage, "stage", STAGES),
      deaths: asInteger(fields.deaths, "deaths"),
      wonLife: asBoolean(fields.wonLife, "wonLife"),
      attempt: replayed(asRound(fields.round), asArray(fields.moves, "moves")),
    };
    checkStage(run);
    return { id: asString(fields.id, "id"), run };
  },
};

/**
 * The run of that seed, and the one that counts for its day before any other. With no seed, the
 * latest that is not today's, which has an entry of its own.
 */
export function runToResume(shelf: Shelf<SavedRun>, seed?: number): Kept<SavedRun> | undefined {
  if (seed === undefined) return shelf.resume(({ run }) => run.seed !== seedOfDay(todayInUtc()));
  return shelf.resume(({ run }) => run.seed === seed && run.mode === "daily") ??
    shelf.resume(({ run }) => run.seed === seed);
}

function asResult(data: unknown): Result {
  const { turns, par, deaths } = asObject(data, "a result");
  return {
    turns: asInteger(turns, "turns"),
    par: asInteger(par, "par"),
    deaths: asInteger(deaths, "deaths"),
  };
}

function asRound(data: unknown): Round {
  const fields = asObject(data, "the round");
  const rows = asArray(fields.rows, "rows").map((row) => asString(row, "a row"));
  const { width, height } = FIELD_SIZE;
  if (rows.length !== height - 2 || rows.some((row) => row.length !== 2 * (width - 2))) {
    throw new InputError(`the field is not ${width - 2} x ${height - 2}`);
  }
  const number = asInteger(fields.number, "number", { min: 1, max: LAST_ROUND });
  return roundOfText({ number, rows, win: asString(fields.win, "win") });
}

function replayed(round: Round, moves: readonly unknown[]): Attempt {
  return moves.reduce<Attempt>((attempt, move, index) => {
    const next = afterMove(attempt, asChoice(move, "a move", MOVES));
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
