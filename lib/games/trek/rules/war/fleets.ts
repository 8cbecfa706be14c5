/** Klingons on the move between quadrants. */
import type { Turn } from "../events.ts";
import { byDistance, GRID, type Position, same, SIDE, square } from "../geometry.ts";
import { DAY, type Klingon, LARGEST_GROUP, type Mission, UNIT } from "../model.ts";
import { freeSectors, quadrantAt, timeUsed } from "../status.ts";
import { isDoomed, warOf } from "./situation.ts";

const ROAMING_CHANCE = 0.1;
const MENDING_TIME = DAY;
/** A third of the ships fight as the book's do. */
const MUSTER = [undefined, "rammer", "sniper", undefined, "rammer", "ghost"] as const;

/** A new ship's kind. It goes by the energy, which is random enough, and so draws no number. */
export function kindOf({ energy, commander }: Omit<Klingon, "sector">): Klingon["kind"] {
  return commander ? undefined : MUSTER[Math.floor(energy / UNIT) % MUSTER.length];
}

/** The ships that move together: all in the quadrant but those that are after the ship. */
export function fleetAt(mission: Mission, at: Position): Klingon[] {
  return quadrantAt(mission, at)!.klingons.filter(({ commander, returns }) =>
    commander !== "hunting" && returns === undefined
  );
}

/** Where the fleets are that have no orders, and are not held in battle. */
export function idleFleets(mission: Mission): Position[] {
  return GRID.filter((at) =>
    fleetAt(mission, at).length > 0 && !same(at, mission.ship.quadrant) &&
    !warOf(mission).raids.some(({ fleet }) => same(fleet, at))
  );
}

/** The quadrants around `from` that could take `ships` more Klingons. */
function openAround(mission: Mission, from: Position, ships: number): Position[] {
  return square(from, 1).flat().filter((at) => {
    const quadrant = quadrantAt(mission, at);
    return quadrant && !same(at, from) && !isDoomed(mission, at) &&
      quadrant.klingons.length + ships <= LARGEST_GROUP;
  });
}

/** Those of them that a fleet will enter: it keeps clear of other fleets. */
function emptyAround(mission: Mission, from: Position): Position[] {
  return openAround(mission, from, fleetAt(mission, from).length)
    .filter((at) => fleetAt(mission, at).length === 0);
}

export function stepOfLoneShip(mission: Mission, from: Position, goal: Position): Position {
  return byDistance(goal, openAround(mission, from, 1))[0] ?? from;
}

/** Where a hurt Klingon would run to: out by its nearest side, but never to a starbase. */
export function refugeFrom(mission: Mission, { sector }: Klingon): Position | undefined {
  const { quadrant } = mission.ship;
  // Room is left for all that could flee with it.
  const open = openAround(mission, quadrant, quadrantAt(mission, quadrant)!.klingons.length)
    .filter((at) => !quadrantAt(mission, at)!.base);
  const outwards = (at: number) => (at - (SIDE + 1) / 2) / 3;
  const goal = {
    row: quadrant.row + outwards(sector.row),
    column: quadrant.column + outwards(sector.column),
  };
  return byDistance(goal, open)[0];
}

export function flee(mission: Mission, klingon: Klingon, to: Position): void {
  klingon.returns = timeUsed(mission) + MENDING_TIME;
  transfer(mission, [klingon], mission.ship.quadrant, to);
  quadrantAt(mission, to)!.mapped = true;
}

/** Moves the fleet at `from` one quadrant towards `goal`, and returns where it now is. */
export function march(turn: Turn, from: Position, goal: Position): Position {
  const to = byDistance(goal, emptyAround(turn.mission, from))[0];
  if (to) moveFleet(turn, from, to);
  return to ?? from;
}

/** Idle fleets drift, but keep away from the starbases, the ship, and other fleets' targets. */
export function roam(turn: Turn): void {
  const { mission } = turn;
  const taken = [mission.ship.quadrant, ...warOf(mission).raids.map(({ target }) => target)];
  for (const from of idleFleets(mission)) {
    if (!mission.random.chance(ROAMING_CHANCE)) continue;
    const quiet = emptyAround(mission, from)
      .filter((at) => !quadrantAt(mission, at)!.base && !taken.some((each) => same(each, at)));
    if (quiet.length > 0) moveFleet(turn, from, mission.random.pick(quiet));
  }
}

function moveFleet(turn: Turn, from: Position, to: Position): void {
  const { mission, events } = turn;
  const ships = fleetAt(mission, from);
  transfer(mission, ships, from, to);
  const seen = (at: Position) => quadrantAt(mission, at)!.mapped ? at : null;
  if (same(to, mission.ship.quadrant)) events.push({ kind: "fleet arrived", ships: ships.length });
  else if (seen(from) || seen(to)) {
    events.push({ kind: "fleet moved", from: seen(from), to: seen(to) });
  }
}

export function transfer(
  mission: Mission,
  ships: readonly Klingon[],
  from: Position,
  to: Position,
): void {
  const origin = quadrantAt(mission, from)!;
  origin.klingons = origin.klingons.filter((klingon) => !ships.includes(klingon));
  for (const ship of ships) station(mission, ship, to);
}

/** Puts a Klingon in a free sector of the quadrant. */
export function station(mission: Mission, klingon: Omit<Klingon, "sector">, at: Position): void {
  const { ship, random } = mission;
  const quadrant = quadrantAt(mission, at)!;
  const free = freeSectors(quadrant)
    .filter((sector) => !(same(at, ship.quadrant) && same(sector, ship.sector)));
  quadrant.klingons.push({ ...klingon, phase: undefined, sector: random.pick(free) });
}
