/** The puzzle engine's speed and allocation, and how listing a pack grows with its size. */
import { counted } from "../../lib/core/text.ts";
import { keptLevels, type Pack } from "../../lib/games/puzzle/formats/pack.ts";
import { readPack, writePack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { playKeys, pressKey } from "../../lib/games/puzzle/rules/engine.ts";
import { type Key, keyOfLetter } from "../../lib/games/puzzle/rules/keys.ts";
import { Position } from "../../lib/games/puzzle/rules/position.ts";
import { readSolutions } from "../../lib/games/puzzle/packs/solution_files.ts";
import { scratchFolder } from "../../tests/support/program.ts";
import { hasSharedData, sharedDataPath } from "../../tests/support/shared_data.ts";
import {
  atLeast,
  type Benchmark,
  binary,
  type Figure,
  figure,
  median,
  skipped,
  timed,
} from "./benchmark.ts";

interface Walk {
  readonly start: Position;
  /** Up to the one that ends the game. */
  readonly keys: readonly Key[];
}

const WARM_UP_ROUNDS = 10;

export const benchmark: Benchmark = async function* ({ full }) {
  if (!hasSharedData()) return yield skipped("everything", "the community's data is absent");
  const [pack, openMs] = timed(() => readPack(sharedDataPath("puzzle/packs/LaserTank.lvl")));
  yield figure(`open ${counted(pack.count, "level")}`, openMs, "ms");
  yield* benchKeys(walksOn(pack), full ? 101 : 21);
  yield* benchListing(await binary(), pack, full ? [10_000, 20_000, 40_000] : [10_000]);
};

function walksOn(pack: Pack): Walk[] {
  const solutions = readSolutions(sharedDataPath("puzzle/conformance/walks.moves"), pack);
  return solutions.map(({ level, keys }) => {
    const start = Position.of(pack.level(level));
    return { start, keys: Array.from(keys.slice(0, playKeys(start.clone(), keys)), keyOfLetter) };
  });
}

function* benchKeys(walks: readonly Walk[], roundCount: number): Generator<Figure> {
  const keyCount = walks.reduce((sum, { keys }) => sum + keys.length, 0);
  const position = new Position();
  const rounds = Array.from({ length: WARM_UP_ROUNDS + roundCount }, () => {
    const heap = Deno.memoryUsage().heapUsed;
    const [, ms] = timed(() => walks.forEach((walk) => playWalk(position, walk)));
    return { millions: keyCount / ms / 1000, bytes: Deno.memoryUsage().heapUsed - heap };
  }).slice(WARM_UP_ROUNDS);
  const speeds = rounds.map(({ millions }) => millions);
  yield atLeast("keys a second on the walks, median round", median(speeds), 4, "million");
  yield figure("  best round", Math.max(...speeds), "million");
  yield figure("allocation a key", median(rounds.map(({ bytes }) => bytes)) / keyCount, "bytes");
}

function playWalk(position: Position, { start, keys }: Walk): void {
  position.copyFrom(start);
  for (let index = 0; index < keys.length; index++) pressKey(position, keys[index]!);
}

/** The whole `levels` command, start-up included, on the real levels repeated. */
function* benchListing(program: string, pack: Pack, sizes: readonly number[]): Generator<Figure> {
  const folder = scratchFolder();
  const levels = keptLevels(pack);
  for (const format of ["lvl", "ltp"]) {
    for (const size of sizes) {
      const path = `${folder}/pack.${format}`;
      writePack(path, Array.from({ length: size }, (_, index) => levels[index % pack.count]!));
      const options = { args: ["levels", path], env: { LASERTANK_HOME: folder } };
      const [{ success }, ms] = timed(() => new Deno.Command(program, options).outputSync());
      if (!success) throw new Error(`Cannot list ${path}`);
      yield figure(`list ${counted(size, "level")} of a .${format}`, ms, "ms");
    }
  }
}
