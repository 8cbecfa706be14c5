/** The solver on every tenth level of the original pack, on one core. */
import { Batch, type Result } from "../../lib/cli/solve/batch.ts";
import { DEFAULT_MEGABYTES } from "../../lib/cli/solve/options.ts";
import { type Context, tallies } from "../../lib/cli/solve/report.ts";
import { readPack, readScoresBeside } from "../../lib/games/puzzle/packs/pack_files.ts";
import { hasSharedData, sharedDataPath } from "../../tests/support/shared_data.ts";
import {
  atLeast,
  atMost,
  type Benchmark,
  type Figure,
  figure,
  median,
  skipped,
  sum,
} from "./benchmark.ts";

const STRIDE = 10;
const QUICK_SECONDS = 0.05;

/** By the seconds a level. */
const TARGETS = new Map([[1, { solved: 140, ratio: 1.3 }], [10, { solved: 160, ratio: 1.15 }]]);

/** In full, the words are the seconds a level for each round: by default 1, then 10. */
export const benchmark: Benchmark = async function* ({ full, words }) {
  if (!hasSharedData()) return yield skipped("levels solved", "no community data");
  const path = sharedDataPath("puzzle/packs/LaserTank.lvl");
  const context = { pack: readPack(path), records: readScoresBeside(path, ".ghs", console.error) };
  const fullRounds = words.length > 0 ? words.map(Number) : [...TARGETS.keys()];
  for (const seconds of full ? fullRounds : [QUICK_SECONDS]) {
    if (seconds > 0) yield* figures(context, await solveSample(context, seconds), seconds);
    else yield skipped("levels solved", "give the seconds a level as a number above 0");
  }
};

function solveSample({ pack }: Context, seconds: number): Promise<Result[]> {
  const levels = Array.from({ length: Math.ceil(pack.count / STRIDE) }, (_, n) => 1 + n * STRIDE);
  const settings = {
    seconds,
    nodes: Infinity,
    first: false,
    megabytes: DEFAULT_MEGABYTES,
    jobs: 1,
  };
  return new Batch(pack, levels, settings).run({ onWin() {}, onResult() {}, onProgress() {} });
}

function* figures(context: Context, results: Result[], seconds: number): Generator<Figure> {
  const groups = tallies(context, results);
  const all = groups.pop()!;
  const target = TARGETS.get(seconds);
  const solved = `solved of ${all.levels}, in ${seconds} s a level`;
  yield target ? atLeast(solved, all.solved, target.solved) : figure(solved, all.solved);
  for (const group of groups) yield figure(`  ${group.title}, of ${group.levels}`, group.solved);
  const [what, ratio] = ["median moves over the world record", median(all.ratios)];
  yield target ? atMost(what, ratio, target.ratio) : figure(what, ratio);
  yield figure("mean of the same", sum(all.ratios) / all.ratios.length);
  yield figure("world records equalled", all.equalled);
  yield figure("world records beaten", all.beaten);
  yield figure(
    "proved best possible",
    results.filter(({ win, complete }) => win && complete).length,
  );
  const nodes = sum(results.map((result) => result.nodes));
  yield figure("nodes a second", nodes / sum(results.map((result) => result.seconds)));
}
