/** Range and cover in a war. Lines are drawn from the ship, so that both sides have the same. */
import { courseBetween, GRID, gridIndex, type Position, same, track } from "../geometry.ts";
import type { Mission } from "../model.ts";
import { here } from "../status.ts";

const LOSS_A_SECTOR = 0.1;
const LEAST_CARRY = 0.2;

/** Every plan and preview asks for dozens. */
const lines: Position[][] = [];

/** The share of a beam's or our torpedo's force that is left after `range` sectors. */
export function carry(range: number): number {
  return Math.max(LEAST_CARRY, 1 - LOSS_A_SECTOR * range);
}

/** The sectors that a torpedo from `ship` would cross before it reached `other`. */
export function between(ship: Position, other: Position): readonly Position[] {
  return lines[gridIndex(ship) * GRID.length + gridIndex(other)] ??= lineBetween(ship, other);
}

function lineBetween(ship: Position, other: Position): Position[] {
  const sectors = track(ship, courseBetween(ship, other));
  return sectors.slice(0, Math.max(0, sectors.findIndex((sector) => same(sector, other))));
}

/** The star or starbase that stops a beam between the ship and `sector`, nearest the ship. */
export function coverFrom(mission: Mission, sector: Position): Position | undefined {
  const { stars, base } = here(mission)!;
  return between(mission.ship.sector, sector)
    .find((at) => (base && same(base, at)) || stars.some((star) => same(star, at)));
}

/** The way from `sector` through the ship, and on to the edge. */
export function laneFrom({ ship }: Mission, sector: Position): Position[] {
  const beyond = track(ship.sector, courseBetween(sector, ship.sector));
  return [...between(ship.sector, sector).toReversed(), ship.sector, ...beyond];
}
