/** All that decides the rounds of a run: its seed, its tier, its tank and any twist. */
import { Random } from "../../../../core/random.ts";
import type { Build, TankName, Upgrade } from "./builds.ts";

export const ROUNDS_IN_A_ZONE = 5;
export const ROUNDS_IN_A_RUN = 15;
export const TEACHING_ROUNDS = 3;

/** The tier from which each rule holds. */
export const TIER_RULES = {
  noWarmUp: 2,
  noLivesBack: 2,
  outnumbered: 3,
  sooner: 4,
  fewerUpgrades: 5,
};
export const TIERS = { min: 1, max: 5 };

export interface Course {
  readonly seed: number;
  readonly tier: number;
  readonly tank: TankName;
  /** How many of the teaching rounds give way to real ones. */
  readonly taught: number;
  /** Its seed is a date, and its rounds are those of no other course. */
  readonly isDaily: boolean;
}

export function courseOf(seed: number, changes: Partial<Course> = {}): Course {
  const { tier = 1, tank = "standard", isDaily = false } = changes;
  const taught = tier > 1 || isDaily ? TEACHING_ROUNDS : changes.taught ?? 0;
  return { seed, tier, tank, taught, isDaily };
}

/** Where a twist lends a tank or upgrades, or scatters more pieces over every field. */
export interface Twist {
  readonly name: string;
  readonly tank?: TankName;
  readonly upgrades?: readonly Upgrade[];
  readonly more?: "barrels" | "mirrors" | "crates" | "ponds" | "swivels";
}

export const TWISTS = [
  { name: "powder keg", more: "barrels", upgrades: ["fireproof"] },
  { name: "light cavalry", tank: "scout" },
  { name: "hall of mirrors", more: "mirrors", upgrades: ["splitter"] },
  { name: "high tide", more: "ponds" },
  { name: "china shop", tank: "bull", more: "crates" },
  { name: "kickback", upgrades: ["recoil", "tailgun"] },
  { name: "carousel", more: "swivels", upgrades: ["salvage"] },
  { name: "billiards", tank: "prism" },
] as const satisfies readonly Twist[];

/** The twists take turns, by the date as a number. */
export function twistOf({ seed, isDaily }: Course): Twist | undefined {
  return isDaily ? TWISTS[seed % TWISTS.length] : undefined;
}

export function firstBuildOf(course: Course): Build {
  const { tank = course.tank, upgrades = [] } = twistOf(course) ?? {};
  return { tank, upgrades };
}

/** A stream of its own for each purpose and number, so that none depends on those before it. */
export function randomFor(
  { seed, isDaily }: Course,
  purpose: "round" | "zone" | "offer",
  number: number,
): Random {
  const stream = 2 * ["round", "zone", "offer"].indexOf(purpose) + Number(isDaily);
  const scrambled = (value: number) => new Random(value).integer(0, 0xffff_ffff);
  // Each of a day's streams is shifted by another amount, so that no one seed gives them all.
  return new Random(scrambled(seed) ^ scrambled(8 * number + stream));
}

/** That many of the choices, in their own order. */
export function drawn<T>(choices: readonly T[], count: number, random: Random): T[] {
  const left = [...choices];
  while (left.length > count) left.splice(random.integer(0, left.length - 1), 1);
  return left;
}

/** A day's seed is its date, as in 20261225. `day` is `2026-12-25`. */
export function seedOfDay(day: string): number {
  return Number(day.replaceAll("-", ""));
}

export function dayOfSeed(seed: number): string {
  return String(seed).replace(/(\d\d)(\d\d)$/, "-$1-$2");
}
