/** Moving in, the library and the table, on as many levels as the 13 official collections have. */
import process from "node:process";
import { Random } from "../../lib/core/random.ts";
import { PuzzleGame } from "../../lib/games/puzzle/scene.ts";
import { type HighScore, makeHighScores } from "../../lib/games/puzzle/formats/high_scores.ts";
import { lpbFileName, makeLpb } from "../../lib/games/puzzle/formats/lpb.ts";
import { EVERY_LEVEL } from "../../lib/games/puzzle/library/level_choice.ts";
import { ownPacks } from "../../lib/games/puzzle/packs/own_packs.ts";
import { readPack, writePack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { packsIn } from "../../lib/games/puzzle/packs/recorded_pack.ts";
import { readScoresBeside } from "../../lib/games/puzzle/packs/score_files.ts";
import { findSolutions } from "../../lib/games/puzzle/packs/solution_files.ts";
import { levelId } from "../../lib/games/puzzle/progress/level_id.ts";
import { playKeys } from "../../lib/games/puzzle/rules/engine.ts";
import type { Level } from "../../lib/games/puzzle/rules/level.ts";
import { pieceOfLetter } from "../../lib/games/puzzle/rules/pieces.ts";
import { Position } from "../../lib/games/puzzle/rules/position.ts";
import type { LevelChoice } from "../../lib/games/puzzle/saves.ts";
import { scratchFolder } from "../../tests/support/program.ts";
import { Driver, testContext } from "../../tests/support/scenes.ts";
import { hasSharedData, sharedDataPath } from "../../tests/support/shared_data.ts";
import {
  atMost,
  type Benchmark,
  binary,
  type Figure,
  figure,
  median,
  skipped,
  sum,
  timed,
} from "./benchmark.ts";

const COLLECTIONS = 13;
const LEVELS = 20_658;
const RECORDINGS = 5000;
const TARGETS = { importSeconds: 15, openMs: 150, letterMs: 30 };
const FILLERS = [..."#%*"].map((letter) => pieceOfLetter(letter)!);

interface Sample {
  readonly level: Level;
  readonly record?: HighScore;
  /** Those that win it, if the player has a recording. */
  readonly keys?: string;
}

export const benchmark: Benchmark = async function* ({ full }) {
  if (!hasSharedData()) return yield skipped("everything", "the community's data is absent");
  for (const scale of full ? [1, 10] : [1]) yield* atScale(scale, scale === 1 ? 7 : 1);
};

async function* atScale(scale: number, rounds: number): AsyncGenerator<Figure> {
  const [folder, home] = [makeFolder(scale), scratchFolder()];
  const size = `${(LEVELS * scale).toLocaleString("en")} levels`;
  const recordings = `${(RECORDINGS * scale).toLocaleString("en")} recordings`;
  // A shell's `times` tells how long its children had the processor.
  const command = new Deno.Command("sh", {
    args: ["-c", '"$0" import "$1"; times', await binary(), folder],
    env: { LASERTANK_HOME: home },
  });
  const [{ stdout }, importMs] = timed(() => command.outputSync());
  const report = new TextDecoder().decode(stdout);
  if (!report.includes(`${recordings} of yours.`)) throw new Error(report);
  const cpu = [...report.matchAll(/(\d+)m([\d.]+)s/g)].map(([, m, s]) =>
    60 * Number(m) + Number(s)
  );
  const limit = TARGETS.importSeconds * scale;
  yield atMost(`importing 13 packs, ${size}, ${recordings}`, importMs / 1000, limit, "s");
  yield figure("  in CPU time", sum(cpu), "s");

  function sitDown(choice: LevelChoice = EVERY_LEVEL): Driver {
    const context = testContext({ home });
    const game = new PuzzleGame(context, readPack(ownPacks(context.store)[0]!));
    game.library.chooser.choice = choice;
    return new Driver(game);
  }
  const times: Record<string, { ms: number; cpuMs: number }[]> = {};
  /** From the key until the screen is drawn; with `isWhole`, until background work has made it so. */
  async function time(what: string, driver: Driver, key: string, isWhole = () => true) {
    const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
    driver.press(key).screen();
    while (driver.session.job && !isWhole()) (await driver.runJob(1)).screen();
    const { user, system } = process.cpuUsage(cpuAtStart);
    (times[what] ??= []).push({ ms: performance.now() - start, cpuMs: (user + system) / 1000 });
  }
  for (let round = 0; round < rounds; round++) {
    const hasty = sitDown();
    await time("opens", hasty, "l");
    await time("answers a letter typed as it opens", hasty, "e");
    const driver = sitDown();
    await time("has counted the solved", driver, "l", () => false);
    for (const letter of "mirror") await time("answers a letter", driver, letter);
    const closest = sitDown({ ...EVERY_LEVEL, shown: "worse", order: "gap" });
    await time("has the closest to a record", closest, "l", () => closest.text().includes("\n✓"));
    await time("the library has counted every pack", sitDown(), "o", () => false);
  }
  for (const [what, all] of Object.entries(times)) {
    const target = what === "opens" ? TARGETS.openMs : /letter/.test(what) && TARGETS.letterMs;
    const name = what.startsWith("the ") ? what : `the table ${what}`;
    const ms = median(all.map(({ ms }) => ms));
    yield target ? atMost(name, ms, target * scale, "ms") : figure(name, ms, "ms");
    yield figure("  in CPU time", median(all.map(({ cpuMs }) => cpuMs)), "ms");
    if (what === "opens") yield figure("  in CPU time, the first time", all[0]!.cpuMs, "ms");
  }
}

/** A veteran's: packs with records and scores, and the recordings of each in its subfolder. */
function makeFolder(scale: number): string {
  const samples = makeSamples(LEVELS * scale, RECORDINGS * scale);
  const folder = scratchFolder();
  Deno.writeTextFileSync(
    `${folder}/LaserTank.ini`,
    "[DATA]\nPlayer=MB\nRecord Author=Mary Brown\n",
  );
  for (let pack = 0; pack < COLLECTIONS; pack++) {
    const [name, own] = [`pack-${pack}`, samples.filter((_, at) => at % COLLECTIONS === pack)];
    const scores = own.map(({ keys, record }) =>
      keys && record ? { ...record, moves: record.moves + 9, initials: "MB" } : undefined
    );
    writePack(`${folder}/${name}.lvl`, own.map(({ level }) => level));
    Deno.writeFileSync(`${folder}/${name}.ghs`, makeHighScores(own.map(({ record }) => record)));
    Deno.writeFileSync(`${folder}/${name}.hs`, makeHighScores(scores));
    Deno.mkdirSync(`${folder}/${name}`);
    own.forEach(({ level, keys }, index) => {
      if (!keys) return;
      const recording = { name: level.name, level: index + 1, keys, author: "MB  -Mary Brown" };
      Deno.writeFileSync(`${folder}/${name}/${lpbFileName(name, index + 1)}`, makeLpb(recording));
    });
  }
  return folder;
}

/** Real levels and recordings, dealt round. Each copy has two cells changed, to be a new board. */
function makeSamples(count: number, recorded: number): Sample[] {
  const real = packsIn(sharedDataPath("puzzle/packs/2022")).flatMap((path): Sample[] => {
    const pack = readPack(path);
    const records = readScoresBeside(pack, ".ghs", console.warn);
    return Array.from(pack.levels(), (level, index) => ({ level, record: records[index] }));
  });
  const folder = sharedDataPath("puzzle/packs/Tutor-with-Playbacks");
  const tutor = readPack(packsIn(folder)[0]!);
  const won = findSolutions([folder], tutor).solutions.map(({ level, keys }): Sample => (
    { level: tutor.level(level), keys, record: { moves: 1, shots: level, initials: "Ace" } }
  ));
  const [random, ids] = [new Random(1), new Set<string>()];
  const samples: Sample[] = [];
  for (let turn = 0; samples.length < count; turn++) {
    const source = samples.length < recorded ? won : real;
    const sample = source[turn % source.length]!;
    const cells = sample.level.cells.slice();
    for (const _ of [1, 2]) cells[random.integer(0, 255)] = FILLERS[random.integer(0, 2)]!;
    if (ids.has(levelId(cells)) || (sample.keys && !wins(cells, sample.keys))) continue;
    ids.add(levelId(cells));
    samples.push({ ...sample, level: { ...sample.level, cells } });
  }
  return samples;
}

function wins(cells: Uint8Array, keys: string): boolean {
  const position = Position.of({ cells });
  playKeys(position, keys, 100_000);
  return position.outcome === "won";
}
