/**
 * `deno task train`: makes the solver's model from nothing, out of its own wins. Every step is
 * seeded and stored, so a run that is stopped goes on where it was.
 */
import { globSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { crc32 } from "node:zlib";
import { projectPath } from "./packages.ts";
import { runTask, TaskError } from "./processes.ts";
import { Journal } from "./train/journal.ts";
import { TRAINING_PACKS, trainingLevels } from "./train/levels.ts";
import { writeModel } from "./train/model_file.ts";
import { planOf, train } from "./train/rounds.ts";

const USAGE = "Usage: deno task train [--effort SHARE] [--without PACK] [--seed N] [--out FILE]";
const MODEL = projectPath("lib/games/puzzle/solver/learned/weights.generated.ts");

interface Options {
  readonly effort: number;
  readonly without: string | undefined;
  readonly seed: number;
  readonly out: string;
}

function readOptions(args: string[]): Options {
  const text = { type: "string" } as const;
  try {
    const options = { effort: text, without: text, seed: text, out: text };
    const { values } = parseArgs({ args, options });
    const [effort, seed] = [Number(values.effort ?? 1), Number(values.seed ?? 0)];
    if (!(effort > 0 && effort <= 1)) throw new Error("--effort is above 0, and at most 1");
    if (!Number.isInteger(seed)) throw new Error("--seed is a whole number");
    if (values.without !== undefined && !TRAINING_PACKS.includes(values.without)) {
      throw new Error(`--without is one of ${TRAINING_PACKS.join(", ")}`);
    }
    const out = resolve(Deno.env.get("INIT_CWD") ?? ".", values.out ?? MODEL);
    return { effort, without: values.without, seed, out };
  } catch (error) {
    throw new TaskError(`${(error as Error).message}\n${USAGE}`);
  }
}

/** Steps that other code has made would give a model that fits neither. */
function sourceChecksum(): string {
  const paths = ["lib/games/puzzle/solver", "scripts/train"].flatMap((folder) =>
    globSync("**/*.ts", { cwd: projectPath(folder) }).map((name) => projectPath(join(folder, name)))
  );
  return paths.filter((path) => path !== MODEL).sort()
    .reduce((sum, path) => crc32(Deno.readFileSync(path), sum), 0).toString(16);
}

await runTask(async () => {
  const { effort, without, seed, out } = readOptions(Deno.args);
  const levels = trainingLevels(TRAINING_PACKS.filter((pack) => pack !== without));
  const run = [effort, seed, without ?? "all", sourceChecksum()].join("-");
  const folder = projectPath(`.cache/train/${run}`);
  console.log(`Training on ${levels.length} levels, with the steps kept in ${folder}`);
  await writeModel(out, train(levels, planOf(effort), new Journal(folder, seed), console.log));
  console.log(`Wrote ${out}`);
});
