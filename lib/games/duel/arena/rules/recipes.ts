/** What rounds are made of: the lessons, and each zone's pool and boss. */
import { type Zone, ZONES } from "../../rules/field.ts";
import type { EnemyKind, Goal, Way } from "./battle.ts";
import {
  type Course,
  drawn,
  randomFor,
  ROUNDS_IN_A_RUN,
  ROUNDS_IN_A_ZONE,
  TEACHING_ROUNDS,
  TIER_RULES,
  twistOf,
} from "./course.ts";

/** How many of each. Bricks and ponds come in short runs. */
export type Pieces = Partial<
  Record<"mirrors" | "swivels" | "wedges" | "barrels" | "crates" | "bricks" | "ponds", number>
>;

export interface Recipe extends Pieces {
  readonly title: string;
  readonly goal: Goal["kind"];
  readonly enemies: readonly EnemyKind[];
  /** The kinds that arrive, in turn, and the turns until the first. A lesson has none. */
  readonly waves?: readonly [first: number, ...kinds: EnemyKind[]];
  /** Of a round whose goal they are: two, unless it says otherwise. */
  readonly cores?: number;
  /** A lesson's par win hurts an enemy in this way. */
  readonly teaches?: Way;
}

const LESSONS: readonly Recipe[] = [
  {
    title: "First shots",
    goal: "destroy",
    enemies: ["sentry", "sentry", "sentry"],
    teaches: "straight",
  },
  { title: "Mirrors", goal: "destroy", enemies: ["sentry", "turret"], mirrors: 3, teaches: "bank" },
  {
    title: "Crates",
    goal: "destroy",
    enemies: ["sentry", "hunter"],
    mirrors: 2,
    crates: 4,
    teaches: "crush",
  },
];

function recipe(
  title: string,
  goal: Goal["kind"],
  enemies: string,
  waves: string,
  pieces: Pieces & Pick<Recipe, "cores"> = {},
): Recipe {
  const [first, ...kinds] = waves.split(" ");
  return {
    title,
    goal,
    enemies: enemies.split(" ") as EnemyKind[],
    waves: [Number(first), ...kinds as EnemyKind[]],
    ...pieces,
  };
}

/** What lies on every field of a zone, unless its recipe says otherwise. */
const GROUNDS: Record<Zone, Pieces> = {
  yard: { mirrors: 2, barrels: 2, crates: 3, bricks: 1 },
  docks: { mirrors: 2, wedges: 2, crates: 3, ponds: 3 },
  glassworks: { mirrors: 4, swivels: 2, wedges: 1, barrels: 1, crates: 1 },
};

