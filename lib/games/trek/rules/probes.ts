/** Launching long range probes. */
import { InputError } from "../../../core/input_error.ts";
import type { Event, Turn } from "./events.ts";
import { DAY, type Flight, LARGEST_GROUP, type Mission } from "./model.ts";
import { inContact, stepProbe } from "./probe_flight.ts";
import { enemies, inBattle, requirePeace, requireWorking, timeUsed } from "./status.ts";
import { passTime } from "./time.ts";
import { standBy } from "./war/standing_orders.ts";

const INSTANT_STEP_TIME = DAY / 10;

export function probesLeft(mission: Mission): number {
  return mission.probes.filter(({ state }) => state === "ready").length;
}

export function checkLauncher(mission: Mission): void {
  requireWorking(mission, "LONG RANGE PROBES");
  if (probesLeft(mission) === 0) {
    throw new InputError("No probes left: dock at a starbase for more");
  }
  if (mission.probeModel === "instant") requirePeace(mission, "launch a probe");
}

export function launchProbe(mission: Mission, course: number): Event[] {
  checkLauncher(mission);
  const turn: Turn = { mission, events: [] };
  const index = mission.probes.findIndex(({ state }) => state === "ready");
  const origin = mission.ship.quadrant;
  const flight: Flight = { state: "flying", origin, course, launched: timeUsed(mission), steps: 0 };
  if (mission.probeModel === "instant") {
    mission.probes[index] = { state: "destroyed" };
    flyAtOnce(turn, flight);
  } else {
    const shotDown = inBattle(mission) &&
      mission.random.chance(enemies(mission).length / LARGEST_GROUP);
    mission.probes[index] = shotDown ? { state: "destroyed" } : flight;
    turn.events.push({ kind: "probe launched", slot: index + 1, shotDown });
  }
  standBy(turn);
  return turn.events;
}

function flyAtOnce(turn: Turn, flight: Flight): void {
  let survived = true;
  while (survived && inContact(turn.mission, flight)) survived = stepProbe(turn, flight, null);
  if (survived) turn.events.push({ kind: "probe out of range" });
  passTime(turn, flight.steps * INSTANT_STEP_TIME);
}
