/** The puzzle engine's speed and allocation, and how listing a pack grows with its size. */
import { counted } from "../../lib/core/text.ts";
import { keptLevels, type Pack } from "../../lib/games/puzzle/formats/pack.ts";
import { readPack, writePack } from "../../lib/games/puzzle/pack_files.ts";
import { playKeys, pressKey } from "../../lib/games/puzzle/rules/engine.ts";
import { type Key, keyOfLetter } from "../../lib/games/puzzle/rules/keys.ts";
import { Position } from "../../lib/games/puzzle/rules/position.ts";
import { readSolutions } from "../../lib/games/puzzle/solution_files.ts";
import { hasSharedData, sharedDataPath } from "../../tests/support/shared_data.ts";
import { choosePackages, projectPath } from "../packages.ts";

interface Walk {
  readonly start: Position;
  /** Up to the one that ends the game. */
  readonly keys: readonly Key[];
}

const WARM_UP_ROUNDS = 10;
const ROUNDS = 21;
const PACK_SIZES = [10_000, 20_000, 40_000];

/** A line for each figure. */
export async function benchEngine(): Promise<string[]> {
  if (!hasSharedData()) return ["engine: skipped, since the community's data is absent"];
  const path = sharedDataPath("puzzle/packs/LaserTank.lvl");
  const began = performance.now();
  const pack = readPack(path);
  const opening = `open ${counted(pack.count, "level")}: ${since(began).toFixed(1)} ms`;
  return [...benchKeys(pack), opening, ...await benchListing(pack)];
}

function benchKeys(pack: Pack): string[] {
  const solutions = readSolutions(sharedDataPath("puzzle/conformance/walks.moves"), pack);
  const walks = solutions.map(({ level, keys }): Walk => {
    const start = Position.of(pack.level(level));
    return { start, keys: Array.from(keys.slice(0, playKeys(start.clone(), keys)), keyOfLetter) };
  });
  const keyCount = walks.reduce((sum, { keys }) => sum + keys.length, 0);
  const position = new Position();
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => {
    const [heap, began] = [Deno.memoryUsage().heapUsed, performance.now()];
    for (let index = 0; index < walks.length; index++) playWalk(position, walks[index]!);
    return { ms: since(began), bytes: Deno.memoryUsage().heapUsed - heap };
  }).slice(WARM_UP_ROUNDS);
  const millions = rounds.map(({ ms }) => keyCount / ms / 1000);
  const bytesPerKey = median(rounds.map(({ bytes }) => bytes)) / keyCount;
  return [
    `keys on the walks: ${median(millions).toFixed(1)} million a second in the median round, ` +
    `${Math.max(...millions).toFixed(1)} in the best (target: 4)`,
    `allocation: ${bytesPerKey.toFixed(2)} bytes a key (target: none)`,
  ];
}

function playWalk(position: Position, { start, keys }: Walk): void {
  position.copyFrom(start);
  for (let index = 0; index < keys.length; index++) pressKey(position, keys[index]!);
}

/** The whole `levels` command, start-up included, on the real levels repeated. */
async function benchListing(pack: Pack): Promise<string[]> {
  const program = ["run", "-qA", await choosePackages(), projectPath("main.ts")];
  const folder = Deno.makeTempDirSync();
  const levels = keptLevels(pack);
  try {
    return ["lvl", "ltp"].flatMap((format) =>
      PACK_SIZES.map((size) => {
        const path = `${folder}/pack.${format}`;
        writePack(path, Array.from({ length: size }, (_, index) => levels[index % pack.count]!));
        const options = { args: [...program, "levels", path], env: { LASERTANK_HOME: folder } };
        const began = performance.now();
        const { success } = new Deno.Command(Deno.execPath(), options).outputSync();
        if (!success) throw new Error(`Cannot list ${path}`);
        return `list ${counted(size, "level")} of a .${format}: ${since(began).toFixed(0)} ms`;
      })
    );
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

function since(began: number): number {
  return performance.now() - began;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

if (import.meta.main) console.log((await benchEngine()).join("\n"));
