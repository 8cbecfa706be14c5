/** Twos: the advisor's strength and speed, the bytes of a move, bursts of keys and long games. */
import { DIRECTIONS } from "../../lib/core/grid.ts";
import { counted } from "../../lib/core/text.ts";
import { selfPlay } from "../../lib/games/twos/advisor/self_play.ts";
import { openTwos } from "../../lib/games/twos/mod.ts";
import { CommandTable } from "../../lib/shell/commands.ts";
import type { Scene } from "../../lib/shell/scene.ts";
import { renderChanges } from "../../lib/terminal/diff.ts";
import { HAS_PTY, KEY, pause, Pty } from "../../tests/support/pty.ts";
import { Driver, testContext } from "../../tests/support/scenes.ts";
import {
  atLeast,
  atMost,
  type Benchmark,
  binary,
  type Figure,
  figure,
  skipped,
  sum,
  timed,
} from "./benchmark.ts";

const GAMES = { quick: 2, full: 20 };
/** How many of the full round's games must reach each tile. */
const TILE_TARGETS = [[2048, 20], [4096, 17], [8192, 8], [16384, undefined]] as const;
const LONG_GAME = 50_999; // As far as can be from a checkpoint.

export const benchmark: Benchmark = async function* ({ full }) {
  yield* advisor(full);
  yield* bytesOfAMove();
  yield await burst();
  yield* longGame();
};

function* advisor(full: boolean): Iterable<Figure> {
  const games = full ? GAMES.full : GAMES.quick;
  const [results, ms] = timed(() => Array.from({ length: games }, (_, game) => selfPlay(game + 1)));
  for (const [tile, target] of TILE_TARGETS) {
    const what = `advisor: games of ${games} that reach ${tile}`;
    const count = results.filter(({ largestTile }) => largestTile >= tile).length;
    yield full && target ? atLeast(what, count, target) : figure(what, count);
  }
  yield figure("advisor: mean score", sum(results.map(({ score }) => score)) / games);
  yield atMost("advisor: a move", ms / sum(results.map(({ moves }) => moves)), 10, "ms");
  yield atMost("advisor: memory", Deno.memoryUsage().rss / 2 ** 20, 256, "MB");
}

/** At 80 x 24 in true colour. Going round and round shifts more tiles than careful play does. */
function* bytesOfAMove(): Iterable<Figure> {
  const sizes: number[] = [];
  for (let seed = 1; seed <= 5; seed++) {
    const driver = new Driver(openTwos(testContext(), { seed, resume: false }));
    for (let turn = 0; turn < 200; turn++) {
      const shown = driver.screen();
      if (!driver.press(DIRECTIONS[turn % 4]!).reply.frames) continue;
      sizes.push(new TextEncoder().encode(renderChanges(shown, driver.screen())).length);
    }
  }
  yield atMost("a move without animation, mean", sum(sizes) / sizes.length, 1500, "bytes");
  const within = sizes.filter((size) => size < 1500).length;
  yield figure("a move without animation, under 1,500 bytes", 100 * within / sizes.length, "%");
  yield figure("a move without animation, most", Math.max(...sizes), "bytes");
}

async function burst(): Promise<Figure> {
  const what = "32 keys at once, until the last is on the screen";
  if (!HAS_PTY) return skipped(what, "needs Linux and its script command");
  const pty = new Pty(["twos", "--seed", "1"], { command: [await binary()] });
  try {
    await pty.waitFor("SCORE");
    await pause(100);
    const began = performance.now();
    await pty.send((KEY.up + KEY.left + KEY.down + KEY.right).repeat(8));
    await pty.waitFor(/Moves +32/);
    return atMost(what, performance.now() - began, 100, "ms");
  } finally {
    await pty.close();
  }
}

/** Without the save that a `Driver` makes after each key. */
function run({ commands }: Scene, name: string): void {
  new CommandTable(commands).named(name)!.run("");
}

function* longGame(): Iterable<Figure> {
  const context = testContext();
  const play = openTwos(context, { size: 8, seed: 1, resume: false });
  for (let turn = 0; turn < LONG_GAME; turn++) run(play, DIRECTIONS[turn % 4]!);
  const after = `after ${counted(LONG_GAME, "key")} on 8 x 8`;
  yield figure(`${after}: save`, timed(() => play.save?.())[1], "ms");
  const [resumed, resumeMs] = timed(() => openTwos(context));
  yield figure(`${after}: resume`, resumeMs, "ms");
  const undos = Array.from({ length: 2000 }, () => timed(() => run(resumed, "undo"))[1]);
  yield figure(`${after}: slowest undo`, Math.max(...undos), "ms");
}
