/** Versus: who beats the computer, whether two machines agree, and what a key and a tick cost. */
import { type Strength, STRENGTHS } from "../../lib/games/duel/versus/rules/computer.ts";
import { ROUNDS_TO_WIN } from "../../lib/games/duel/versus/rules/match.ts";
import { VersusScene } from "../../lib/games/duel/versus/scene.ts";
import { renderChanges } from "../../lib/terminal/diff.ts";
import { HAS_PTY } from "../../tests/support/pty.ts";
import { Driver, testContext } from "../../tests/support/scenes.ts";
import {
  atMost,
  type Benchmark,
  type Figure,
  figure,
  median,
  skipped,
  timed,
} from "./benchmark.ts";
import { bestLoop, bestTable } from "./versus/found.ts";
import { LAZY_PLAYERS, loopOf, play, type Player, SENSIBLE, tableOf } from "./versus/players.ts";
import { agreement, keyToFrame } from "./versus/two_machines.ts";

const LARGEST_ART = { width: 140, height: 45 };
/** The strengths were tuned on seeds below 10,000. */
const FIRST_SEEDS = { search: 500_000, matches: 1_000_000 };
/** The share of matches, in percent, that a mindless player must stay under. */
const LAZY_LIMITS: Record<Strength, number> = { easy: 25, normal: 5, hard: 1 };
const SENSIBLE_RANGES = { easy: [60, 100], normal: [35, 65], hard: [0, 15] } as const;

export const benchmark: Benchmark = async function* ({ full, words }) {
  const isWanted = (part: string) => words.length === 0 || words.includes(part);
  for (const strength of STRENGTHS.filter(isWanted)) {
    yield* against(strength, full ? 200 : 4, full ? 100 : 5);
  }
  if (isWanted("link")) yield* agreement(full ? 50 : 5, full ? 20 : 1, FIRST_SEEDS.matches);
  if (!isWanted("screen")) return;
  const times = tickTimes(full ? 4000 : 400).sort((a, b) => a - b);
  yield atMost("a tick at the largest art, median", median(times), 5, "ms");
  yield figure("  99th percentile", times[Math.floor(0.99 * times.length)]!, "ms");
  if (HAS_PTY) yield* keyToFrame(full ? 50 : 10);
  else yield skipped("key to frame", "needs Linux and its script command");
};

/** A quick round has too few matches for a verdict. */
function* against(strength: Strength, matches: number, candidates: number): Generator<Figure> {
  function wins(name: string, player: Player, target: string, meets: (share: number) => boolean) {
    const seeds = Array.from({ length: matches }, (_, match) => FIRST_SEEDS.matches + match);
    const won = seeds.filter((seed) => play(player, strength, seed).won === ROUNDS_TO_WIN);
    const share = 100 * won.length / matches;
    const verdict = matches >= 100 ? { target, met: meets(share) } : {};
    return { ...figure(`  ${name}`, share, "%"), ...verdict };
  }
  const limit = LAZY_LIMITS[strength];
  const lazyWins = (name: string, player: Player) =>
    wins(name, player, `under ${limit} %`, (share) => share < limit);

  yield { what: `matches won against ${strength}, of ${matches}`, value: "" };
  for (const [name, player] of Object.entries(LAZY_PLAYERS)) yield lazyWins(name, player);
  const search = { strength, candidates, firstSeed: FIRST_SEEDS.search };
  const loop = bestLoop(search);
  yield lazyWins(`loop: ${loop.map((key) => key ?? "wait").join(" ")}`, loopOf(loop));
  const table = bestTable(search);
  yield lazyWins(`table: ${table.join(" ")}`, tableOf(table));
  const [least, most] = SENSIBLE_RANGES[strength];
  yield wins(
    "sensible",
    SENSIBLE,
    `${least} to ${most} %`,
    (share) => share >= least && share <= most,
  );
}

/** Two hard computers think, the frame is drawn, and its changes are made into bytes. */
function tickTimes(count: number): number[] {
  const game = new VersusScene(testContext({ seed: 1 }), { drivers: ["hard", "hard"] });
  const driver = new Driver(game, LARGEST_ART);
  const times: number[] = [];
  let shown = driver.screen();
  while (times.length < count) {
    if (game.match.isOver) driver.press("r");
    const { isUnderWay } = game.match;
    const [, ms] = timed(() => renderChanges(shown, shown = driver.tick().screen()));
    if (isUnderWay) times.push(ms);
  }
  return times;
}
