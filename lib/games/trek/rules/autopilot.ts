/** The computer's help with steering. It uses only what the sensors and the map show. */
import { InputError } from "../../../core/input_error.ts";
import { adjacent, byDistance, CENTRE, GRID, type Place, type Position, same } from "./geometry.ts";
import type { Mission } from "./model.ts";
import { type Heading, headingTo, moveCost, obstacle, warpLimit } from "./navigation.ts";
import {
  freeSectors,
  here,
  inWarBattle,
  mappedWhere,
  quadrantAt,
  requireWorking,
  works,
} from "./status.ts";

const FROM_THE_CENTRE = byDistance(CENTRE, GRID);

export function isShipAt({ ship }: Mission, { quadrant, sector }: Place): boolean {
  return same(ship.quadrant, quadrant) && same(ship.sector, sector);
}

/** The sector nearest the middle of `quadrant` that the ship can fly straight to. */
export function approach(mission: Mission, quadrant: Position): Place {
  const places = FROM_THE_CENTRE.map((sector) => ({ quadrant, sector }));
  return firstOpen(mission, places) ?? places[0]!;
}

/** A sector beside the starbase here, or else the nearest on the map, unguarded if possible. */
export function approachBase(mission: Mission): Place {
  const { quadrant, sector } = mission.ship;
  const bases = byDistance(quadrant, mappedWhere(mission, ({ base }) => base !== null));
  const nearest = bases.find((at) => quadrantAt(mission, at)!.klingons.length === 0) ?? bases[0];
  const visible = works(mission, "SHORT RANGE SENSORS") ? here(mission)?.base : null;
  const escapes = inWarBattle(mission) && nearest && !same(nearest, quadrant);
  if (visible && !escapes) {
    const berths = freeSectors(here(mission))
      .filter((berth) => adjacent(berth, visible) && !same(berth, sector));
    const places = byDistance(sector, berths).map((berth) => ({ quadrant, sector: berth }));
    return firstOpen(mission, places) ?? places[0] ?? { quadrant, sector: visible };
  }
  if (!nearest) throw new InputError("No starbase is on the map yet: explore with LRS");
  if (same(nearest, quadrant)) requireWorking(mission, "SHORT RANGE SENSORS");
  const station = quadrantAt(mission, nearest)!;
  // In a war Starfleet talks the ship in, straight to a berth.
  const berth = mission.war && station.klingons.length === 0 &&
    freeSectors(station).find((free) => adjacent(free, station.base!));
  return berth ? { quadrant: nearest, sector: berth } : approach(mission, nearest);
}

/** A sector within reach from which the way to `goal` is clear. */
export function sidestep(mission: Mission, goal: Place): Position | undefined {
  const { quadrant, sector } = mission.ship;
  const places = byDistance(sector, freeSectors(here(mission))).slice(1)
    .map((free) => ({ quadrant, sector: free }))
    .filter((place) => !obstacle(mission, headingTo(place, goal), place));
  return firstOpen(mission, places)?.sector;
}

function firstOpen(mission: Mission, places: readonly Place[]): Place | undefined {
  if (!works(mission, "SHORT RANGE SENSORS")) return undefined;
  return places.find((place) => isOpen(mission, headingTo(mission.ship, place)));
}

function isOpen(mission: Mission, heading: Heading): boolean {
  return heading.warp <= warpLimit(mission) && moveCost(heading.warp) < mission.energy &&
    !obstacle(mission, heading);
}
