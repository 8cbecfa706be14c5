/** `--auto`: the par win of each round, without a screen. */
import { MAX_SEED } from "../../../../core/random.ts";
import type { Arguments } from "../../../../shell/arguments.ts";
import { randomSeed } from "../../../../shell/flags.ts";
import { printJson, printLines } from "../../../../shell/output.ts";
import { todayInUtc } from "../records.ts";
import { makeRound } from "../rules/generator.ts";
import { makeKeys } from "../rules/notation.ts";
import { ROUNDS_IN_A_RUN } from "../rules/recipes.ts";
import { seedOfDay } from "../rules/run.ts";
import { optionsOf } from "./options.ts";

const RUN_COUNTS = { min: 1, max: 100_000 };

export function printParWins(args: Arguments): number {
  const { seed, daily, round: only } = optionsOf(args);
  const firstSeed = daily ? seedOfDay(todayInUtc()) : seed ?? randomSeed();
  const runs = args.wholeNumber("runs", RUN_COUNTS) ?? 1;
  for (let index = 0; index < runs; index++) {
    for (let round = only ?? 1; round <= (only ?? ROUNDS_IN_A_RUN); round++) {
      printParWin((firstSeed + index) % (MAX_SEED + 1), round, args.has("json"));
    }
  }
  return 0;
}

function printParWin(seed: number, round: number, asJson: boolean): void {
  const { start, win } = makeRound(seed, round);
  const [par, keys] = [win.length, makeKeys(win)];
  const enemies = start.enemies.map(({ kind }) => kind);
  if (asJson) printJson([{ seed, round, par, keys, enemies }]);
  else printLines([`Seed ${seed}, round ${round}: par ${par}, ${keys} (${enemies.join(", ")})`]);
}
