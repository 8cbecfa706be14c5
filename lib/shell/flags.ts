/** The options that games share. A game that lists the first two gets the shell's rule for them. */
import { MAX_SEED } from "../core/random.ts";
import type { Arguments, Flag } from "./arguments.ts";
import { LARGEST_NEW_SEED } from "./context.ts";
import type { StartRequest } from "./keeping.ts";

export const SEED_FLAG: Flag = { name: "seed", value: "N", help: "the same N gives the same game" };

export const RESUME_FLAG: Flag = {
  name: "resume",
  help: "go on with the game in progress, which plain mode otherwise leaves alone",
};

export function seedOf(args: Arguments): number | undefined {
  return args.wholeNumber("seed", { min: 0, max: MAX_SEED });
}

export function requestOf(flags: readonly Flag[], args: Arguments): StartRequest {
  const afresh = flags.some((flag) => flag.startsAfresh && args.isGiven(flag));
  return { seed: seedOf(args), resume: args.has("resume"), afresh };
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (LARGEST_NEW_SEED + 1));
}
