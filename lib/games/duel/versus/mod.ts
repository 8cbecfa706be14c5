import { InputError } from "../../../core/input_error.ts";
import { against, VersusGame } from "./scene.ts";
import { STRENGTHS } from "./rules/computer.ts";
import { SEED_FLAG, seedOf } from "../../../shell/flags.ts";
import type { Game } from "../../../shell/definition.ts";
import { legacyTranscript } from "../../../shell/game_card.ts";
import type { Game as LegacyGame } from "../../../shell/scene.ts";

const SIDES = ["green", "blue"] as const;

export const definition: Game<ConstructorParameters<typeof VersusGame>[1], LegacyGame> = {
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
    overview: async (context) => (await import("./overview.ts")).overview(context),
    open: (context) => context.start(definition, {}),
  },
  options(args) {
    args.expect([]);
    const computer = args.choice("computer", STRENGTHS);
    const side = args.choice("side", SIDES);
    if (side && !computer) throw new InputError("--side needs --computer");
    return { seed: seedOf(args), drivers: against(computer, side === "blue" ? 1 : 0) };
  },
  start: (context, options) => new VersusGame(context, options),
  transcript: legacyTranscript,
};
