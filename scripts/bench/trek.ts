/** Startrek's balance under both sets of rules, and how long a command takes. */
import { median } from "../../lib/core/median.ts";
import { grouped } from "../../lib/core/text.ts";
import { advise } from "../../lib/games/trek/advice/advise.ts";
import { newMission } from "../../lib/games/trek/rules/galaxy.ts";
import type { Level, WarLength } from "../../lib/games/trek/rules/model.ts";
import { Teletype } from "../../tests/games/trek/teletype.ts";
import { atLeast, atMost, type Benchmark, type Figure, figure, timed } from "./benchmark.ts";
import { Captain, type Duty } from "./trek_captain.ts";

/** Advice that is refused is only given again, so its follower is stopped, and has lost. */
const MOST_ORDERS = 600;
/** The war's balance is always measured in full: a hundred galaxies cannot show the gap. */
const GALAXIES = 500;

type Play = (game: Teletype) => void;

export const benchmark: Benchmark = function* ({ full }) {
  const galaxies = full ? GALAXIES : 100;
  const wins = (play: Play, level: Level, length?: WarLength) =>
    winRate(play, { level, length }, galaxies);

  yield between(`book: captain's wins in ${galaxies} galaxies`, wins(captain(), "normal"), 70, 95);
  yield figure("book: on easy", wins(captain(), "easy"), "%");
  yield figure("book: on hard", wins(captain(), "hard"), "%");
  yield figure("book: by Spock's suggestions alone", wins(followAdvice, "normal"), "%");

  const war = { level: "normal", length: "medium" } as const;
  const dutiful = captain("answers calls");
  const answering = winRate(dutiful, war, GALAXIES);
  const ignoring = winRate(captain("ignores calls"), war, GALAXIES);
  yield between(`war: wins in ${GALAXIES} galaxies, answering the calls`, answering, 55, 80);
  yield figure("war: ignoring the calls", ignoring, "%");
  yield atLeast("war: what answering is worth", answering - ignoring, 20, "points");
  yield figure(
    `war: answering, in ${galaxies} galaxies on easy`,
    wins(dutiful, "easy", "medium"),
    "%",
  );
  yield figure("war: on hard", wins(dutiful, "hard", "medium"), "%");
  yield figure("war: short", wins(dutiful, "normal", "short"), "%");
  yield figure("war: long", wins(dutiful, "normal", "long"), "%");
  yield figure("war: by Spock's suggestions alone", wins(followAdvice, "normal", "medium"), "%");

  // A pause of the whole process strikes a different command each time; a slow command stays slow.
  const plays = Array.from({ length: 3 }, () => commandTimes(galaxies / 2));
  const first = plays[0]!;
  const best = first.map((_, index) => Math.min(...plays.map((times) => times[index]!)));
  yield figure(`median of ${grouped(first.length)} commands`, median(first), "ms");
  yield atMost("slowest command, by the best of 3 plays", largest(best), 5, "ms");
  yield figure("slowest command in one play, pauses included", largest(first), "ms");
};

function between(what: string, rate: number, least: number, most: number): Figure {
  const met = rate >= least && rate <= most;
  return { ...figure(what, rate, "%"), target: `${least}-${most} %`, met };
}

function largest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value));
}

/** In that many galaxies under each set of rules. */
function commandTimes(galaxies: number): number[] {
  const times: number[] = [];
  const play: Play = (game) => {
    new Captain((line) => {
      const [printed, ms] = timed(() => game.type(line).join("\n"));
      times.push(ms);
      return printed;
    }, game.mission.war && "answers calls").play();
  };
  for (const length of [undefined, "medium"] as const) {
    winRate(play, { level: "normal", length }, galaxies);
  }
  return times;
}

function winRate(play: Play, kind: { level: Level; length?: WarLength }, galaxies: number): number {
  let wins = 0;
  for (let seed = 1; seed <= galaxies; seed++) {
    const game = new Teletype(newMission({ ...kind, seed, probeModel: "instant" }));
    play(game);
    if (game.mission.ending === "victory") wins++;
  }
  return 100 * wins / galaxies;
}

function captain(duty?: Duty): Play {
  return (game) => new Captain((line) => game.type(line).join("\n"), duty).play();
}

function followAdvice(game: Teletype): void {
  for (let orders = 0; orders < MOST_ORDERS && !game.mission.ending; orders++) {
    game.type(advise(game.mission).command, "");
  }
}
