/** What the passing of time does. */
import { InputError } from "../../../core/input_error.ts";
import { end, type Event, type Turn } from "./events.ts";
import { DAY, type Mission, UNIT } from "./model.ts";
import { moveProbes } from "./probe_flight.ts";
import { damagedSystems, exactDays, timeUsed, works } from "./status.ts";
import { wageWar } from "./war/campaign.ts";

const DAILY_LIFE_SUPPORT = 10 * UNIT;
const ALARMS: readonly Event["kind"][] = [
  "distress",
  "fleet arrived",
  "commander arrived",
  "returned",
  "unstable star",
  "thrown clear",
];

interface Period {
  /** The repair work done, where that is more than the time. */
  readonly work?: number;
  /** The captain ordered these repairs, so damage control need not introduce itself. */
  readonly ordered?: boolean;
  /** A starbase supplies the life support. */
  readonly docked?: boolean;
  /** The ship reaches its quadrant only as the time ends. */
  readonly underWay?: boolean;
}

export function lifeSupport(time: number): number {
  return time * DAILY_LIFE_SUPPORT / DAY;
}

export function passTime(turn: Turn, time: number, period: Period = {}): void {
  const { mission, events } = turn;
  mission.timeLeft -= time;
  if (mission.timeLeft < 0) return end(turn, "out of time");
  if (!period.docked) mission.energy = Math.max(0, mission.energy - lifeSupport(time));
  if (mission.energy === 0) return end(turn, "derelict");
  const damaged = damagedSystems(mission);
  for (const system of damaged) {
    mission.damage[system] = Math.max(0, mission.damage[system] - (period.work ?? time));
  }
  const systems = damaged.filter((system) => works(mission, system));
  if (systems.length > 0) events.push({ kind: "repaired", systems, ordered: !!period.ordered });
  moveProbes(turn);
  if (mission.war) wageWar(turn, time, !!period.underWay);
}

/**
 * The parts of a stop, each of which the caller must pass. In a war they end with the days, so that
 * an alarm can cut the stop short.
 */
export function* partsOfStop({ mission, events }: Turn, time: number): Generator<number> {
  let left = time;
  do {
    if (events.some(({ kind }) => ALARMS.includes(kind))) {
      return void events.push({ kind: "interrupted" });
    }
    const part = mission.war ? Math.min(left, DAY - timeUsed(mission) % DAY) : left;
    yield part;
    left -= part;
  } while (left > 0 && !mission.ending);
}

/** Refuses a wait that would end the mission. `energy` is what the ship has as it begins. */
export function requireSurvivable(mission: Mission, time: number, energy = mission.energy): void {
  const wait = `Cannot spend ${exactDays(time)}`;
  if (time > mission.timeLeft) {
    throw new InputError(`${wait}: the mission ends in ${exactDays(mission.timeLeft)}`);
  }
  if (lifeSupport(time) >= energy) {
    throw new InputError(`${wait}: life support would use the last of our energy`);
  }
}
