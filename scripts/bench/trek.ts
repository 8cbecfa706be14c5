/** Startrek's balance under both sets of rules, and how long a command takes. */
import { median } from "../../lib/core/median.ts";
import { grouped } from "../../lib/core/text.ts";
import { LENGTHS, type Level, LEVELS, type WarLength } from "../../lib/games/trek/rules/model.ts";
import { atLeast, atMost, type Benchmark, type Figure, figure, timed } from "./benchmark.ts";
import { captain, followAdvice, type Play, playOut, sitAtBase } from "./trek_players.ts";
import { brawler, gunner, raider, tactician } from "./trek_tactics.ts";

/** A war's figures were chosen on seeds below 1,000, and are measured from here on. */
const FIRST_WAR = 100_001;

const LAZY: Record<string, Play> = {
  "never moves, but picks shots and braces": captain("answers calls", gunner),
  "the same, with torpedoes only": captain("answers calls", (preview) => gunner(preview, ["TOR"])),
  "the same, with phasers only": captain("answers calls", (preview) => gunner(preview, ["PHA"])),
  "closes to point-blank range": captain("answers calls", brawler),
  "hits and runs": captain("answers calls", raider),
  "sits at a starbase": sitAtBase,
};

export const benchmark: Benchmark = function* ({ full }) {
  const galaxies = full ? 500 : 50;
  const book = (play: Play, level: Level) => winRate(play, { level }, galaxies);
  yield between(`book: captain's wins in ${galaxies} galaxies`, book(captain(), "normal"), 70, 95);
  yield figure("book: on easy", book(captain(), "easy"), "%");
  yield figure("book: on hard", book(captain(), "hard"), "%");
  yield figure("book: by Spock's suggestions alone", book(followAdvice, "normal"), "%");

  const war = (play: Play) => winRate(play, { level: "normal", length: "medium" }, galaxies);
  const skilled = captain("answers calls", tactician);
  yield atMost(
    `war: the routine's wins in ${galaxies} galaxies`,
    war(captain("answers calls")),
    35,
    "%",
  );
  yield atLeast("war: by position and the plans", war(skilled), 65, "%");
  yield figure("war: the same, ignoring the calls", war(captain("ignores calls", tactician)), "%");
  yield between("war: by Spock's suggestions alone", war(followAdvice), 40, 60);
  for (const [name, play] of Object.entries(LAZY)) yield figure(`war: ${name}`, war(play), "%");

  for (const length of full ? LENGTHS : []) {
    for (const [name, play] of [["position", skilled], ["Spock", followAdvice]] as const) {
      const rates = LEVELS.map((level) => winRate(play, { level, length }, 100));
      yield {
        what: `${length} war by ${name}, 100 on each level`,
        value: `${rates.join(", ")} %`,
        target: "falling",
        met: rates.every((rate, index) => rate > (rates[index + 1] ?? 0)),
      };
    }
  }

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
    const type = game.type.bind(game);
    game.type = (...lines) => {
      const [printed, ms] = timed(() => type(...lines));
      times.push(ms);
      return printed;
    };
    captain(game.mission.war && "answers calls")(game);
  };
  for (const length of [undefined, "medium"] as const) {
    winRate(play, { level: "normal", length }, galaxies);
  }
  return times;
}

function winRate(play: Play, kind: { level: Level; length?: WarLength }, galaxies: number): number {
  const first = kind.length ? FIRST_WAR : 1;
  let wins = 0;
  for (let seed = first; seed < first + galaxies; seed++) {
    if (playOut(play, { ...kind, seed }).ending === "victory") wins++;
  }
  return 100 * wins / galaxies;
}
