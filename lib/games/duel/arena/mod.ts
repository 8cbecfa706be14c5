import { InputError } from "../../../core/input_error.ts";
import { MAX_SEED } from "../../../core/random.ts";
import type { ArenaOptions } from "./open.ts";
import { todayInUtc } from "./records.ts";
import { makeRound } from "./rules/generator.ts";
import { makeKeys } from "./rules/notation.ts";
import { ROUNDS_IN_A_RUN } from "./rules/recipes.ts";
import { LAST_ROUND, seedOfDay } from "./rules/run.ts";
import type { Arguments } from "../../../shell/arguments.ts";
import { randomSeed, RESUME_FLAG, SEED_FLAG, seedOf } from "../../../shell/flags.ts";
import { printJson, printLines } from "../../../shell/output.ts";
import type { Card, Game } from "../../../shell/definition.ts";
import { legacyTranscript } from "../../../shell/game_card.ts";
import type { Game as LegacyGame } from "../../../shell/scene.ts";

const RUN_COUNTS = { min: 1, max: 100_000 };

export const definition: Game<ArenaOptions, LegacyGame> = {
  summary: "Fight through 15 rounds against enemies whose plans are shown",
  usage: [
    "arena [--seed N | --daily] [--round N] [options]",
    "arena --auto [--seed N] [--runs N] [--round N] [--json]",
  ],
  about: [
    "Fight through 15 generated rounds, turn by turn, against enemies whose plans are shown. A " +
    "run is saved as you play, and the next start goes on with it. --seed starts another and " +
    "keeps the last one.",
    "With --auto there is no screen: it prints each round's par and the keys of its par win, " +
    "for seeds that count up from --seed. Nothing is stored.",
  ],
  flags: [
    SEED_FLAG,
    { name: "daily", help: "today's run (UTC), the same for everyone; the first attempt counts" },
    { name: "round", value: "N", help: "practise round N alone, unscored" },
    RESUME_FLAG,
    { name: "auto", help: "print the par wins, without a screen" },
    { name: "runs", value: "N", help: "with --auto: N runs, not one" },
    { name: "json", help: "with --auto: print one JSON object a round" },
  ],
  examples: ["arena", "arena --daily", "arena --seed 7 --round 12", "arena --auto --seed 1 --json"],
  card: {
    title: "The arena",
    blurb: "15 rounds, turn by turn",
    overview: async (context) => (await import("./view/overview.ts")).overview(context),
    open: (context) => context.start(definition, { resume: true }),
  },
  runInstead(args) {
    if (!args.has("auto")) return undefined;
    const { seed, daily, round } = optionsOf(args);
    return Promise.resolve(printWins(args, daily ? seedOfDay(todayInUtc()) : seed, round));
  },
  options: optionsOf,
  start: async (context, options) =>
    (await import("./open.ts")).openArena(context, { ...options, resume: context.resumes }),
  transcript: legacyTranscript,
};

export const dailyCard: Card = {
  title: "Today's run",
  blurb: "One attempt, the same for everyone",
  overview: async (context) => (await import("./view/overview.ts")).dailyOverview(context),
  open: (context) => context.start(definition, { daily: true, resume: true }),
};

function optionsOf(args: Arguments): ArenaOptions {
  args.expect([]);
  const seed = seedOf(args);
  const daily = args.has("daily");
  const round = args.wholeNumber("round", { min: 1, max: LAST_ROUND });
  if (daily && seed !== undefined) {
    throw new InputError("--seed cannot go with --daily, which takes its seed from the date");
  }
  if (args.has("resume") && (args.has("auto") || round !== undefined)) {
    throw new InputError("--resume cannot go with --auto or --round, which store nothing");
  }
  if (!args.has("auto") && (args.has("json") || args.text("runs") !== undefined)) {
    throw new InputError(`${args.has("json") ? "--json" : "--runs"} needs --auto`);
  }
  return { seed, daily, round, resume: false };
}

function printWins(args: Arguments, firstSeed = randomSeed(), only?: number): number {
  const runs = args.wholeNumber("runs", RUN_COUNTS) ?? 1;
  for (let index = 0; index < runs; index++) {
    const seed = (firstSeed + index) % (MAX_SEED + 1);
    for (let round = only ?? 1; round <= (only ?? ROUNDS_IN_A_RUN); round++) {
      const { start, win } = makeRound(seed, round);
      const [par, keys] = [win.length, makeKeys(win)];
      const enemies = start.enemies.map(({ kind }) => kind);
      if (args.has("json")) printJson([{ seed, round, par, keys, enemies }]);
      else {printLines([
          `Seed ${seed}, round ${round}: par ${par}, ${keys} (${enemies.join(", ")})`,
        ]);}
    }
  }
  return 0;
}
