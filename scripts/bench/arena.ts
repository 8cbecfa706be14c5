/** The arena's generator over whole runs, and its screen on a pty. */
import { cpuUsage } from "node:process";
import { isCleared } from "../../lib/games/duel/arena/rules/battle.ts";
import { makeRound } from "../../lib/games/duel/arena/rules/generator.ts";
import { naiveWin } from "../../lib/games/duel/arena/rules/naive_player.ts";
import { makeKeys, parseKeys } from "../../lib/games/duel/arena/rules/notation.ts";
import { ROUNDS_IN_A_RUN } from "../../lib/games/duel/arena/rules/recipes.ts";
import { Search } from "../../lib/games/duel/arena/rules/search.ts";
import { playOut } from "../../lib/games/duel/arena/rules/turn.ts";
import { HAS_PTY, Pty } from "../../tests/support/pty.ts";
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

const LARGEST_ART = { width: 140, height: 45 };
const WIDER_BEAM = 3000;

export const benchmark: Benchmark = async function* ({ full, words }) {
  const isWanted = (part: string) => words.length === 0 || words.includes(part);
  if (isWanted("rounds")) yield* roundFigures(full ? 200 : 10);
  if (isWanted("screen")) yield HAS_PTY ? await keyToFrame(full ? 15 : 3) : NO_PTY;
};

const NO_PTY = skipped("key to frame", "needs Linux and its script command");

function* roundFigures(runCount: number): Generator<Figure> {
  const runs = Array.from(
    { length: runCount },
    (_, seed) =>
      Array.from({ length: ROUNDS_IN_A_RUN }, (_, index) => {
        const [round, ms] = cpuTimed(() => makeRound(seed + 1, index + 1));
        return { ...round, ms, isEasy: naiveWin(round.start) !== undefined };
      }),
  );
  const rounds = runs.flat();
  const percent = (count: number, of: number) => 100 * count / of;

  const won = rounds.filter(({ start, win }) => {
    const turns = playOut(start, parseKeys(makeKeys(win)));
    return turns.length === win.length && isCleared(turns.at(-1)!.battle);
  });
  yield atLeast(`of ${rounds.length} rounds, won by their par win`, won.length, rounds.length);
  yield atMost(
    "processor time to make a round, median",
    median(rounds.map(({ ms }) => ms)),
    100,
    "ms",
  );
  yield atMost("  slowest", Math.max(...rounds.map(({ ms }) => ms)), 2000, "ms");

  const clears = (count: number) =>
    percent(
      runs.filter((run) => run.slice(0, count).every(({ isEasy }) => isEasy)).length,
      runCount,
    );
  yield atLeast("the naive player clears rounds 1-3", clears(3), 90, "%");
  yield figure("  rounds 1-6", clears(6), "%");
  yield atMost("  a whole run", clears(ROUNDS_IN_A_RUN), 5, "%");

  const parFrom = (first: number) =>
    median(runs.flatMap((run) => run.slice(first - 1, first + 2)).map(({ win }) => win.length));
  yield figure("median par, rounds 2-4", parFrom(2));
  yield atLeast("  rounds 13-15", parFrom(13), 1.5 * parFrom(2));

  const sample = runs.slice(0, Math.ceil(runCount / 20)).flat();
  const beaten = sample.filter(({ start, win }) =>
    new Search(start).findWin(WIDER_BEAM, win.length - 1)
  );
  yield figure(`of ${sample.length} pars, beaten by a ten times wider search`, beaten.length);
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
  const keys = `${makeKeys(makeRound(1, ROUNDS_IN_A_RUN).win).slice(0, -1)}r`;
  const args = ["arena", "--seed", "1", "--round", `${ROUNDS_IN_A_RUN}`, "--no-animation"];
  const pty = new Pty(args, { command: [await binary()], ...LARGEST_ART });
  await pty.waitFor("Turns");
  const times: number[] = [];
  for (const key of keys.repeat(repeats)) times.push((await respond(pty, key)).lastMs);
  await pty.close();
  return atMost("key to finished frame at the largest art, median", median(times), 3, "ms");
}
