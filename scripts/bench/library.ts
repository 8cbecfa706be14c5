/** The library and the table of scores, on as many levels as the 13 official collections have. */
import process from "node:process";
import { PuzzleGame } from "../../lib/games/puzzle/scene.ts";
import { FOLDER_FORMAT, FOLDER_KEY } from "../../lib/games/puzzle/saves.ts";
import { keptLevels } from "../../lib/games/puzzle/formats/pack.ts";
import { BUILTIN, openPack, readPack, writePack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { packsIn } from "../../lib/games/puzzle/packs/recorded_pack.ts";
import { PackProgress } from "../../lib/games/puzzle/progress/pack_progress.ts";
import { scratchFolder } from "../../tests/support/program.ts";
import { Driver, testContext } from "../../tests/support/scenes.ts";
import { hasSharedData, sharedDataPath } from "../../tests/support/shared_data.ts";
import { type Benchmark, figure, median, skipped } from "./benchmark.ts";

const COLLECTIONS = 13;
const LEVELS = 20_658;
const WINS = 1000;

export const benchmark: Benchmark = async function* ({ full }) {
  if (!hasSharedData()) return yield skipped("everything", "the community's data is absent");
  const folder = makeCollections();
  const { home, store } = testContext();
  store.write(FOLDER_FORMAT, FOLDER_KEY, { folder });
  const progress = new PackProgress(store, readPack(packsIn(folder)[0]!));
  for (let level = 1; level <= WINS; level++) {
    progress.recordWin(level, { moves: 99, shots: 9, keys: "U" }, "own");
  }

  const rounds: number[][] = [];
  for (let round = 0; round < (full ? 21 : 7); round++) {
    const driver = new Driver(
      new PuzzleGame(testContext({ home }), await openPack(BUILTIN)),
    );
    const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
    driver.press("o").screen();
    const firstFrame = performance.now() - start;
    while (driver.session.job) (await driver.runJob(1)).screen();
    const { user, system } = process.cpuUsage(cpuAtStart);
    rounds.push([firstFrame, performance.now() - start, (user + system) / 1000]);
    const counted = driver.text().match(/\d\/1,5\d\d/g)?.length;
    if (counted !== COLLECTIONS) throw new Error(`Only ${counted} packs were counted`);
  }
  yield figure("13 packs, 20,658 levels: first frame, first time", rounds[0]![0]!, "ms");
  yield figure("  every pack's progress, first time", rounds[0]![1]!, "ms");
  yield figure("  every pack's progress, median", median(rounds.map(([, all]) => all!)), "ms");
  yield figure("  the same in CPU time, first time", rounds[0]![2]!, "ms");
  yield figure("  the same in CPU time, median", median(rounds.map(([, , cpu]) => cpu!)), "ms");
};

/** Five of the collections are at hand, so their levels are dealt round to make up the number. */
function makeCollections(): string {
  const levels = packsIn(sharedDataPath("puzzle/packs/2022")).flatMap((path) =>
    keptLevels(readPack(path))
  );
  const folder = scratchFolder();
  const dealt = Array.from({ length: LEVELS }, (_, index) => levels[index % levels.length]!);
  for (let pack = 0; pack < COLLECTIONS; pack++) {
    writePack(
      `${folder}/pack-${pack}.lvl`,
      dealt.filter((_, index) => index % COLLECTIONS === pack),
    );
  }
  return folder;
}
