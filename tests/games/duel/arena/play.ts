import { makeRound } from "../../../../lib/games/duel/arena/rules/generator.ts";
import { makeKeys } from "../../../../lib/games/duel/arena/rules/notation.ts";
import { type Run, startRun } from "../../../../lib/games/duel/arena/rules/run.ts";
import { RUN_FORMAT } from "../../../../lib/games/duel/arena/saves.ts";
import { ArenaScene } from "../../../../lib/games/duel/arena/scene.ts";
import { Driver, type TestContext, testContext } from "../../../support/scenes.ts";
import { battleOf } from "./battles.ts";

export const SEED = 5;

export function parKeys(round: number, seed = SEED): string {
  return makeKeys(makeRound(seed, round).win);
}

/** A start of its own on that context's data, as `--resume` makes it unless `resume` is false. */
export function arena(
  { seed, daily, resume = true }: { seed?: number; daily?: boolean; resume?: boolean } = {},
  { home } = testContext(),
) {
  const context = testContext({ home, seed, resume, afresh: !resume });
  return Object.assign(new Driver(new ArenaScene(context, { seed, daily })), { context });
}

/** Stores a run that stands at that round, on a field with those rows at its top left. */
export function storeRun(
  context: TestContext,
  number: number,
  rows: readonly string[],
  changes: Partial<Run> = {},
): TestContext {
  const field = Array.from({ length: 9 }, (_, y) => (rows[y] ?? "").padEnd(26, ". "));
  const round = { number, start: battleOf(...field), win: ["right", "fire"] as const };
  const results = Array.from({ length: number - 1 }, () => ({ turns: 12, par: 10, deaths: 0 }));
  const run = { ...startRun(SEED, "free", round), results, ...changes };
  const begin = () => ({ id: "stored", run });
  const hand = context.keep({ format: RUN_FORMAT, fits: () => false, begin });
  hand.touch();
  hand.putAway();
  return context;
}

/** `df` clears it, and `s` drives into the line of fire. */
export const TINY = ["@v. | ", ". . S<"];

export function arenaAt(number: number, rows = TINY, changes: Partial<Run> = {}): Driver {
  return arena({}, storeRun(testContext(), number, rows, changes));
}

/** Runs `action` with the clock on that UTC date. */
export function onDay<T>(day: string, action: () => T): T {
  const { now } = Date;
  Date.now = () => Date.parse(`${day}T23:30:00Z`);
  const restore = () => Date.now = now;
  let result;
  try {
    result = action();
    return result instanceof Promise ? result.finally(restore) as T : result;
  } finally {
    if (!(result instanceof Promise)) restore();
  }
}
