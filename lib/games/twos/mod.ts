/** Twos, which is 2048. */
import { InputError } from "../../core/input_error.ts";
import { grouped } from "../../core/text.ts";
import type { Arguments } from "../../shell/arguments.ts";
import type { Game } from "../../shell/definition.ts";
import { RESUME_FLAG, SEED_FLAG } from "../../shell/flags.ts";
import { EFFORTS, LONGEST_RUN } from "./advisor/limits.ts";
import { SIZES } from "./rules/moves.ts";
import type { TwosOptions, TwosScene } from "./scene.ts";

export const definition: Game<TwosOptions, TwosScene> = {
  summary: "Play Twos: slide and join tiles to make 2048",
  usage: ["twos [options]", "twos --auto [--effort N] [--games N] [--seed N] [--json]"],
  about: [
    "Slide the tiles and join equal ones to make 2048. The game is saved as you play, and the " +
    "next start goes on with it. --new and --seed start another game and keep the last one.",
    "With --auto the computer plays whole games without a screen, on seeds that count up from " +
    `--seed. It stops a game after ${grouped(LONGEST_RUN)} moves. Nothing is stored.`,
  ],
  flags: [
    { name: "size", value: "N", help: `play on N x N, from ${SIZES.min} to ${SIZES.max}` },
    SEED_FLAG,
    { name: "new", help: "start a new game, and keep the one in progress", startsAfresh: true },
    RESUME_FLAG,
    {
      name: "effort",
      value: "N",
      help: `the computer's strength, from ${EFFORTS.min} (the default) to ${EFFORTS.max}`,
    },
    { name: "auto", help: "let the computer play, without a screen" },
    { name: "games", value: "N", help: "with --auto: play N games, not one" },
    { name: "json", help: "with --auto: print one JSON object a game" },
  ],
  examples: ["twos", "2048 --size 5", "twos --auto --games 20 --seed 1 --json"],
  aliases: ["2048"],
  card: {
    title: "Twos",
    blurb: "Slide and join tiles to make 2048",
    overview: async (context) => (await import("./view/overview.ts")).overview(context),
    open: (context) => context.start(definition, {}),
  },
  formats: async () => (await import("./saves.ts")).FORMATS,
  runInstead: (args) =>
    args.has("auto") ? import("./cli/auto.ts").then(({ playAlone }) => playAlone(args)) : undefined,
  options: optionsOf,
  start: async (context, options) => new (await import("./scene.ts")).TwosScene(context, options),
  transcript: async (scene) => (await import("./transcript.ts")).transcriptOf(scene),
};

function optionsOf(args: Arguments): TwosOptions {
  args.expect([]);
  if (args.has("json") || args.text("games") !== undefined) {
    throw new InputError(`${args.has("json") ? "--json" : "--games"} needs --auto`);
  }
  const size = args.wholeNumber("size", SIZES);
  const effort = args.wholeNumber("effort", EFFORTS);
  if (args.has("new") && args.has("resume")) {
    throw new InputError("--resume cannot go with --new, which starts a new game");
  }
  return { size, effort };
}
