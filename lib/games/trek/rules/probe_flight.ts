/** How a probe flies, in either model. */
import type { Turn } from "./events.ts";
import { advance, distance, type Position, same } from "./geometry.ts";
import { DAY, type Flight, type Mission, type Probe } from "./model.ts";
import { sense } from "./sensors.ts";
import { timeUsed } from "./status.ts";

const RADIO_RANGE = 5;

export function probePosition({ origin, course, steps }: Flight): Position {
  return advance(origin, course, steps);
}

/** Whether the probe is flying, and near enough to be heard. */
export function inContact(mission: Mission, probe: Probe): boolean {
  if (probe.state !== "flying") return false;
  return distance(probePosition(probe), mission.ship.quadrant) <= RADIO_RANGE;
}

/** Moves a probe one step, and says whether it survived. */
export function stepProbe({ mission, events }: Turn, flight: Flight, slot: number | null): boolean {
  const before = probePosition(flight);
  flight.steps++;
  const quadrant = probePosition(flight);
  if (same(quadrant, before) || !inContact(mission, flight)) return true;
  const code = sense(mission, quadrant);
  events.push({ kind: "probe report", slot, quadrant, code });
  if (code === null || !mission.random.chance((code + 1) / 1000)) return true;
  events.push({ kind: "probe lost", slot });
  return false;
}

/** Gives each background probe a step for every whole day since its launch. */
export function moveProbes(turn: Turn): void {
  const { mission } = turn;
  mission.probes = mission.probes.map((probe, index) => {
    if (probe.state !== "flying") return probe;
    while (probe.steps < stepsDue(mission, probe)) {
      if (!stepProbe(turn, probe, index + 1)) return { state: "destroyed" };
    }
    return probe;
  });
}

export function stepsDue(mission: Mission, flight: Flight): number {
  return Math.floor((timeUsed(mission) - flight.launched) / DAY);
}
