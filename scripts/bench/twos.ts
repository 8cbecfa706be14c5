/** Twos: the advisor's strength and speed, the bytes of a move, bursts of keys and long games. */
import process from "node:process";
import { DIRECTIONS } from "../../lib/core/grid.ts";
import { parseWholeNumber } from "../../lib/core/parse.ts";
import { counted } from "../../lib/core/text.ts";
import { EFFORTS } from "../../lib/games/twos/advisor/limits.ts";
import { searchBestMove } from "../../lib/games/twos/advisor/search.ts";
import { selfPlay } from "../../lib/games/twos/advisor/self_play.ts";
import { TwosScene } from "../../lib/games/twos/scene.ts";
import { commandTable } from "../../lib/shell/commands.ts";
import type { Scene } from "../../lib/shell/scene.ts";
import { boardOf, isOver, makeMove, type Position } from "../../lib/games/twos/rules/moves.ts";
import { renderChanges } from "../../lib/terminal/diff.ts";
import { HAS_PTY, KEY, pause, Pty } from "../../tests/support/pty.ts";
import { Driver, testContext } from "../../tests/support/scenes.ts";
import { type Benchmark, binary, type Figure, figure, median, skipped, sum } from "./benchmark.ts";

const GAMES = { quick: 1, full: 10 };
const TILES = [2048, 4096, 8192, 16384, 32768];
const OTHER_SIZES = [3, 5, 6, 7, 8];
const MOVES_ON_OTHER_SIZES = { quick: 200, full: 2000 };
const LONG_GAME = 50_999; // As far as can be from a checkpoint.

/** Words choose parts: an effort, `sizes` or `screen`. */
export const benchmark: Benchmark = async function* ({ full, words }) {
  const everything = full ? ["1", "2", "3", "4", "5", "sizes", "screen"] : ["1", "sizes", "screen"];
  for (const part of words.length > 0 ? words : everything) {
    if (part === "sizes") yield* otherSizes(MOVES_ON_OTHER_SIZES[full ? "full" : "quick"]);
    else if (part === "screen") yield* onScreen();
    else yield* strength(parseWholeNumber("Effort", part, EFFORTS), GAMES[full ? "full" : "quick"]);
  }
};

async function* onScreen(): AsyncIterable<Figure> {
  yield* slices();
  yield* bytesOfAMove();
  yield await burst();
  yield* longGame();
}

/** By the processor's time, which other programs on the machine hardly change. */
function cpuTimed<T>(action: () => T): [result: T, ms: number] {
  const before = process.cpuUsage();
  const result = action();
  const after = process.cpuUsage();
  return [result, (after.user + after.system - before.user - before.system) / 1000];
}

function* strength(effort: number, games: number): Iterable<Figure> {
  const [results, ms] = cpuTimed(() =>
    Array.from({ length: games }, (_, game) => selfPlay({ size: 4, seed: game + 1, effort }))
  );
  for (const tile of TILES) {
    const count = results.filter(({ largestTile }) => largestTile >= tile).length;
    yield figure(`effort ${effort}: games of ${games} that reach ${tile}`, count);
  }
  yield figure(`effort ${effort}: mean score`, sum(results.map(({ score }) => score)) / games);
  yield figure(`effort ${effort}: a move`, ms / sum(results.map(({ moves }) => moves)), "ms");
  yield figure(`effort ${effort}: memory`, Deno.memoryUsage().rss / 2 ** 20, "MB");
}

function* otherSizes(maxMoves: number): Iterable<Figure> {
  for (const size of OTHER_SIZES) {
    for (const effort of [EFFORTS.min, EFFORTS.max]) {
      const [{ moves }, ms] = cpuTimed(() => selfPlay({ size, seed: 1, effort, maxMoves }));
      yield figure(`${size} x ${size}, effort ${effort}: a move`, ms / moves, "ms");
    }
  }
}

/** A key waits for one slice of a search at most. These are the boards that take longest. */
function* slices(): Iterable<Figure> {
  const crowded = [[8192, 4096, 2048, 1024], [0, 128, 256, 512], [0, 0, 0, 0], [0, 2, 0, 0]];
  let position: Position = { board: boardOf(crowded), score: 0, random: 1 };
  const times: number[] = [];
  for (let moves = 0; moves < 30 && !isOver(position.board); moves++) {
    const search = searchBestMove(position.board, EFFORTS.max);
    for (let done = false; !done;) {
      const [step, ms] = cpuTimed(() => search.next());
      times.push(ms);
      if (step.done) [done, position] = [true, makeMove(position, step.value!)!.after];
    }
  }
  yield figure("a slice of the deepest search, median", median(times), "ms");
  yield figure("a slice of the deepest search, longest", Math.max(...times), "ms");
}

/** At 80 x 24 in true colour. Going round and round shifts more tiles than careful play does. */
function* bytesOfAMove(): Iterable<Figure> {
  const sizes: number[] = [];
  for (let seed = 1; seed <= 5; seed++) {
    const driver = new Driver(new TwosScene(testContext({ seed })));
    for (let turn = 0; turn < 200; turn++) {
      const shown = driver.screen();
      if (!driver.press(DIRECTIONS[turn % 4]!).reply.frames) continue;
      sizes.push(new TextEncoder().encode(renderChanges(shown, driver.screen())).length);
    }
  }
  yield figure("a move without animation, mean", sum(sizes) / sizes.length, "bytes");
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
    return figure(what, performance.now() - began, "ms");
  } finally {
    await pty.close();
  }
}

/** Without the save that a `Driver` makes after each key. */
function run({ commands }: Scene, name: string): void {
  commandTable(commands).named(name)!.run("");
}

function* longGame(): Iterable<Figure> {
  const context = testContext({ seed: 1 });
  const play = new TwosScene(context, { size: 8 });
  for (let turn = 0; turn < LONG_GAME; turn++) run(play, DIRECTIONS[turn % 4]!);
  const after = `after ${counted(LONG_GAME, "key")} on 8 x 8`;
  yield figure(`${after}: save`, cpuTimed(() => context.saveGames())[1], "ms");
  const [resumed, resumeMs] = cpuTimed(() => new TwosScene(testContext({ home: context.home })));
  yield figure(`${after}: resume`, resumeMs, "ms");
  resumed.games.present.assisted = true; // Or the first undo would be asked about.
  const undos = Array.from({ length: 2000 }, () => cpuTimed(() => run(resumed, "undo"))[1]);
  yield figure(`${after}: slowest undo`, Math.max(...undos), "ms");
}
