/** What follows a move or a shot, in a fixed order. The first ending stops the rest. */
import { attack, manoeuvre, type Round } from "./battle/round.ts";
import { end, type Turn } from "./events.ts";
import { adjacent, type Position } from "./geometry.ts";
import { DAY, type Mission, STANDARD_LOAD } from "./model.ts";
import { enemyFire, riskMine } from "./hazards.ts";
import { inContact } from "./probe_flight.ts";
import { here, inBattle, klingonsLeft, longestRepair } from "./status.ts";
import { passTime } from "./time.ts";
import { reviewRaids } from "./war/raids.ts";
import { reviewWar } from "./war/campaign.ts";
import { keepShields, standBy } from "./war/standing_orders.ts";

export const DOCKING_TIME = DAY / 2;
/** What a short move or bracing takes, in a war's battle. */
export const ROUND_TIME = 0.03 * DAY;

interface Aftermath extends Round {
  readonly time: number;
  /** The ship has entered another quadrant of the galaxy. */
  readonly arriving?: boolean;
  /** The order was a move, or a shot fired in battle. */
  readonly mayDock: boolean;
  readonly rescans?: boolean;
}

export function finishTurn(turn: Turn, aftermath: Aftermath): void {
  const { mission } = turn;
  const { time, arriving, mayDock, rescans } = aftermath;
  // A war's Klingons act before any time passes, so that nothing comes between plan and deed.
  attack(turn, aftermath);
  if (mission.ending) return;
  manoeuvre(turn, aftermath);
  if (klingonsLeft(mission) === 0) {
    if (mission.war) reviewRaids(turn);
    mission.timeLeft = Math.max(0, mission.timeLeft - time);
    return end(turn, "victory");
  }
  if (mission.war) reviewWar(turn);
  if (!mission.ending && arriving) keepShields(turn);
  if (!mission.ending) passTime(turn, time, { underWay: arriving });
  if (!mission.ending && arriving) riskMine(turn);
  if (!mission.ending && !mission.war) enemyFire(turn);
  if (!mission.ending && mayDock && canDockAt(mission, mission.ship.sector)) dock(turn);
  standBy(turn, rescans);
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
