/** What goes on the map. */
import type { Event } from "./events.ts";
import { type Position, square } from "./geometry.ts";
import type { Mission } from "./model.ts";
import { code, quadrantAt, requireWorking, works } from "./status.ts";

/** Reads a quadrant's code, null outside the galaxy, and maps it if the computer works. */
export function sense(mission: Mission, position: Position): number | null {
  const quadrant = quadrantAt(mission, position);
  if (!quadrant) return null;
  if (works(mission, "COMPUTER")) quadrant.mapped = true;
  return code(quadrant);
}

export function shortRangeScan(mission: Mission): Event {
  if (works(mission, "SHORT RANGE SENSORS")) sense(mission, mission.ship.quadrant);
  return { kind: "scanned" };
}

/** The 3 x 3 codes around the ship. */
export function longRangeScan(mission: Mission): (number | null)[][] {
  requireWorking(mission, "LONG RANGE SENSORS");
  return square(mission.ship.quadrant, 1).map((row) => row.map((at) => sense(mission, at)));
}
