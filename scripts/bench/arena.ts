/** The arena: its generator, how players of three sorts fare in it, and its screen on a pty. */
import { cpuUsage } from "node:process";
import { Random } from "../../lib/core/random.ts";
import {
  type Battle,
  isCleared,
  isLost,
  stepsBetween,
} from "../../lib/games/duel/arena/rules/battle.ts";
import { type Build, TANKS, UPGRADES } from "../../lib/games/duel/arena/rules/builds.ts";
import {
  courseOf,
  ROUNDS_IN_A_RUN,
  TEACHING_ROUNDS,
  TIERS,
} from "../../lib/games/duel/arena/rules/course.ts";
import { makeRound, type Round } from "../../lib/games/duel/arena/rules/generator.ts";
import { makeKeys, roundOfText, textOfRound } from "../../lib/games/duel/arena/rules/notation.ts";
import { withBuild } from "../../lib/games/duel/arena/rules/setup.ts";
import { threatsOf } from "../../lib/games/duel/arena/rules/threats.ts";
import { playOut } from "../../lib/games/duel/arena/rules/turn.ts";
import { HAS_PTY, Pty } from "../../tests/support/pty.ts";
import {
  bestLoop,
  bestTable,
  LAZY_PLAYERS,
  percentCleared,
  type Player,
  playRound,
  thinking,
  winsRun,
} from "./arena_players.ts";
import {
  atLeast,
  atMost,
  type Benchmark,
  binary,
  type Figure,
  figure,
  median,
  respond,
  skipped,
} from "./benchmark.ts";

/** The rules were tuned on seeds below 1,000. */
const FIRST_SEED = 5001;
/** In runs. The found players learn on runs of their own, after these. */
const SAMPLES = {
  full: { rounds: 200, players: 20, learning: 3, tiers: 40 },
  quick: { rounds: 4, players: 4, learning: 1, tiers: 2 },
};
const LARGEST_ART = { width: 140, height: 45 };

export const benchmark: Benchmark = async function* ({ full, words }) {
  const isWanted = (part: string) => words.length === 0 || words.includes(part);
  const samples = full ? SAMPLES.full : SAMPLES.quick;
  if (isWanted("rounds")) yield* roundFigures(samples.rounds);
  if (isWanted("players")) yield* playerFigures(samples.players, samples.learning);
  if (isWanted("upgrades")) yield* upgradeFigures(samples.players);
  if (isWanted("tiers")) yield* tierFigures(samples.tiers);
  if (isWanted("screen")) yield HAS_PTY ? await keyToFrame(full ? 15 : 3) : NO_PTY;
};

const NO_PTY = skipped("key to frame", "needs Linux and its script command");

type TimedRound = Round & { readonly ms: number };
const madeRuns: TimedRound[][] = [];

/** The rounds of those runs on tier 1, for the plain tank. */
function roundsOf(runCount: number, firstRun = 0): TimedRound[] {
  return Array.from({ length: runCount }, (_, index) => firstRun + index).flatMap((run) =>
    madeRuns[run] ??= Array.from({ length: ROUNDS_IN_A_RUN }, (_, index) => {
      const [round, ms] = cpuTimed(() => makeRound(courseOf(FIRST_SEED + run), index + 1));
      return { ...round, ms };
    })
  );
}

function realRounds(runCount: number, firstRun = 0): TimedRound[] {
  return roundsOf(runCount, firstRun).filter(({ number }) => number > TEACHING_ROUNDS);
}

function percent<T>(items: readonly T[], counts: (item: T) => unknown): number {
  return 100 * items.filter(counts).length / items.length;
}

function* roundFigures(runCount: number): Generator<Figure> {
  const rounds = roundsOf(runCount);
  const won = rounds.map(textOfRound).map(roundOfText).filter(({ start, win }) => {
    const turns = playOut(start, win);
    return turns.length === win.length && isCleared(turns.at(-1)!.battle);
  });
  yield atLeast(`of ${rounds.length} rounds, won by their par win`, won.length, rounds.length);
  const times = rounds.map(({ ms }) => ms);
  yield atMost("processor time to make a round, median", median(times), 150, "ms");
  yield atMost("  slowest", Math.max(...times), 2000, "ms");
  yield figure(
    "median par from round 4",
    median(realRounds(runCount).map(({ win }) => win.length)),
  );
  const turns = rounds.flatMap(({ start, win }) => [
    start,
    ...playOut(start, win.slice(0, -1)).map(({ battle }) => battle),
  ]);
  yield atMost("turns of a par win with nothing to fear", percent(turns, isQuiet), 20, "%");
}

const STAY_AT_HOME = ["sentry", "turret", "patrol", "sniper", "guard"];

