/** Startrek's balance, and how long a command takes. */
import { grouped } from "../../lib/core/text.ts";
import { advise } from "../../lib/games/trek/advice/advise.ts";
import { newMission } from "../../lib/games/trek/rules/galaxy.ts";
import { type Level, LEVELS, type Mission } from "../../lib/games/trek/rules/model.ts";
import { score } from "../../lib/games/trek/rules/score.ts";
import { Bridge } from "../../tests/games/trek/scene.ts";
import { Captain } from "./trek_captain.ts";

const GALAXIES = 500;
/** Advice that is refused is only given again, so its follower is stopped, and has lost. */
const MOST_ORDERS = 400;

/** A line for each figure. */
export function benchTrek(): string[] {
  const times: number[] = [];
  const balance = LEVELS.map((level) => {
    const missions = playAll(
      level,
      (game) => new Captain((line) => timed(game, line, times)).play(),
    );
    const target = level === "normal" ? " (target: 70-95%)" : "";
    return `scripted captain, ${level}: ${tally(missions)}${target}`;
  });
  const advised = `following Spock's suggestions, normal: ${
    tally(playAll("normal", followAdvice))
  }`;
  const sorted = Float64Array.from(times).sort();
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))]!.toFixed(3);
  return [
    ...balance,
    advised,
    `${grouped(sorted.length)} commands: median ${at(0.5)} ms, 99.9th percentile ${
      at(0.999)
    } ms, ` +
    `slowest ${at(1)} ms (target: 5)`,
  ];
}

function playAll(level: Level, play: (game: Bridge) => void): Mission[] {
  return Array.from({ length: GALAXIES }, (_, index) => {
    const game = new Bridge(newMission({ seed: index + 1, level, probeModel: "instant" }));
    play(game);
    return game.mission;
  });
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

function tally(missions: readonly Mission[]): string {
  const scores = missions.filter(({ ending }) => ending === "victory")
    .map((mission) => score(mission).total).sort((a, b) => a - b);
  const share = (100 * scores.length / missions.length).toFixed(1);
  return `wins ${share}% of ${missions.length}, with a median score of ${
    scores[scores.length >> 1]
  }`;
}
