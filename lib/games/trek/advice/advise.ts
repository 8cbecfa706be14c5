/** Spock's suggestion of what to do next: sound, but cautious. */
import { FULL_SHIELDS, type Mission } from "../rules/model.ts";
import { moveTime } from "../rules/navigation.ts";
import { inBattle, inWarBattle } from "../rules/status.ts";
import { planBattle } from "./battle.ts";
import { planMining, planRepairs } from "./before_leaving.ts";
import { type Advice, type Plan, prepare, unmappedAround } from "./judgement.ts";
import { planVoyage } from "./voyage.ts";
import { adviseInBattle } from "./war_battle.ts";

export function advise(mission: Mission): Advice {
  if (!mission.ending && inWarBattle(mission)) return adviseInBattle(mission);
  const next = plan(mission);
  if (!mission.war) return prepare(mission, next);
  // In a war the shields hold only so much, and the crew sees to them unless told not to.
  const cover = mission.war.standing.shields ? undefined : next.cover && FULL_SHIELDS;
  return prepare(mission, { ...next, cover });
}

function plan(mission: Mission): Plan {
  if (mission.ending) return { reason: "The mission is over.", command: "NEW" };
  if (inBattle(mission)) return planBattle(mission);
  if (mission.timeLeft < moveTime(mission, 1)) {
    return { reason: "No time is left for a move.", command: "RES" };
  }
  return planRepairs(mission) ?? planScan(mission) ?? planMining(mission) ?? planVoyage(mission);
}

function planScan(mission: Mission): Plan | undefined {
  if (unmappedAround(mission, mission.ship.quadrant) === 0) return undefined;
  return { reason: "Scanning the quadrants around us is free.", command: "LRS" };
}
