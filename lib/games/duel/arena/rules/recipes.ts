/** What each round of a run is made of, and what it must ask of the player. */
import type { Range } from "../../../../core/parse.ts";
import type { Random } from "../../../../core/random.ts";
import { ENEMY_KINDS, type EnemyKind } from "./battle.ts";
import type { Trick } from "./tricks.ts";

export const ROUNDS_IN_A_RUN = 15;

/** The only way in to an enemy that is walled in. */
export type Opening = "mirror" | "swivel" | "barrel";

export interface Recipe {
  /** Those in the open. */
  readonly enemies: readonly EnemyKind[];
  /** One more, which no straight shot can reach. */
  readonly bunker?: readonly [EnemyKind, Opening];
  readonly mirrors?: number;
  readonly swivels?: number;
  readonly barrels?: number;
  /** Short runs of them. */
  readonly bricks?: number;
  readonly par: Range;
  /** The par win uses this one. Without it, any of a mirror, a barrel and a lure will do. */
  readonly trick?: Trick | "none";
  /** How the naive player should fare. */
  readonly naive?: "wins" | "loses";
}

const RUN: readonly Recipe[] = [
  { enemies: ["sentry", "sentry"], par: { min: 6, max: 9 }, trick: "none", naive: "wins" },
  { enemies: ["sentry", "sentry"], mirrors: 3, par: { min: 8, max: 10 }, naive: "wins" },
  {
    enemies: ["turret", "turret"],
    bunker: ["sentry", "mirror"],
    mirrors: 1,
    par: { min: 9, max: 14 },
    naive: "wins",
  },
  {
    enemies: ["sentry", "turret", "sentry"],
    mirrors: 2,
    barrels: 4,
    par: { min: 8, max: 13 },
    trick: "barrel",
  },
  { enemies: ["patrol", "patrol", "patrol"], mirrors: 3, barrels: 2, par: { min: 10, max: 16 } },
  {
    enemies: ["hunter", "hunter"],
    bunker: ["turret", "barrel"],
    mirrors: 3,
    barrels: 1,
    par: { min: 11, max: 17 },
  },
  {
    enemies: ["sentry", "turret", "patrol", "hunter"],
    mirrors: 2,
    barrels: 1,
    bricks: 6,
    par: { min: 12, max: 19 },
    trick: "bricks",
  },
  {
    enemies: ["guard", "guard", "patrol"],
    mirrors: 5,
    barrels: 1,
    bricks: 1,
    par: { min: 12, max: 19 },
    naive: "loses",
  },
  {
    enemies: ["turret", "hunter", "patrol"],
    bunker: ["sentry", "swivel"],
    swivels: 4,
    bricks: 1,
    par: { min: 13, max: 21 },
    trick: "swivel",
  },
  {
    enemies: ["sniper", "sniper", "hunter", "turret"],
    mirrors: 6,
    swivels: 1,
    barrels: 1,
    par: { min: 13, max: 21 },
    naive: "loses",
  },
  {
    ...mixed(["sentry", "turret", "hunter", "hunter", "guard"], { min: 14, max: 23 }),
    barrels: 4,
    trick: "lure",
  },
  {
    ...mixed(["patrol", "patrol", "guard", "sniper"], { min: 16, max: 25 }),
    bunker: ["turret", "mirror"],
  },
  mixed(["hunter", "hunter", "hunter", "sniper", "guard"], { min: 17, max: 27 }),
  mixed(["guard", "guard", "turret", "patrol", "sniper", "hunter"], { min: 18, max: 29 }),
  {
    ...mixed(["turret", "patrol", "hunter", "sniper", "guard"], { min: 20, max: 32 }),
    bunker: ["sentry", "swivel"],
  },
];

function mixed(enemies: readonly EnemyKind[], par: Range): Recipe {
  return { enemies, mirrors: 4, swivels: 1, barrels: 2, bricks: 2, par, naive: "loses" };
}

/** After the run, each round has six enemies of any kinds. */
export function recipeFor(round: number, random: Random): Recipe {
  const recipe = RUN[round - 1];
  if (recipe) return recipe;
  const hasBunker = round % 3 === 0;
  const others = Array.from({ length: hasBunker ? 4 : 5 }, () => random.pick(ENEMY_KINDS));
  return {
    ...mixed(["hunter", ...others], { min: 20, max: 34 }),
    bunker: hasBunker
      ? [random.pick(["sentry", "turret"]), random.pick(["mirror", "swivel", "barrel"])]
      : undefined,
  };
}
