/** The solver's binary on samples of the community's packs, one core, beside an earlier binary. */
import { readPack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { readScoresBeside } from "../../lib/games/puzzle/packs/score_files.ts";
import { compareScores, type Score } from "../../lib/games/puzzle/rules/score.ts";
import { hasSharedData, sharedDataPath } from "../../tests/support/shared_data.ts";
import { type Benchmark, binary, type Figure, figure, median, skipped, sum } from "./benchmark.ts";

interface Result extends Score {
  readonly level: number;
  readonly solved: boolean;
  readonly complete: boolean;
  readonly nodes: number;
  readonly seconds: number;
  readonly before?: Score;
}

/** Ours, then the earlier one if there is one. Figures list them in that order. */
type Programs = readonly string[];

const PACKS = ["Beginner-I", "Challenge-I", "LaserTank", "Sokoban-I", "Special-I"];
const TUTOR = "puzzle/packs/Tutor-with-Playbacks";
/** The programs take turns at this many levels, since the machine's speed drifts. */
const LEVELS_A_TURN = 20;
/** A shorter search measures start-up, not speed. */
const LONG_ENOUGH_SECONDS = 0.25;

/**
 * The words are the path of an earlier binary, and a number N to shorten only every Nth level of
 * the long round. Both are optional.
 */
export const benchmark: Benchmark = async function* ({ full, words }) {
  if (!hasSharedData()) return yield skipped("levels won", "no community data");
  const earlier = words.filter((word) => !/^[1-9]\d*$/.test(word));
  const shortenEvery = Number(words.find((word) => !earlier.includes(word)) ?? 1);
  const ours = await binary();
  if (!full) return yield* firstSolutions([ours], [0.05]);
  yield* firstSolutions([ours, ...earlier], [1, 8]);
  yield* longRound([ours, ...earlier], shortenEvery);
  yield* improving(ours);
  yield* memory(ours);
};

/** Every 25th level of each pack. Each program has its own seconds a level. */
async function* firstSolutions(programs: Programs, seconds: number[]): AsyncGenerator<Figure> {
  const all: Result[][] = programs.map(() => []);
  const wins = (results: Result[], within = Infinity) =>
    results.filter((result) => result.solved && result.seconds <= within).length;
  const counts = ([ours, theirs]: Result[][]) =>
    theirs
      ? `${wins(ours!)} | ${wins(theirs, seconds[0])}, ${wins(theirs)} in ${seconds[1]} s`
      : `${wins(ours!)}`;
  for (const name of PACKS) {
    const levels = everyNth(name, 25);
    const flags = seconds.map((time) => `--first --time ${time}`);
    const runs = await inTurns(programs, packPath(name), levels, ...flags);
    runs.forEach((results, index) => all[index]!.push(...results));
    yield { what: `${name}: won in ${seconds[0]} s, of ${levels.length}`, value: counts(runs) };
  }
  yield { what: `all: won in ${seconds[0]} s, of ${all[0]!.length}`, value: counts(all) };
  yield speeds("positions a second, median", all);
}

/** Every tenth level of the original pack, for 10 s each. */
async function* longRound(programs: Programs, shortenEvery: number): AsyncGenerator<Figure> {
  const path = packPath("LaserTank");
  const levels = everyNth("LaserTank", 10);
  const shortened = levels.filter((_, index) => index % shortenEvery === 0);
  const others = levels.filter((level) => !shortened.includes(level));
  const full = await inTurns(programs, path, shortened, "--time 10");
  const first = await inTurns(programs, path, others, "--time 10 --first");
  const all = full.map((results, index) => [...results, ...first[index]!]);
  yield each(`LaserTank: won in 10 s, of ${levels.length}`, all, count((result) => result.solved));
  yield speeds("positions a second, median", all);

  const records = readScoresBeside(readPack(path), ".ghs", console.error);
  const shared = full.map((results) =>
    results.filter(({ level }, index) =>
      records[level - 1] && full.every((run) => run[index]!.solved)
    )
  );
  const order = (result: Result) => compareScores(result, records[result.level - 1]!);
  const ratios = (results: Result[]) =>
    results.map(({ level, moves }) => moves / records[level - 1]!.moves);
  yield figure("levels with a record that all won and shortened", shared[0]!.length);
  yield each("  moves over the record's, mean", shared, (run) => sum(ratios(run)) / run.length);
  yield each("  moves over the record's, median", shared, (run) => median(ratios(run)));
  yield each("  records equalled", shared, count((result) => order(result) === 0));
  yield each("  records beaten", shared, count((result) => order(result) < 0));
  yield each("  proved best possible", shared, count((result) => result.complete));
}

async function* improving(program: string): AsyncGenerator<Figure> {
  const folder = sharedDataPath(TUTOR);
  const flags = ["--time", "2", "--improve", folder];
  const results = await resultsOf(start(program, `${folder}/Tutor-with-Playbacks.LVL`, flags));
  const orders = results.map((result) => Math.sign(compareScores(result, result.before!)));
  const [better, same, worse] = [-1, 0, 1].map((sign) => orders.filter((o) => o === sign).length);
  yield {
    what: `--improve, 2 s each, on ${results.length} Tutor recordings`,
    value: `${better} better, ${same} the same, ${worse} worse`,
  };
}

/** On levels that fill the memory, while searching for a solution and while shortening one. */
async function* memory(program: string): AsyncGenerator<Figure> {
  if (Deno.build.os !== "linux") return yield skipped("peak memory", "it is read from /proc");
  const path = packPath("Sokoban-I");
  const idle = await peakMegabytes(start(program, path, ["--levels", "1-200", "--nodes", "1"]));
  yield figure("peak memory with searches of one position", idle, "MB");
  for (const [cap, seconds] of [["64MB", "4"], ["256MB", "10"]] as const) {
    const flags = ["--levels", "148,813,1148", "--time", seconds, "--memory", cap];
    yield figure(
      `  more with --memory ${cap}`,
      await peakMegabytes(start(program, path, flags)) - idle,
      "MB",
    );
  }
}

async function peakMegabytes(child: Deno.ChildProcess): Promise<number> {
  let kilobytes = 0;
  const timer = setInterval(async () => {
    const status = await Deno.readTextFile(`/proc/${child.pid}/status`).catch(() => "");
    kilobytes = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? kilobytes);
  }, 20);
  await child.output();
  clearInterval(timer);
  return kilobytes / 1024;
}

