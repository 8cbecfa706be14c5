import { courseOf } from "../../../../lib/games/duel/arena/rules/course.ts";
import type { Terms } from "../../../../lib/games/duel/arena/rules/setup.ts";
import { makeRound } from "../../../../lib/games/duel/arena/rules/generator.ts";
import { makeKeys } from "../../../../lib/games/duel/arena/rules/notation.ts";
import { type Run, startRun } from "../../../../lib/games/duel/arena/rules/run.ts";
import { RUN_FORMAT } from "../../../../lib/games/duel/arena/saves.ts";
import { ArenaScene } from "../../../../lib/games/duel/arena/scene.ts";
import type { ArenaOptions } from "../../../../lib/games/duel/arena/scored_run.ts";
import { Driver, type TestContext, testContext } from "../../../support/scenes.ts";
import { battleOn } from "./battles.ts";

export const SEED = 5;

export function parKeys(round: number, seed = SEED): string {
  return makeKeys(makeRound(courseOf(seed), round).win);
}

/** The par win of the round in hand. */
export function winOf({ scene }: Driver): string {
  return makeKeys((scene as ArenaScene).run.attempt.round.win);
}

/** Wins that many rounds at par, takes the first of each offer, and stops at the last verdict. */
export function winRounds<Game extends Driver>(game: Game, count: number): Game {
  for (let won = 0; won < count; won++) {
    while ((game.scene as ArenaScene).run.stage !== "playing") game.press("enter");
    game.type(winOf(game));
  }
  return game;
}

/** A start of its own on that context's data, as `--resume` makes it unless `resume` is false. */
export function arena(
  { resume = true, ...options }: ArenaOptions & { resume?: boolean } = {},
  { home } = testContext(),
) {
  const context = testContext({ home, seed: options.seed, resume, afresh: !resume });
  return Object.assign(new Driver(new ArenaScene(context, options)), { context });
}

/** Stores a run that stands at that round, on a field with those rows at its top left. */
export function storeRun(
  context: TestContext,
  number: number,
  rows: readonly string[],
  changes: Partial<Run> = {},
  terms?: Terms,
): TestContext {
  const field = Array.from({ length: 9 }, (_, y) => (rows[y] ?? "").padEnd(26, ". "));
  const round = { number, start: battleOn(terms ?? {}, ...field), win: ["right", "fire"] as const };
  const results = Array.from({ length: number - 1 }, () => ({ turns: 12, par: 10, deaths: 0 }));
  const run = { ...startRun(courseOf(SEED), "free", round), results, ...changes };
  const begin = () => ({ id: "stored", run });
  const hand = context.keep({ format: RUN_FORMAT, fits: () => false, begin });
  hand.touch();
  hand.putAway();
  return context;
}

/** `df` clears it, and `s` drives into the line of fire. */
export const TINY = ["@v. | ", ". . S<"];

export function arenaAt(
  number: number,
  rows = TINY,
  changes: Partial<Run> = {},
  terms?: Terms,
): Driver {
  return arena({}, storeRun(testContext(), number, rows, changes, terms));
}

/** Runs `action` with the clock late on that UTC date. */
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
