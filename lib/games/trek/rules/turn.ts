/** What follows a move or a shot, in a fixed order. The first ending stops the rest. */
import { end, type Turn } from "./events.ts";
import { adjacent } from "./geometry.ts";
import { DAY, STANDARD_LOAD } from "./model.ts";
import { enemyFire, riskMine } from "./hazards.ts";
import { inContact } from "./probe_flight.ts";
import { here, inBattle, klingonsLeft, longestRepair } from "./status.ts";
import { passTime } from "./time.ts";

const DOCKING_TIME = DAY / 2;

interface Aftermath {
  readonly time: number;
  /** The ship has entered another quadrant of the galaxy. */
  readonly mines?: boolean;
  /** The order was a move, or a shot fired in battle. */
  readonly mayDock: boolean;
}

export function finishTurn(turn: Turn, { time, mines, mayDock }: Aftermath): void {
  const { mission } = turn;
  if (klingonsLeft(mission) === 0) {
    mission.timeLeft = Math.max(0, mission.timeLeft - time);
    return end(turn, "victory");
  }
  passTime(turn, time);
  if (!mission.ending && mines) riskMine(turn);
  if (!mission.ending) enemyFire(turn);
  if (!mission.ending && mayDock) dockIfAlongside(turn);
}

function dockIfAlongside(turn: Turn): void {
  const { mission, events } = turn;
  const base = here(mission)?.base;
  if (!base || !adjacent(base, mission.ship.sector) || inBattle(mission)) return;
  events.push({ kind: "docked" });
  Object.assign(mission, STANDARD_LOAD);
  passTime(turn, DOCKING_TIME, { docked: true, work: longestRepair(mission) });
  mission.probes = mission.probes.map((probe) =>
    inContact(mission, probe) ? probe : { state: "ready" }
  );
}
