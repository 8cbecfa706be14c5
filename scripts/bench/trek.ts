/** Startrek's balance, and how long a command takes. */
import { grouped } from "../../lib/core/text.ts";
import { advise } from "../../lib/games/trek/advice/advise.ts";
import { newMission } from "../../lib/games/trek/rules/galaxy.ts";
import { type Level, LEVELS } from "../../lib/games/trek/rules/model.ts";
import { Bridge } from "../../tests/games/trek/scene.ts";
import { atMost, type Benchmark, figure } from "./benchmark.ts";
import { Captain } from "./trek_captain.ts";

/** Advice that is refused is only given again, so its follower is stopped, and has lost. */
const MOST_ORDERS = 400;

export const benchmark: Benchmark = function* ({ full }) {
  const galaxies = full ? 500 : 100;
  const times: number[] = [];
  function captain(game: Bridge): void {
    new Captain((line) => timed(game, line, times)).play();
  }
  function winRate(level: Level, play: (game: Bridge) => void): number {
    return 100 * countWins(level, galaxies, play) / galaxies;
  }

  const [easy, normal, hard] = LEVELS.map((level) => winRate(level, captain)) as [
    number,
    number,
    number,
  ];
  yield {
    ...figure(`captain's wins in ${galaxies} normal galaxies`, normal, "%"),
    target: "70-95 %",
    met: normal >= 70 && normal <= 95,
  };
  yield { ...figure("on easy", easy, "%"), target: "more than on hard", met: easy > hard };
  yield figure("on hard", hard, "%");
  yield figure("wins on normal by Spock's suggestions alone", winRate("normal", followAdvice), "%");

  const sorted = Float64Array.from(times).sort();
  const percentile = (share: number) => sorted[Math.floor(share * (sorted.length - 1))]!;
  yield figure(`median of ${grouped(sorted.length)} commands`, percentile(0.5), "ms");
  yield atMost("99.9th percentile", percentile(0.999), 5, "ms");
  yield figure("slowest", percentile(1), "ms");
};

function countWins(level: Level, galaxies: number, play: (game: Bridge) => void): number {
  let wins = 0;
  for (let seed = 1; seed <= galaxies; seed++) {
    const game = new Bridge(newMission({ seed, level, probeModel: "instant" }));
    play(game);
    if (game.mission.ending === "victory") wins++;
  }
  return wins;
}

function timed(game: Bridge, line: string, times: number[]): string {
  const began = performance.now();
  const printed = game.type(line).join("\n");
  times.push(performance.now() - began);
  return printed;
}

function followAdvice(game: Bridge): void {
  for (let orders = 0; orders < MOST_ORDERS && !game.mission.ending; orders++) {
    game.type(advise(game.mission).command, "");
  }
}
