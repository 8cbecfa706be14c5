/** What Spock's suggestions rest on. He knows only what the screen and free orders would show. */
import { byDistance, GRID, type Position, same, square } from "../rules/geometry.ts";
import { type Mission, UNIT } from "../rules/model.ts";
import { quadrantAt, works } from "../rules/status.ts";
import { isDoomed } from "../rules/war/situation.ts";

export interface Advice {
  readonly reason: string;
  readonly command: string;
}

/**
 * An order, and how the energy must be shared for it. A plan never depends on the present share,
 * so one setting of the shields always satisfies it.
 */
export interface Plan extends Advice {
  /** The energy that must be outside the shields. */
  readonly cost?: number;
  /** The shields that it calls for: 0 to lower them. */
  readonly cover?: number;
  /** Why they should be raised or lowered. */
  readonly why?: string;
}

/** Energy that is never spent on shields or phasers, so that the ship can still move. */
export const RESERVE = 150 * UNIT;
const MARGIN = 400 * UNIT;
const LEAST_RAISE = 50 * UNIT;

/** The plan's order, or first the setting of the shields that it needs. */
export function prepare(mission: Mission, plan: Plan): Advice {
  const { reason, command, cost = 0, cover, why = reason } = plan;
  const set = (level: number, reason: string) => ({ reason, command: `SHE ${level / UNIT}` });
  if (cover === 0 && mission.shields > 0) return set(0, why);
  const spare = Math.max(0, totalEnergy(mission) - cost - UNIT);
  if (mission.shields > spare) {
    return set(roundDown(spare, 10), "Our next order needs energy from the shields.");
  }
  if (cover && mission.shields < cover && works(mission, "SHIELDS")) {
    const level = Math.min(cover + (mission.war ? 0 : MARGIN), roundDown(spare, 100));
    if (level > mission.shields + LEAST_RAISE) return set(level, why);
  }
  return { reason, command };
}

function roundDown(energy: number, units: number): number {
  return energy - energy % (units * UNIT);
}

export function totalEnergy({ energy, shields }: Mission): number {
  return energy + shields;
}

/** The strongest shields that `prepare` is sure to bring about, with `cost` kept back. */
export function bestShields(mission: Mission, cost: number): number {
  const spare = roundDown(totalEnergy(mission) - cost - UNIT, 100) - LEAST_RAISE;
  return works(mission, "SHIELDS") ? spare : Math.min(spare, mission.shields);
}

export function coverAgainst(klingons: number): number {
  return (500 + 200 * klingons) * UNIT;
}

export function knownKlingons(mission: Mission, at: Position): number {
  const quadrant = quadrantAt(mission, at);
  return quadrant?.mapped && works(mission, "COMPUTER") ? quadrant.klingons.length : 0;
}

/** Where the ship could go, nearest first. */
export function otherQuadrants(mission: Mission): Position[] {
  const { quadrant } = mission.ship;
  return byDistance(quadrant, GRID).filter((at) => !same(at, quadrant) && !isDoomed(mission, at));
}

export function isUnmapped(mission: Mission, at: Position): boolean {
  return quadrantAt(mission, at)?.mapped === false;
}

export function unmappedAround(mission: Mission, centre: Position): number {
  return square(centre, 1).flat().filter((at) => isUnmapped(mission, at)).length;
}
