/** Searches for the mindless ways of playing that do best against a strength of the computer. */
import { Random } from "../../../lib/core/random.ts";
import type { Strength } from "../../../lib/games/duel/versus/rules/computer.ts";
import {
  type Key,
  KEYS,
  loopOf,
  play,
  type Player,
  type Reaction,
  REACTIONS,
  SITUATIONS,
  tableOf,
} from "./players.ts";

const LONGEST_LOOP = 6;
const GENERATIONS = 3;
const FIRST_ROUNDS = 4;
const SURVIVING = 1 / 3;
const PARENTS = 4;

/** Fires what is in its sights, turns to what is in line, and otherwise closes in. */
const OBVIOUS_TABLE: readonly Reaction[] = [
  ...["fire", "fire", "on", "across"],
  ...["toward", "toward", "across", "across"],
  ...["across", "toward", "on", "toward"],
] as Reaction[];

export interface Search {
  readonly strength: Strength;
  /** How many are tried in each generation. */
  readonly candidates: number;
  /** It plays on seeds from here on. */
  readonly firstSeed: number;
}

export function bestLoop(search: Search): Key[] {
  const random = new Random(search.firstSeed);
  const anyKey = () => random.pick(KEYS);
  const anyLoop = (): Key[] => [...Array.from({ length: random.integer(1, 5) }, anyKey), "fire"];
  return evolve(search, loopOf, Array.from({ length: search.candidates }, anyLoop), (loop) => {
    const at = random.integer(0, loop.length - 1);
    const added = random.chance(0.8) ? [anyKey()] : [];
    const changed = loop.toSpliced(at, random.integer(0, 1), ...added).slice(0, LONGEST_LOOP);
    return changed.length > 0 ? changed : anyLoop();
  });
}

export function bestTable(search: Search): readonly Reaction[] {
  const random = new Random(search.firstSeed);
  const vary = (table: readonly Reaction[]): readonly Reaction[] => {
    const changed = table.with(random.integer(0, SITUATIONS - 1), random.pick(REACTIONS));
    return random.chance(0.6) ? vary(changed) : changed;
  };
  const first = Array.from({ length: search.candidates }, () => vary(OBVIOUS_TABLE));
  return evolve(search, tableOf, [OBVIOUS_TABLE, ...first], vary);
}

/** In each generation all play a few rounds, and the best third three times as many, and so on. */
function evolve<Plan>(
  { strength, candidates, firstSeed }: Search,
  playerOf: (plan: Plan) => Player,
  first: Plan[],
  vary: (plan: Plan) => Plan,
): Plan {
  let plans = first;
  let seed = firstSeed;
  for (let generation = 1;; generation++) {
    let field = plans.map((plan) => ({ plan, won: 0 }));
    for (let rounds = FIRST_ROUNDS; field.length > PARENTS; seed += rounds, rounds *= 3) {
      for (const entry of field) {
        for (let round = 0; round < rounds; round++) {
          entry.won += play(playerOf(entry.plan), strength, seed + round, 1).won;
        }
      }
      field = field.sort((a, b) => b.won - a.won)
        .slice(0, Math.max(PARENTS, Math.ceil(field.length * SURVIVING)));
    }
    const parents = field.map(({ plan }) => plan);
    if (generation === GENERATIONS) return parents[0]!;
    plans = [
      ...parents,
      ...Array.from({ length: candidates }, (_, at) => vary(parents[at % PARENTS]!)),
    ];
  }
}
