/** What follows a move or a shot, in a fixed order. The first ending stops the rest. */
import { end, type Turn } from "./events.ts";
import { adjacent, type Position } from "./geometry.ts";
import { DAY, type Mission, STANDARD_LOAD } from "./model.ts";
import { enemyFire, riskMine } from "./hazards.ts";
import { inContact } from "./probe_flight.ts";
import { here, inBattle, klingonsLeft, longestRepair } from "./status.ts";
import { passTime } from "./time.ts";
import { reviewRaids } from "./war/raids.ts";
import { reviewWar } from "./war/campaign.ts";

export const DOCKING_TIME = DAY / 2;

interface Aftermath {
  readonly time: number;
  /** The ship has entered another quadrant of the galaxy. */
  readonly arriving?: boolean;
  /** The order was a move, or a shot fired in battle. */
  readonly mayDock: boolean;
}

export function finishTurn(turn: Turn, { time, arriving, mayDock }: Aftermath): void {
  const { mission } = turn;
  if (klingonsLeft(mission) === 0) {
    if (mission.war) reviewRaids(turn);
    mission.timeLeft = Math.max(0, mission.timeLeft - time);
    return end(turn, "victory");
  }
  if (mission.war) reviewWar(turn);
  if (!mission.ending) passTime(turn, time, { underWay: arriving });
  if (!mission.ending && arriving) riskMine(turn);
  if (!mission.ending) enemyFire(turn);
  if (!mission.ending && mayDock && canDockAt(mission, mission.ship.sector)) dock(turn);
}

export function canDockAt(mission: Mission, sector: Position): boolean {
  const base = here(mission)?.base;
  return !!base && adjacent(base, sector) && !inBattle(mission);
}

export function dock(turn: Turn): void {
  const { mission, events } = turn;
  events.push({ kind: "docked", shieldsBefore: mission.shields });
  Object.assign(mission, STANDARD_LOAD);
  passTime(turn, DOCKING_TIME, { docked: true, work: longestRepair(mission) });
  mission.probes = mission.probes.map((probe) =>
    inContact(mission, probe) ? probe : { state: "ready" }
  );
}
