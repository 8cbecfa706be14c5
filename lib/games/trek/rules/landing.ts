/** Landing parties, which mine dilithium or trade for spare parts. */
import { InputError } from "../../../core/input_error.ts";
import type { Event, Turn } from "./events.ts";
import { round } from "./geometry.ts";
import { DAY, type Mission, type Resource, UNIT } from "./model.ts";
import { here, longestRepair, requireEnergy, requirePeace, requireWorking } from "./status.ts";
import { partsOfStop, passTime, requireSurvivable } from "./time.ts";
import { standBy } from "./war/standing_orders.ts";

/** What a round trip costs. */
const TRIPS = {
  TRANSPORTER: { energy: 100 * UNIT, time: 0 },
  SHUTTLECRAFT: { energy: 0, time: 30 },
} as const;
export type Vehicle = keyof typeof TRIPS;

export function checkLanding(mission: Mission, vehicle: Vehicle): void {
  requireWorking(mission, vehicle);
  requirePeace(mission, "send a landing party");
  if (!here(mission)) throw new InputError("Cannot send a landing party outside the galaxy");
  if (mission.shields > 0 && !mission.war?.standing.shields) {
    throw new InputError("Cannot send a landing party with the shields up: lower them with SHE 0");
  }
  requireEnergy(mission, TRIPS[vehicle].energy);
}

/** What is to be had in the ship's quadrant. A deposit that is mined out counts as nothing. */
export function localResource(mission: Mission): Resource {
  const resource = here(mission)?.resource;
  if (!resource || (resource.kind === "dilithium" && resource.timeLeft === 0)) {
    return { kind: "nothing" };
  }
  return resource;
}

/** Until the deposit is used up, or everything is mended. */
export function longestStay(mission: Mission): number {
  const resource = localResource(mission);
  if (resource.kind === "dilithium") return resource.timeLeft;
  return resource.kind === "planet" ? Math.ceil(longestRepair(mission) / (1 + resource.rate)) : 0;
}

/** `stay` is at most `longestStay`. */
export function land(mission: Mission, vehicle: Vehicle, stay: number): Event[] {
  checkLanding(mission, vehicle);
  const resource = localResource(mission);
  const trip = TRIPS[vehicle];
  const mined = (time: number) =>
    resource.kind === "dilithium" ? round(resource.dailyYield * time / DAY) : 0;
  if (stay > 0) {
    requireSurvivable(mission, trip.time + stay, mission.energy - trip.energy + mined(stay));
  }

  mission.energy -= trip.energy;
  const turn: Turn = { mission, events: [] };
  let stayed = 0;
  for (const part of partsOfStop(turn, trip.time + stay)) {
    const ashore = Math.min(part, stay - stayed);
    mission.energy += mined(stayed + ashore) - mined(stayed);
    stayed += ashore;
    if (resource.kind === "dilithium") resource.timeLeft -= ashore;
    passTime(turn, part, {
      work: part + (resource.kind === "planet" ? resource.rate * ashore : 0),
    });
  }
  standBy(turn);
  const gain = mined(stayed);
  return [{ kind: "landed", found: resource.kind, stay: stayed, gain }, ...turn.events];
}