/** The easier first. A run plays four of a pool, in this order, and then the boss, which is last. */
const POOLS: Record<Zone, readonly Recipe[]> = {
  yard: [
    recipe("Powder store", "destroy", "turret patrol hunter hunter", "9 hunter", { barrels: 5 }),
    recipe("Breakout", "flag", "turret turret patrol hunter hunter", "5 hunter", { bricks: 4 }),
    recipe("The pincer", "destroy", "flanker flanker turret sentry", "9 flanker"),
    recipe("Round the corner", "cores", "hunter patrol turret", "7 hunter flanker"),
    recipe("The depot", "defend", "sapper hunter turret", "7 sapper hunter"),
    recipe("The gauntlet", "flag", "flanker flanker turret patrol sentry", "5 flanker hunter"),
    recipe("The pack", "destroy", "hunter hunter flanker flanker", "9 hunter flanker"),
    recipe("The Dozer", "boss", "dozer turret hunter", "8 hunter flanker", { barrels: 4 }),
  ],
  docks: [
    recipe("Iron wall", "destroy", "guard guard hunter flanker flanker", "8 flanker", {
      mirrors: 4,
    }),
    recipe(
      "Short fuses",
      "destroy",
      "sapper sapper turret flanker flanker patrol",
      "8 sapper flanker",
    ),
    recipe("The crossing", "flag", "guard mortar flanker flanker patrol turret", "4 flanker", {
      ponds: 5,
    }),
    recipe(
      "Lighthouses",
      "cores",
      "mortar flanker flanker patrol guard hunter",
      "4 flanker sapper",
    ),
    recipe("The pier", "defend", "sapper sapper flanker flanker mortar hunter", "3 sapper flanker"),
    recipe("Barrage", "destroy", "mortar mortar flanker flanker hunter turret", "8 hunter flanker"),
    recipe("Customs", "flag", "guard guard sapper flanker flanker hunter", "4 flanker sapper"),
    recipe(
      "The Battery",
      "boss",
      "battery flanker flanker hunter guard mortar",
      "4 flanker sapper",
      {
        barrels: 2,
      },
    ),
  ],
  glassworks: [
    recipe(
      "Cold eyes",
      "destroy",
      "sniper sniper flanker flanker hunter hunter guard",
      "8 flanker hunter",
    ),
    recipe(
      "The kilns",
      "cores",
      "sniper guard guard flanker flanker hunter hunter",
      "4 flanker hunter",
      { cores: 3 },
    ),
    recipe(
      "The long gallery",
      "flag",
      "sniper sniper guard guard flanker flanker hunter mortar",
      "3 flanker",
    ),
    recipe(
      "The furnace",
      "defend",
      "sapper sapper sapper sniper flanker flanker hunter",
      "3 sapper flanker",
    ),
    recipe(
      "Crossfire",
      "destroy",
      "guard sniper mortar flanker flanker sapper hunter",
      "8 flanker",
    ),
    recipe(
      "Shards",
      "cores",
      "mortar mortar sniper flanker flanker guard hunter",
      "4 sapper flanker",
      { cores: 3 },
    ),
    recipe(
      "Closing time",
      "flag",
      "sniper guard guard mortar sapper flanker flanker hunter",
      "3 hunter flanker",
    ),
    recipe(
      "The Warden",
      "boss",
      "warden sniper guard hunter flanker flanker mortar",
      "4 flanker hunter",
      {
        barrels: 3,
        crates: 3,
      },
    ),
  ],
};

/** How many more of its piece a twist lays. */
const TWIST_PIECES = 3;
/** The turns by which arrivals are later in place of a lesson, while the tank is still weak. */
const WARM_UP = 3;

export function zoneOf(number: number): Zone {
  return ZONES[Math.floor((number - 1) / ROUNDS_IN_A_ZONE) % ZONES.length]!;
}

/** After the run the zones come round again, with one more enemy each time, up to two. */
export function recipeFor(course: Course, number: number): Recipe {
  if (number > course.taught && number <= TEACHING_ROUNDS) return LESSONS[number - 1]!;
  const pool = POOLS[zoneOf(number)];
  const random = randomFor(course, "zone", Math.ceil(number / ROUNDS_IN_A_ZONE));
  const rounds = [...drawn(pool.slice(0, -1), ROUNDS_IN_A_ZONE - 1, random), pool.at(-1)!];
  const plain = { ...GROUNDS[zoneOf(number)], ...rounds[(number - 1) % ROUNDS_IN_A_ZONE]! };

  const [first, ...kinds] = plain.waves!;
  const laps = Math.floor((number - 1) / ROUNDS_IN_A_RUN);
  const extras = Math.min(2, laps + Number(course.tier >= TIER_RULES.outnumbered));
  const haste = Number(course.tier >= TIER_RULES.sooner);
  const warmUp = number <= TEACHING_ROUNDS && course.tier < TIER_RULES.noWarmUp ? WARM_UP : 0;
  const more = twistOf(course)?.more;
  return {
    ...plain,
    ...more && { [more]: (plain[more] ?? 0) + TWIST_PIECES },
    enemies: [...plain.enemies, ...new Array<EnemyKind>(extras).fill("hunter")],
    waves: [first + warmUp - haste, ...kinds],
  };
}
