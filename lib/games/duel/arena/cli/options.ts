import { InputError } from "../../../../core/input_error.ts";
import type { Arguments } from "../../../../shell/arguments.ts";
import { seedOf } from "../../../../shell/flags.ts";
import { TANKS } from "../rules/builds.ts";
import { TIERS } from "../rules/course.ts";
import { LAST_ROUND } from "../rules/run.ts";
import { replayCode } from "../rules/run_code.ts";
import type { ArenaOptions } from "../scored_run.ts";

const COURSE_FLAGS = ["seed", "tier", "tank", "round", "auto"];

/** Each flag, those that it rules out, and why. */
const CLASHES: readonly (readonly [flag: string, others: readonly string[], reason: string])[] = [
  ["watch", [...COURSE_FLAGS, "daily", "resume"], "whose code holds the whole run"],
  ["daily", COURSE_FLAGS, "which is one whole run, the same for everyone"],
  ["auto", ["resume"], "which stores nothing"],
  ["round", ["resume"], "which stores nothing"],
];
const SWITCHES = ["auto", "daily", "resume", "json"];

export function optionsOf(args: Arguments): ArenaOptions {
  args.expect([]);
  const isGiven = (flag: string) =>
    SWITCHES.includes(flag) ? args.has(flag) : args.text(flag) !== undefined;
  for (const [flag, others, reason] of CLASHES) {
    const other = isGiven(flag) && others.find(isGiven);
    if (other) throw new InputError(`--${other} cannot go with --${flag}, ${reason}`);
  }
  const stray = !args.has("auto") && ["json", "runs"].find(isGiven);
  if (stray) throw new InputError(`--${stray} needs --auto`);
  const code = args.text("watch");
  return {
    seed: seedOf(args),
    tier: args.wholeNumber("tier", TIERS),
    tank: args.choice("tank", TANKS),
    daily: args.has("daily"),
    round: args.wholeNumber("round", { min: 1, max: LAST_ROUND }),
    watched: code === undefined ? undefined : replayCode(code),
  };
}
