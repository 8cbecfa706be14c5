/** Orders carried out on board: shields, repairs and resignation. */
import { plansOf } from "./battle/plans.ts";
import { end, type Event, type Turn } from "./events.ts";
import { round } from "./geometry.ts";
import type { Mission } from "./model.ts";
import { longestRepair, requireEnergy, requirePeace, requireWorking } from "./status.ts";
import { partsOfStop, passTime, requireSurvivable } from "./time.ts";
import { finishTurn, ROUND_TIME } from "./turn.ts";
import { standBy } from "./war/standing_orders.ts";

const SHORTCUT_CHANCE = 0.2;

export function checkShields(mission: Mission, level: number): void {
  if (level > mission.shields) requireWorking(mission, "SHIELDS");
  requireEnergy(mission, level - mission.shields);
}

export function setShields(mission: Mission, level: number): Event[] {
  checkShields(mission, level);
  mission.energy += mission.shields - level;
  mission.shields = level;
  return [{ kind: "shields set", shields: level, energy: mission.energy }];
}

/** Gives a round of a war's battle to the shields: they are set to `level`, and hits are halved. */
export function brace(mission: Mission, level: number): Event[] {
  setShields(mission, level);
  const turn: Turn = { mission, events: [{ kind: "braced", shields: level }] };
  finishTurn(turn, { plans: plansOf(mission), braced: true, time: ROUND_TIME, mayDock: true });
  return turn.events;
}

export function stopForRepairs(mission: Mission, timeAsked: number): Event[] {
  requirePeace(mission, "stop for repairs");
  const work = Math.min(timeAsked, longestRepair(mission));
  if (work <= 0) return [];
  requireSurvivable(mission, work);
  const shortened = mission.random.chance(SHORTCUT_CHANCE);
  const time = shortened ? round(work / 2) : work;
  const turn: Turn = { mission, events: [] };
  const workIn = (elapsed: number) => round(work * elapsed / time);
  let spent = 0;
  for (const part of partsOfStop(turn, time)) {
    passTime(turn, part, { work: workIn(spent + part) - workIn(spent), ordered: true });
    spent += part;
  }
  standBy(turn);
  return [{ kind: "repair stop", time: spent, shortened }, ...turn.events];
}

export function resign(mission: Mission): Event[] {
  requirePeace(mission, "resign");
  const turn: Turn = { mission, events: [] };
  end(turn, "resigned");
  return turn.events;
}
