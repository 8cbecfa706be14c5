/** Versus: two tanks in real time. */
import { InputError } from "../../../core/input_error.ts";
import type { Game } from "../../../shell/definition.ts";
import { SEED_FLAG } from "../../../shell/flags.ts";
import { STRENGTHS } from "./rules/computer.ts";
import { against } from "./rules/match.ts";
import type { VersusOptions, VersusScene } from "./scene.ts";

const SIDES = ["green", "blue"] as const;

export const definition: Game<VersusOptions, VersusScene> = {
  summary: "Duel in real time, against a friend or the computer",
  usage: ["versus [--computer easy|normal|hard] [--seed N] [options]"],
  about: [
    "Two tanks in real time, and the first to five rounds wins. Green has w a s d and f or " +
    "Space, and Blue the arrows and Enter. Against the computer, both sets drive your tank.",
  ],
  flags: [
    { name: "computer", choices: STRENGTHS, help: "play against the computer, at this strength" },
    { name: "side", choices: SIDES, help: "with --computer: your tank; green unless given" },
    SEED_FLAG,
  ],
  examples: ["versus", "versus --computer easy", "versus --computer hard --side blue --seed 7"],
  card: {
    title: "Versus",
    blurb: "Live, against a friend or computer",
    overview: async (context) => (await import("./view/overview.ts")).overview(context),
    open: (context) => context.start(definition, {}),
  },
  formats: async () => (await import("./saves.ts")).FORMATS,
  options(args) {
    args.expect([]);
    const computer = args.choice("computer", STRENGTHS);
    const side = args.choice("side", SIDES);
    if (side && !computer) throw new InputError("--side needs --computer");
    return { drivers: against(computer, side === "blue" ? 1 : 0) };
  },
  start: async (context, options) => new (await import("./scene.ts")).VersusScene(context, options),
  transcript: async (scene) => (await import("./transcript.ts")).transcriptOf(scene),
};
