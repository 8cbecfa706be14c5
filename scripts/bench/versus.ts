/** Versus between the computer's strengths, and the cost of a tick. */
import { VersusScene } from "../../lib/games/duel/versus/scene.ts";
import type { Strength } from "../../lib/games/duel/versus/rules/computer.ts";
import { Match } from "../../lib/games/duel/versus/rules/match.ts";
import { renderChanges } from "../../lib/terminal/diff.ts";
import { Driver, testContext } from "../../tests/support/scenes.ts";
import { atLeast, atMost, type Figure, figure, median, timed } from "./benchmark.ts";

const LARGEST_ART = { width: 140, height: 45 };

export function* versusFigures(matches: number): Generator<Figure> {
  for (const [stronger, weaker] of [["hard", "normal"], ["normal", "easy"]] as const) {
    const wins = Array.from({ length: matches }, (_, seed) => beats(stronger, weaker, seed));
    const percent = 100 * wins.filter((won) => won).length / matches;
    yield atLeast(`versus, ${matches} matches: ${stronger} beats ${weaker}`, percent, 75, "%");
  }
  const times = tickTimes(20 * matches).sort((a, b) => a - b);
  yield atMost("a tick of versus at the largest art, median", median(times), 5, "ms");
  yield figure("  99th percentile", times[Math.floor(0.99 * times.length)]!, "ms");
}

/** They change sides from one seed to the next. */
function beats(first: Strength, second: Strength, seed: number): boolean {
  const side = seed % 2;
  const match = new Match(seed, side === 0 ? [first, second] : [second, first]);
  while (match.winner === undefined) match.tick();
  return match.winner === side;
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
