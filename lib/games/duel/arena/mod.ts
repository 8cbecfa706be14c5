/** The arena: a run of generated rounds against enemies whose plans are shown. */
import type { Card, Game } from "../../../shell/definition.ts";
import { RESUME_FLAG, SEED_FLAG } from "../../../shell/flags.ts";
import { TANKS } from "./rules/builds.ts";
import type { ArenaScene } from "./scene.ts";
import type { ArenaOptions } from "./scored_run.ts";
import type { SharedRun } from "./view/shared_run.ts";

export const definition: Game<ArenaOptions, ArenaScene | SharedRun> = {
  summary: "Fight through 15 rounds against enemies whose plans are shown",
  usage: [
    "arena [--seed N] [--tier N] [--tank NAME] [--round N] [options]",
    "arena --daily | --watch CODE [options]",
    "arena --auto [--seed N] [--runs N] [--round N] [--json]",
  ],
  about: [
    "Fight through 15 generated rounds, turn by turn, against enemies whose plans are shown. A " +
    "run is saved as you play, and the next start goes on with it. --seed starts another and " +
    "keeps the last one.",
    "With --auto there is no screen: it prints each round's par and the keys of its par win, " +
    "for seeds that count up from --seed. Nothing is stored.",
    "A win opens the next tier, and deeds open other tanks. --round and --auto take any tier " +
    "and tank, and use no upgrades.",
  ],
  flags: [
    SEED_FLAG,
    { name: "daily", help: "today's run (UTC), the same for everyone; the first attempt counts" },
    { name: "tier", value: "N", help: "a harder tier, from 1 to 5" },
    { name: "tank", value: "NAME", choices: TANKS, help: "standard, scout, bull or prism" },
    { name: "watch", value: "CODE", help: "play a shared run, and so prove its score" },
    { name: "round", value: "N", help: "practise round N alone, unscored", startsAfresh: true },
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
    open: (context) => context.start(definition, {}),
  },
  formats: async () => (await import("./saves.ts")).FORMATS,
  runInstead(args) {
    if (args.has("auto")) return import("./cli/auto.ts").then((auto) => auto.printParWins(args));
  },
  options: async (args) => (await import("./cli/options.ts")).optionsOf(args),
  async start(context, options) {
    return options.watched
      ? new (await import("./view/shared_run.ts")).SharedRun(context, options.watched)
      : new (await import("./scene.ts")).ArenaScene(context, options);
  },
  transcript: async (scene) => (await import("./transcript.ts")).transcriptOf(scene),
};

export const dailyCard: Card = {
  title: "Today's run",
  blurb: "One attempt, the same for everyone",
  overview: async (context) => (await import("./view/overview.ts")).dailyOverview(context),
  open: (context) => context.start(definition, { daily: true }),
};
