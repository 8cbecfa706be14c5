/** Joe Kasser's Startrek: a console on a screen, or else a teletype. */
import type { Game } from "../../shell/definition.ts";
import { RESUME_FLAG, SEED_FLAG, seedOf } from "../../shell/flags.ts";
import type { TrekOptions } from "./play/missions.ts";
import { LENGTHS, LEVELS, PROBE_MODELS, RULE_SETS } from "./rules/model.ts";
import type { TrekScene } from "./scene.ts";
import { SPOCK_SETTING } from "./settings.ts";

export const definition: Game<TrekOptions, TrekScene> = {
  summary: "Play Startrek: clear the galaxy of Klingons",
  usage: ["trek [options]"],
  about: [
    "Destroy or capture every Klingon in the galaxy before the days run out. This is an " +
    "unofficial version of Joe Kasser's Startrek (1989). Type HELP in the game for its commands.",
    "The game saves itself, and the next start offers to carry on. --rules, --length, --level, " +
    "--probes and --seed start a new mission, and leave the one in progress saved. With --resume " +
    "they choose the mission to carry on with.",
  ],
  flags: [
    {
      name: "rules",
      choices: RULE_SETS,
      help: "the book's game, or a war in a living galaxy; book unless given",
      startsAfresh: true,
    },
    {
      name: "length",
      choices: LENGTHS,
      help: "the length of a war; medium unless given",
      startsAfresh: true,
    },
    {
      name: "level",
      choices: LEVELS,
      help: "the days and the Klingons; normal unless given",
      startsAfresh: true,
    },
    {
      name: "probes",
      choices: PROBE_MODELS,
      help: "probes report at once, or fly on while you play; instant unless given",
      startsAfresh: true,
    },
    SEED_FLAG,
    RESUME_FLAG,
  ],
  examples: [
    "trek",
    "trek --level easy",
    "trek --rules war --length short",
    "trek --seed 1701 --plain",
  ],
  settings: [SPOCK_SETTING],
  card: {
    title: "Startrek",
    blurb: "Clear the galaxy of Klingons",
    overview: async (context) => (await import("./view/overview.ts")).overview(context),
    open: (context) => context.start(definition, {}),
  },
  formats: async () => (await import("./saves.ts")).FORMATS,
  options(args) {
    args.expect([]);
    return {
      rules: args.choice("rules", RULE_SETS),
      length: args.choice("length", LENGTHS),
      seed: seedOf(args),
      level: args.choice("level", LEVELS),
      probeModel: args.choice("probes", PROBE_MODELS),
    };
  },
  start: async (context, options) => new (await import("./scene.ts")).TrekScene(context, options),
  transcript: async (scene) => (await import("./transcript.ts")).transcriptOf(scene),
};
