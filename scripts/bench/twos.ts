/** Twos: the advisor's strength and speed, the bytes of a move, bursts of keys and long games. */
import { DIRECTIONS, type Size } from "../../lib/core/grid.ts";
import { counted, grouped } from "../../lib/core/text.ts";
import { selfPlay } from "../../lib/games/twos/advisor/self_play.ts";
import { openTwos, type TwosOptions } from "../../lib/games/twos/mod.ts";
import { runFullScreen } from "../../lib/shell/full_screen.ts";
import type { Play } from "../../lib/shell/game.ts";
import { Settings } from "../../lib/shell/settings.ts";
import { Warnings } from "../../lib/shell/warnings.ts";
import { Store } from "../../lib/storage/store.ts";
import { renderChanges } from "../../lib/terminal/diff.ts";
import { Screen } from "../../lib/terminal/screen.ts";
import { COLOR_DEPTHS, type ColorDepth } from "../../lib/terminal/style.ts";

const GAMES = { quick: 2, full: 20 };
const WINDOW: Size = { width: 80, height: 24 };
const LONG_GAME = 50_999; // As far as can be from a checkpoint.

type Open = (options: TwosOptions) => Play;

/** A line for each figure. The quick round plays too few games to judge the advisor's strength. */
export async function benchTwos(full: boolean): Promise<string[]> {
  const folder = Deno.makeTempDirSync();
  function open(options: TwosOptions): Play {
    const store = new Store(folder, console.error);
    const context = { store, settings: new Settings(store), plain: false, newSeed: () => 1 };
    return openTwos(context, options);
  }
  try {
    return [
      ...benchAdvisor(full ? GAMES.full : GAMES.quick),
      ...COLOR_DEPTHS.map((depth) => benchBytes(open, depth)),
      await benchBurst(open),
      benchLongGame(open),
    ];
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

function benchAdvisor(games: number): string[] {
  const [results, ms] = timed(() => Array.from({ length: games }, (_, game) => selfPlay(game + 1)));
  const megabytes = Deno.memoryUsage().rss / 2 ** 20;
  const reached = [2048, 4096, 8192, 16384]
    .map((tile) => `${tile} in ${results.filter(({ largestTile }) => largestTile >= tile).length}`);
  const meanScore = Math.round(sum(results.map(({ score }) => score)) / games);
  const moveMs = ms / sum(results.map(({ moves }) => moves));
  return [
    `advisor, ${counted(games, "game")}: ${reached.join(", ")} (targets, of 20: 20, 17, 8)`,
    `advisor: mean score ${grouped(meanScore)}, ${moveMs.toFixed(2)} ms a move (target: 10), ` +
    `${megabytes.toFixed(0)} MB (target: 256)`,
  ];
}

/** Going round and round shifts more tiles a move than careful play does. */
function benchBytes(open: Open, depth: ColorDepth): string {
  const sizes: number[] = [];
  for (let seed = 1; seed <= 5; seed++) {
    const play = open({ seed, resume: false });
    let shown = screenOf(play, depth);
    for (let turn = 0; turn < 200; turn++) {
      if (!play.run(DIRECTIONS[turn % 4]!).frames) continue;
      const next = screenOf(play, depth);
      sizes.push(new TextEncoder().encode(renderChanges(shown, next)).length);
      shown = next;
    }
  }
  return `bytes a move, colours ${depth}: mean ${
    grouped(Math.round(sum(sizes) / sizes.length))
  }, ` +
    `most ${grouped(Math.max(...sizes))} (target: 1,500)`;
}

function screenOf(play: Play, depth: ColorDepth): Screen {
  const screen = Screen.blank(WINDOW, { depth, ascii: false });
  play.draw(screen);
  return screen;
}

/** From opening the screen to leaving it, with animation on and the game saved. */
async function benchBurst(open: Open): Promise<string> {
  const play = open({ seed: 1, resume: false });
  const began = performance.now();
  await runFullScreen(play, {
    openTerminal(listener) {
      setTimeout(() => {
        for (const key of "wasd".repeat(8)) listener({ type: "key", key });
        setTimeout(() => listener({ type: "key", key: "q" }));
      });
      return { size: () => WINDOW, write() {}, reportMouse() {}, close() {} };
    },
    warnings: new Warnings(),
    look: () => ({ depth: "true", ascii: false }),
    timeScale: () => 1,
  });
  return `32 keys at once: ${(performance.now() - began).toFixed(0)} ms (target: 100)`;
}

function benchLongGame(open: Open): string {
  const play = open({ size: 8, seed: 1, resume: false });
  for (let turn = 0; turn < LONG_GAME; turn++) play.run(DIRECTIONS[turn % 4]!);
  const [, saveMs] = timed(() => play.save?.());
  const [resumed, resumeMs] = timed(() => open({ size: 8, resume: true }));
  const undoMs = Math.max(
    ...Array.from({ length: 2000 }, () => timed(() => resumed.run("undo"))[1]),
  );
  return `after ${counted(LONG_GAME, "move")} on 8 x 8: save ${saveMs.toFixed(0)} ms, ` +
    `resume ${resumeMs.toFixed(0)} ms, slowest undo ${undoMs.toFixed(0)} ms`;
}

function timed<T>(action: () => T): [result: T, ms: number] {
  const began = performance.now();
  return [action(), performance.now() - began];
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
