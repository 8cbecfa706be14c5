import { openTrek } from "../../games/trek/mod.ts";
import { LENGTHS, LEVELS, PROBE_MODELS, RULE_SETS } from "../../games/trek/rules/model.ts";
import type { Subcommand } from "../subcommand.ts";
import { GAME_FLAGS, launchGame, RESUME_FLAG, SEED_FLAG, seedOf } from "../launch.ts";

export const subcommand: Subcommand = {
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
    },
    { name: "length", choices: LENGTHS, help: "the length of a war; medium unless given" },
    { name: "level", choices: LEVELS, help: "the days and the Klingons; normal unless given" },
    {
      name: "probes",
      choices: PROBE_MODELS,
      help: "probes report at once, or fly on while you play; instant unless given",
    },
    SEED_FLAG,
    RESUME_FLAG,
    ...GAME_FLAGS,
  ],
  examples: [
    "trek",
    "trek --level easy",
    "trek --rules war --length short",
    "trek --seed 1701 --plain",
  ],
  run(args) {
    args.expect([]);
    const options = {
      rules: args.choice("rules", RULE_SETS),
      length: args.choice("length", LENGTHS),
      seed: seedOf(args),
      level: args.choice("level", LEVELS),
      probeModel: args.choice("probes", PROBE_MODELS),
      resume: args.has("resume"),
    };
    return launchGame(args, (context) => openTrek(context, options));
  },
};
