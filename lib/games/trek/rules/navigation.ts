/** Moving the ship, and working out how to. */
import { InputError } from "../../../core/input_error.ts";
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
import { shortRangeScan } from "./sensors.ts";
import { freeSectors, here, objectAt, quadrantAt, requireEnergy, works } from "./status.ts";
import { finishTurn } from "./turn.ts";

export const MIN_WARP = 0.1;
/** In a war, a move takes this long to begin, and this long for each quadrant, up to a day. */
const WAR_PACE = { start: DAY / 10, quadrant: 0.3 * DAY };
const MAX_WARP = 8;
const CRIPPLED_WARP = 0.25;
const OBSTACLES = {
  star: "a star",
  klingon: "a Klingon",
  commander: "a commander",
  base: "a starbase",
  ship: "the ship",
};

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

/** The first taken sector on the way out of the ship's quadrant. */
export function obstacle(
  mission: Mission,
  heading: Heading,
  from: Place = mission.ship,
): Position | undefined {
  return departurePath(from, heading).find((sector) => objectAt(here(mission), sector));
}

export function describeObstacle(mission: Mission, sector: Position): string {
  const what = OBSTACLES[objectAt(here(mission), sector) ?? "ship"];
  return `The path is blocked by ${what} at sector ${label(sector)}`;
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
  requireEnergy(mission, moveCost(heading.warp));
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
  const cost = moveCost(heading.warp);
  mission.ship = { quadrant, sector: berth };
  mission.energy -= cost;
  const path = departurePath(from, heading);
  const turn: Turn = { mission, events: [{ kind: "moved", from, to: mission.ship, path, cost }] };
  const arriving = onGrid(quadrant) && !same(quadrant, from.quadrant);
  finishTurn(turn, { time: moveTime(mission, heading.warp), arriving, mayDock: true });
  if (!mission.ending) turn.events.push(shortRangeScan(mission));
  return turn.events;
}
