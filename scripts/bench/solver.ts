/** The solver's binary on samples of the community's packs, one core, beside an earlier binary. */
import { readPack } from "../../lib/games/puzzle/packs/pack_files.ts";
import { readScoresBeside } from "../../lib/games/puzzle/packs/score_files.ts";
import { compareScores, type Score } from "../../lib/games/puzzle/rules/score.ts";
import { hasSharedData, sharedDataPath } from "../../tests/support/shared_data.ts";
import { packPath, TRAINING_PACKS } from "../train/levels.ts";
import {
  atLeast,
  atMost,
  type Benchmark,
  binary,
  type Figure,
  figure,
  median,
  skipped,
  sum,
} from "./benchmark.ts";
import { firstHints } from "./solver_hints.ts";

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

const TUTOR = "puzzle/packs/Tutor-with-Playbacks";
/** The programs take turns at this many levels, since the machine's speed drifts. */
const LEVELS_A_TURN = 20;
/** A shorter search measures start-up, not speed. */
const LONG_ENOUGH_SECONDS = 0.25;

type Round = (programs: Programs) => AsyncIterable<Figure>;

const ROUNDS: Record<string, Round> = {
  first: firstSolutions,
  short: shortening,
  hints: firstHints,
  improve: improving,
  memory,
  minute,
};

/** The words are the path of an earlier binary and the names of rounds. All are optional. */
export const benchmark: Benchmark = async function* ({ full, words }) {
  if (!hasSharedData()) return yield skipped("levels won", "no community data");
  const programs = [await binary(), ...words.filter((word) => !Object.hasOwn(ROUNDS, word))];
  if (!full) return yield* sampleWithin(programs[0]!, 0.05, 1);
  const chosen = words.filter((word) => Object.hasOwn(ROUNDS, word));
  for (const name of chosen.length > 0 ? chosen : Object.keys(ROUNDS)) {
    yield* ROUNDS[name]!(programs);
  }
};

function wins(results: readonly Result[], within: number): number {
  return results.filter(({ solved, seconds }) => solved && seconds <= within).length;
}

/** Every 25th level of each pack. One search shows what would be won in any shorter time. */
async function* firstSolutions(programs: Programs): AsyncGenerator<Figure> {
  const all: Result[][] = programs.map(() => []);
  for (const name of TRAINING_PACKS) {
    const isSokoban = name === "Sokoban-I";
    const times = [[1, 5, 10], isSokoban ? [1, 5, 10] : [1, 5]];
    const flags = times.map((seconds) => `--first --time ${seconds.at(-1)}`);
    const runs = await inTurns(programs, packPath(name), everyNth(name, 25), ...flags);
    runs.forEach((results, index) => all[index]!.push(...results));
    const counts = runs.map((results, index) => times[index]!.map((time) => wins(results, time)));
    yield {
      what: `${name}: won in 1, 5 and 10 s, of ${runs[0]!.length}`,
      value: counts.join(" | "),
    };
    if (isSokoban && runs[1]) {
      yield atLeast("  won in 10 s", wins(runs[0]!, 10), 1.4 * wins(runs[1], 10));
    }
  }
  const [ours, theirs] = all;
  yield each(`all: won in 1 s, of ${ours!.length}`, all, (results) => wins(results, 1));
  yield each("  in 2 s", all, (results) => wins(results, 2));
  yield each("  in 5 s", all, (results) => wins(results, 5));
  yield figure("  in 10 s", wins(ours!, 10));
  yield speeds("positions a second, median", all);
  if (theirs === undefined) return;
  yield atLeast("won in 1 s, against the other's 5 s", wins(ours!, 1), wins(theirs, 5));
  const lost = theirs.filter((_, index) => !ours![index]!.solved);
  yield atMost(
    "of its wins in 1 s, not won in 10 s",
    100 * wins(lost, 1) / wins(theirs, 1),
    2,
    "%",
  );
}

/** The same sample, two levels at a time. */
function minute([program]: Programs): AsyncGenerator<Figure> {
  return sampleWithin(program!, 60, 2);
}

async function* sampleWithin(
  program: string,
  seconds: number,
  jobs: number,
): AsyncGenerator<Figure> {
  const all: Result[] = [];
  for (const name of TRAINING_PACKS) {
    const flags = ["--levels", everyNth(name, 25).join(), "--first", "--time", `${seconds}`];
    const results = await resultsOf(start(program, packPath(name), flags, jobs));
    yield figure(`${name}: won in ${seconds} s, of ${results.length}`, wins(results, Infinity));
    all.push(...results);
  }
  yield figure(`all: won in ${seconds} s, of ${all.length}`, wins(all, Infinity));
}

/** Every 40th level of the original pack, for 10 s each. */
async function* shortening(programs: Programs): AsyncGenerator<Figure> {
  const path = packPath("LaserTank");
  const levels = everyNth("LaserTank", 40);
  const full = await inTurns(programs, path, levels, "--time 10");
  yield each(`LaserTank: won in 10 s, of ${levels.length}`, full, count((result) => result.solved));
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

async function* improving([program]: Programs): AsyncGenerator<Figure> {
  const folder = sharedDataPath(TUTOR);
  const flags = ["--time", "2", "--improve", folder];
  const results = await resultsOf(start(program!, `${folder}/Tutor-with-Playbacks.LVL`, flags));
  const orders = results.map((result) => Math.sign(compareScores(result, result.before!)));
  const [better, same, worse] = [-1, 0, 1].map((sign) => orders.filter((o) => o === sign).length);
  yield {
    what: `--improve, 2 s each, on ${results.length} Tutor recordings`,
    value: `${better} better, ${same} the same, ${worse} worse`,
  };
}

/** On levels that fill the memory, while searching for a solution and while shortening one. */
async function* memory([program]: Programs): AsyncGenerator<Figure> {
  if (Deno.build.os !== "linux") return yield skipped("peak memory", "it is read from /proc");
  const path = packPath("Sokoban-I");
  const idle = await peakMegabytes(start(program!, path, ["--levels", "1-200", "--nodes", "1"]));
  yield figure("peak memory with searches of one position", idle, "MB");
  for (const [cap, seconds] of [["64MB", "4"], ["256MB", "10"]] as const) {
    const flags = ["--levels", "148,813,1148", "--time", seconds, "--memory", cap];
    yield figure(
      `  more with --memory ${cap}`,
      await peakMegabytes(start(program!, path, flags)) - idle,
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

function start(program: string, pack: string, flags: string[], jobs = 1): Deno.ChildProcess {
  const args = ["solve", pack, "--jobs", `${jobs}`, "--json", ...flags];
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
