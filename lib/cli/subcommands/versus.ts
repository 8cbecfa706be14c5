import { InputError } from "../../core/input_error.ts";
import { against, VersusGame } from "../../games/duel/versus/game.ts";
import { STRENGTHS } from "../../games/duel/versus/rules/computer.ts";
import type { Subcommand } from "../subcommand.ts";
import { GAME_FLAGS, launchGame, SEED_FLAG, seedOf } from "../launch.ts";

const SIDES = ["green", "blue"] as const;

export const subcommand: Subcommand = {
  usage: ["versus [--computer easy|normal|hard] [--seed N] [options]"],
  about: [
    "Two tanks in real time, and the first to five rounds wins. Green has w a s d and f or " +
    "Space, and Blue the arrows and Enter. Against the computer, both sets drive your tank.",
  ],
  flags: [
    { name: "computer", choices: STRENGTHS, help: "play against the computer, at this strength" },
    { name: "side", choices: SIDES, help: "with --computer: your tank; green unless given" },
    SEED_FLAG,
    ...GAME_FLAGS,
  ],
  examples: ["versus", "versus --computer easy", "versus --computer hard --side blue --seed 7"],
  run(args) {
    args.expect([]);
    const computer = args.choice("computer", STRENGTHS);
    const side = args.choice("side", SIDES);
    if (side && !computer) throw new InputError("--side needs --computer");
    const options = { seed: seedOf(args), drivers: against(computer, side === "blue" ? 1 : 0) };
    return launchGame(args, (context) => new VersusGame(context, options));
  },
};
