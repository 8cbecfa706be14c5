/** Startrek's balance, and how long a command takes. */
import { median } from "../../lib/core/median.ts";
import { grouped } from "../../lib/core/text.ts";
import { advise } from "../../lib/games/trek/advice/advise.ts";
import { newMission } from "../../lib/games/trek/rules/galaxy.ts";
import { type Level, LEVELS } from "../../lib/games/trek/rules/model.ts";
import { Bridge } from "../../tests/games/trek/scene.ts";
import { atMost, type Benchmark, figure, timed } from "./benchmark.ts";
import { Captain } from "./trek_captain.ts";

/** Advice that is refused is only given again, so its follower is stopped, and has lost. */
const MOST_ORDERS = 400;

export const benchmark: Benchmark = function* ({ full }) {
  const galaxies = full ? 500 : 100;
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

  // A pause of the whole process strikes a different command each time; a slow command stays slow.
  const plays = Array.from({ length: 3 }, () => commandTimes(galaxies));
  const first = plays[0]!;
  const best = first.map((_, index) => Math.min(...plays.map((times) => times[index]!)));
  yield figure(`median of ${grouped(first.length)} commands`, median(first), "ms");
  yield atMost("slowest command, by the best of 3 plays", largest(best), 5, "ms");
  yield figure("slowest command in one play, pauses included", largest(first), "ms");
};

function largest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value));
}

function commandTimes(galaxies: number): number[] {
  const times: number[] = [];
  countWins("normal", galaxies, (game) => {
    new Captain((line) => {
      const [printed, ms] = timed(() => game.type(line).join("\n"));
      times.push(ms);
      return printed;
    }).play();
  });
  return times;
}

function countWins(level: Level, galaxies: number, play: (game: Bridge) => void): number {
  let wins = 0;
  for (let seed = 1; seed <= galaxies; seed++) {
    const game = new Bridge(newMission({ seed, level, probeModel: "instant" }));
    play(game);
    if (game.mission.ending === "victory") wins++;
  }
  return wins;
}

function captain(game: Bridge): void {
  new Captain((line) => game.type(line).join("\n")).play();
}

function followAdvice(game: Bridge): void {
  for (let orders = 0; orders < MOST_ORDERS && !game.mission.ending; orders++) {
    game.type(advise(game.mission).command, "");
  }
}
