/** The arena: a run of generated rounds against enemies whose plans are shown. */
import { keyInLayout } from "../../../shell/layouts.ts";
import type { Game } from "../../../shell/scene.ts";
import type { GameContext } from "../../../shell/definition.ts";
import { legacyShelf } from "../../../storage/shelf.ts";
import { ArenaGame } from "./scene.ts";
import { KeptRun } from "./kept_run.ts";
import { dailyOn, readRecords, todayInUtc } from "./records.ts";
import { makeRound } from "./rules/generator.ts";
import { type Mode, seedOfDay, startRun } from "./rules/run.ts";
import { RUN_FORMAT, runToResume } from "./saves.ts";
import { shareLine } from "./text/scores.ts";

export interface ArenaOptions {
  readonly seed?: number;
  /** Today's run. */
  readonly daily?: boolean;
  /** Practise this round alone. */
  readonly round?: number;
  /** Go on with such a run, if one is in progress. */
  readonly resume: boolean;
}

export function openArena(context: GameContext, options: ArenaOptions): Game {
  const { store } = context;
  const { daily, round, resume } = options;
  const shelf = legacyShelf(context, RUN_FORMAT);
  const seed = daily ? seedOfDay(todayInUtc()) : options.seed;
  const usualMode = round === undefined ? "free" : "practice";

  function begin(mode: Mode, chosen = context.newSeed()): KeptRun {
    const run = startRun(chosen, mode, makeRound(chosen, round ?? 1));
    return new KeptRun(store, shelf.begin({ id: crypto.randomUUID(), run }));
  }
  function open(first: KeptRun, ...greeting: string[]): Game {
    return new ArenaGame(context, { first, greeting, another: () => begin(usualMode) });
  }

  if (round !== undefined) return open(begin("practice", seed));
  const kept = resume && runToResume(shelf, seed);
  const played = daily ? dailyOn(todayInUtc(), readRecords(store)) : undefined;
  // A free run that happens to have today's seed must not stand in for the attempt that counts.
  if (kept && (!daily || played || kept.value.run.mode === "daily")) {
    const key = keyInLayout("n", context.layout());
    return open(
      new KeptRun(store, kept),
      `Your run goes on. Press ${key} to end it and start another.`,
    );
  }
  if (!daily) return open(begin("free", seed));
  if (!played) return open(begin("daily", seed));
  return open(
    begin("free", seed),
    "Only your first attempt counts for today. This one is for fun.",
    shareLine(played),
  );
}
