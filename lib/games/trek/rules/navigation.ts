/** Moving the ship, and working out how to. */
import { InputError } from "../../../core/input_error.ts";
import { plansOf } from "./battle/plans.ts";
import type { Event, Turn } from "./events.ts";
import {
  advance,
  byDistance,
  courseBetween,
  distance,
  flatten,
  label,
  onGrid,
  type Place,
  type Position,
  round,
  same,
  SIDE,
  track,
  unflatten,
} from "./geometry.ts";
import { DAY, type Mission, UNIT } from "./model.ts";
import {
  freeSectors,
  here,
  inWarBattle,
  objectAt,
  quadrantAt,
  requireEnergy,
  works,
} from "./status.ts";
import { finishTurn, ROUND_TIME } from "./turn.ts";

export const MIN_WARP = 0.1;
/** In a war, a move takes this long to begin, and this long for each quadrant, up to a day. */
const WAR_PACE = { start: DAY / 10, quadrant: 0.3 * DAY };
const MAX_WARP = 8;
const CRIPPLED_WARP = 0.25;
/** Times the square of the sectors, for a move within a war's battle. */
const IMPULSE_COST = 8 * UNIT;

export interface Heading {
  readonly course: number;
  readonly warp: number;
}

export function warpLimit(mission: Mission): number {
  return works(mission, "WARP ENGINES") ? MAX_WARP : CRIPPLED_WARP;
}

export function moveTime(mission: Mission, warp: number): number {
  // A crippled ship's crawl takes a whole day, or repairs in battle would never end.
  if (!mission.war || !works(mission, "WARP ENGINES")) return DAY;
  return Math.min(DAY, round(WAR_PACE.start + WAR_PACE.quadrant * warp));
}

export function moveCost(warp: number): number {
  return Math.floor(4 * warp ** 3 + 1e-9) * UNIT;
}

/** Whether the move is a round of a war's battle. */
export function isManoeuvre(mission: Mission, heading: Heading): boolean {
  const { ship } = mission;
  return inWarBattle(mission) && same(destination(ship, heading).quadrant, ship.quadrant);
}

export function priceOf(mission: Mission, heading: Heading): { cost: number; time: number } {
  const time = moveTime(mission, heading.warp);
  if (!isManoeuvre(mission, heading)) return { cost: moveCost(heading.warp), time };
  const cost = impulseCost(mission, destination(mission.ship, heading).sector);
  return { cost, time: works(mission, "WARP ENGINES") ? ROUND_TIME : time };
}

export function impulseCost({ ship }: Mission, sector: Position): number {
  return round(distance(ship.sector, sector) ** 2) * IMPULSE_COST;
}

/** Two decimals of each figure are enough to reach the very sector. */
export function headingTo(from: Place, to: Place): Heading {
  const [start, goal] = [flatten(from), flatten(to)];
  const warp = round(distance(start, goal) / SIDE * 100) / 100;
  return { course: courseBetween(start, goal), warp };
}

export function destination(from: Place, { course, warp }: Heading): Place {
  return unflatten(advance(flatten(from), course, warp * SIDE));
}

/** The sectors that a move crosses in its first quadrant. */
export function departurePath(from: Place, { course, warp }: Heading): Position[] {
  return track(from.sector, course, warp * SIDE);
}

/** The first taken sector on the way out of the ship's quadrant. In a war the helm steers round. */
export function obstacle(
  mission: Mission,
  heading: Heading,
  from: Place = mission.ship,
): Position | undefined {
  const isTaken = (sector: Position) => objectAt(here(mission), sector);
  if (!mission.war) return departurePath(from, heading).find(isTaken);
  const { quadrant, sector } = destination(from, heading);
  return same(quadrant, from.quadrant) && isTaken(sector) ? sector : undefined;
}

export function describeObstacle(mission: Mission, sector: Position): string {
  const what = objectAt(here(mission), sector);
  const name = what === "star" ? "a star" : what === "base" ? "a starbase" : "a Klingon";
  if (mission.war) return `There is ${name} at sector ${label(sector)}`;
  return `The path is blocked by ${name} at sector ${label(sector)}`;
}

/** The ship may go one quadrant past the edge of the galaxy. */
export function inReach({ row, column }: Position): boolean {
  return Math.min(row, column) >= 0 && Math.max(row, column) <= SIDE + 1;
}

/** Refuses a move that the engines, the energy, a supernova or the edge of space rule out. */
export function checkMove(mission: Mission, heading: Heading): void {
  if (heading.warp > warpLimit(mission)) {
    const engines = works(mission, "WARP ENGINES") ? "the engines" : "damaged WARP ENGINES";
    throw new InputError(
      `That takes warp ${heading.warp}, and ${engines} give at most ${warpLimit(mission)}`,
    );
  }
  requireEnergy(mission, priceOf(mission, heading).cost);
  const { quadrant } = destination(mission.ship, heading);
  if (quadrantAt(mission, quadrant)?.supernova) {
    throw new InputError(`Cannot enter quadrant ${label(quadrant)}: a supernova has closed it`);
  }
  if (!inReach(quadrant)) {
    throw new InputError("Cannot go more than one quadrant beyond the edge of the galaxy");
  }
}

export function navigate(mission: Mission, heading: Heading): Event[] {
  checkMove(mission, heading);
  const blocked = obstacle(mission, heading);
  if (blocked) throw new InputError(describeObstacle(mission, blocked));

  const from = mission.ship;
  const { quadrant, sector } = destination(from, heading);
  const berth = byDistance(sector, freeSectors(quadrantAt(mission, quadrant)))[0]!;
  const { cost, time } = priceOf(mission, heading);
  const plans = isManoeuvre(mission, heading) ? plansOf(mission) : [];
  mission.ship = { quadrant, sector: berth };
  mission.energy -= cost;
  const path = departurePath(from, heading);
  const turn: Turn = { mission, events: [{ kind: "moved", from, to: mission.ship, path, cost }] };
  const arriving = onGrid(quadrant) && !same(quadrant, from.quadrant);
  finishTurn(turn, { plans, time, arriving, mayDock: true, rescans: true });
  return turn.events;
}