/** No enemy pursues or shells the tank or the base, and no cell within two steps is under threat. */
function isQuiet(battle: Battle): boolean {
  const { field, player, enemies } = battle;
  return enemies.every(({ kind }) => STAY_AT_HOME.includes(kind)) &&
    threatsOf(battle).every((threat, cell) =>
      !threat || stepsBetween(field, cell, player.cell) > 2
    );
}

function* playerFigures(runCount: number, learningRuns: number): Generator<Figure> {
  const starts = realRounds(runCount).map(({ start }) => start);
  const lost = percent(starts, (start) => isLost(playRound(start, () => "wait")));
  yield atLeast(`of ${starts.length} rounds from round 4, lost by waiting`, lost, 95, "%");

  const lessons = realRounds(learningRuns, runCount).map(({ start }) => start);
  const players: Record<string, Player> = {
    ...LAZY_PLAYERS,
    "the best loop of up to six keys": bestLoop(lessons, new Random(1)),
    "the best table of reactions": bestTable(lessons, new Random(1)),
  };
  const seeds = Array.from({ length: runCount }, (_, index) => FIRST_SEED + index);
  let runsWon = 0;
  for (const [name, player] of Object.entries(players)) {
    yield atMost(`  cleared by: ${name}`, percentCleared(starts, player), 15, "%");
    runsWon += seeds.filter((seed) => winsRun(courseOf(seed), player, TEACHING_ROUNDS + 1)).length;
  }
  yield atMost(`runs that they win from round 4, of ${runCount} each`, runsWon, 0);

  let least = 0;
  for (const depth of [1, 3, 6]) {
    const share = percentCleared(starts, thinking(depth, new Random(depth)));
    yield atLeast(`rounds cleared by looking ahead by ${depth}`, share, least, "%");
    least = share + 10;
  }
}

/** A player who looks three turns ahead, since one who looks six leaves little room to help. */
function* upgradeFigures(runCount: number): Generator<Figure> {
  const rounds = realRounds(runCount);
  const clearedWith = (build: Build) =>
    percentCleared(rounds.map(({ start }) => withBuild(start, build)), thinking(3, new Random(3)));
  const plain = clearedWith({ tank: "standard", upgrades: [] });
  yield figure("rounds cleared by looking ahead by 3, plain tank", plain, "%");
  const shares = UPGRADES.map((upgrade) => clearedWith({ tank: "standard", upgrades: [upgrade] }));
  for (const [index, upgrade] of UPGRADES.entries()) {
    yield atLeast(`  with ${upgrade}`, shares[index]!, plain + 0.1, "%");
  }
  yield atMost("  with the best of them", Math.max(...shares), 90, "%");
  for (const tank of TANKS.slice(1)) {
    yield figure(`  in the ${tank}`, clearedWith({ tank, upgrades: [] }), "%");
  }
}

function* tierFigures(runCount: number): Generator<Figure> {
  const seeds = Array.from({ length: runCount }, (_, index) => FIRST_SEED + index);
  let below = 100;
  for (let tier = TIERS.min; tier <= TIERS.max; tier++) {
    // Without lessons, which only a first run has, so that tier 1 is comparable with the rest.
    const wins = (seed: number) =>
      winsRun(courseOf(seed, { tier, taught: TEACHING_ROUNDS }), thinking(6, new Random(seed)));
    const share = percent(seeds, wins);
    const what = `of ${runCount} runs on tier ${tier}, won by looking ahead by 6`;
    yield tier === TIERS.min
      ? { ...figure(what, share, "%"), target: "35 to 65 %", met: Math.abs(share - 50) <= 15 }
      : { ...figure(what, share, "%"), target: "fewer", met: share < below || share === 0 };
    below = share;
  }
}

/** Over all threads, so it is what one core would take, however busy the machine is. */
function cpuTimed<T>(action: () => T): [result: T, ms: number] {
  const before = cpuUsage();
  const result = action();
  const after = cpuUsage();
  return [result, (after.user + after.system - before.user - before.system) / 1000];
}

/** The last round's par win, all but its last key, played over and over. */
async function keyToFrame(repeats: number): Promise<Figure> {
  const keys = `${makeKeys(makeRound(courseOf(1), ROUNDS_IN_A_RUN).win).slice(0, -1)}r`;
  const args = ["arena", "--seed", "1", "--round", `${ROUNDS_IN_A_RUN}`, "--no-animation"];
  const pty = new Pty(args, { command: [await binary()], ...LARGEST_ART });
  await pty.waitFor("Turns");
  const times: number[] = [];
  for (const key of keys.repeat(repeats)) times.push((await respond(pty, key)).lastMs);
  await pty.close();
  return atMost("key to finished frame at the largest art, median", median(times), 3, "ms");
}
