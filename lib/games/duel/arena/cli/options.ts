import { InputError } from "../../../../core/input_error.ts";
import type { Arguments } from "../../../../shell/arguments.ts";
import { seedOf } from "../../../../shell/flags.ts";
import { LAST_ROUND } from "../rules/run.ts";
import type { ArenaOptions } from "../scored_run.ts";

export function optionsOf(args: Arguments): ArenaOptions {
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
  return { seed, daily, round };
}
