/** `--auto`: the par win of each round, without a screen. */
import { MAX_SEED } from "../../../../core/random.ts";
import type { Arguments } from "../../../../shell/arguments.ts";
import { randomSeed } from "../../../../shell/flags.ts";
import { printJson, printLines } from "../../../../shell/output.ts";
import { type Course, courseOf, ROUNDS_IN_A_RUN } from "../rules/course.ts";
import { makeRound } from "../rules/generator.ts";
import { makeKeys } from "../rules/notation.ts";
import { optionsOf } from "./options.ts";

const RUN_COUNTS = { min: 1, max: 100_000 };

export function printParWins(args: Arguments): number {
  const { seed = randomSeed(), tier, tank, round: only } = optionsOf(args);
  const runs = args.wholeNumber("runs", RUN_COUNTS) ?? 1;
  for (let index = 0; index < runs; index++) {
    const course = courseOf((seed + index) % (MAX_SEED + 1), { tier, tank });
    for (let round = only ?? 1; round <= (only ?? ROUNDS_IN_A_RUN); round++) {
      printParWin(course, round, args.has("json"));
    }
  }
  return 0;
}

function printParWin(course: Course, round: number, asJson: boolean): void {
  const { start, win } = makeRound(course, round);
  const [seed, par, keys] = [course.seed, win.length, makeKeys(win)];
  const enemies = start.enemies.map(({ kind }) => kind);
  if (asJson) printJson([{ seed, round, par, keys, enemies, goal: start.rules.goal.kind }]);
  else printLines([`Seed ${seed}, round ${round}: par ${par}, ${keys} (${enemies.join(", ")})`]);
}