function each(what: string, runs: Result[][], measure: (results: Result[]) => number): Figure {
  return { what, value: runs.map((results) => figure(what, measure(results)).value).join(" | ") };
}

function count(isCounted: (result: Result) => boolean): (results: Result[]) => number {
  return (results) => results.filter(isCounted).length;
}

/** Over the levels on which every program searched long enough. */
function speeds(what: string, runs: Result[][]): Figure {
  const long = runs.map((results) =>
    results.filter((_, index) => runs.every((run) => run[index]!.seconds >= LONG_ENOUGH_SECONDS))
  );
  if (long[0]!.length === 0) return skipped(what, "the searches were too short");
  const speed = (results: Result[]) => median(results.map(({ nodes, seconds }) => nodes / seconds));
  return each(`${what} of ${long[0]!.length} levels`, long, speed);
}

function packPath(name: string): string {
  return sharedDataPath(`puzzle/packs/2022/${name}.lvl`);
}

function everyNth(name: string, stride: number): number[] {
  const length = Math.ceil(readPack(packPath(name)).count / stride);
  return Array.from({ length }, (_, index) => 1 + index * stride);
}

/** The first flags are for any program that has none of its own. */
async function inTurns(
  programs: Programs,
  pack: string,
  levels: number[],
  ...flags: string[]
): Promise<Result[][]> {
  const runs: Result[][] = programs.map(() => []);
  for (let from = 0; from < levels.length; from += LEVELS_A_TURN) {
    const turn = levels.slice(from, from + LEVELS_A_TURN);
    for (const [index, program] of programs.entries()) {
      runs[index]!.push(...await solve(program, pack, turn, flags[index] ?? flags[0]!));
    }
  }
  return runs;
}

function solve(program: string, pack: string, levels: number[], flags: string): Promise<Result[]> {
  return resultsOf(start(program, pack, ["--levels", levels.join(), ...flags.split(" ")]));
}

function start(program: string, pack: string, flags: string[]): Deno.ChildProcess {
  const args = ["solve", pack, "--jobs", "1", "--json", ...flags];
  return new Deno.Command(program, { args, stdout: "piped", stderr: "piped" }).spawn();
}

async function resultsOf(child: Deno.ChildProcess): Promise<Result[]> {
  const { stdout, stderr } = await child.output();
  const [output, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  if (output === "" || /^(error|laserTank):/m.test(errors!)) {
    throw new Error(`Cannot solve:\n${errors}`);
  }
  return output!.trimEnd().split("\n").map((line) => JSON.parse(line));
}
