/** What Spock's suggestions rest on. Like the player, he knows only what the screen shows. */
import type { Position } from "../rules/geometry.ts";
import { type Mission, UNIT } from "../rules/model.ts";
import { type Heading, obstacle } from "../rules/navigation.ts";
import { quadrantAt, works } from "../rules/status.ts";

export interface Advice {
  readonly reason: string;
  readonly command: string;
}

/** Energy that is never spent on shields or phasers, so that the ship can still move. */
export const RESERVE = 150 * UNIT;

export function raiseShields(
  mission: Mission,
  klingons: number,
  reason: string,
): Advice | undefined {
  const needed = (500 + 200 * klingons) * UNIT;
  const affordable = mission.energy + mission.shields - 2 * RESERVE;
  const level = Math.floor(Math.min(needed + 400 * UNIT, affordable) / (100 * UNIT)) * 100;
  const worthwhile = mission.shields < needed && level * UNIT > mission.shields + 50 * UNIT;
  return worthwhile && works(mission, "SHIELDS") ? { reason, command: `SHE ${level}` } : undefined;
}

/** The highest setting of the shields that leaves more than `energy` outside them. */
export function shieldsLeaving(mission: Mission, energy: number): number {
  return Math.floor((mission.energy + mission.shields - energy) / UNIT) - 1;
}

export function isBlocked(mission: Mission, heading: Heading): boolean {
  return works(mission, "SHORT RANGE SENSORS") && obstacle(mission, heading) !== undefined;
}

export function knownKlingons(mission: Mission, at: Position): number {
  const quadrant = quadrantAt(mission, at);
  return quadrant?.mapped && works(mission, "COMPUTER") ? quadrant.klingons.length : 0;
}

export function cheapest<T>(choices: readonly T[], cost: (choice: T) => number): T {
  const costs = choices.map(cost);
  return choices[costs.indexOf(Math.min(...costs))]!;
}
