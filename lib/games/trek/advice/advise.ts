/** Spock's suggestion of what to do next: sound, but cautious. */
import type { Mission } from "../rules/model.ts";
import { moveTime } from "../rules/navigation.ts";
import { inBattle } from "../rules/status.ts";
import { planBattle } from "./battle.ts";
import { planMining, planRepairs } from "./before_leaving.ts";
import { type Advice, type Plan, prepare, unmappedAround } from "./judgement.ts";
import { planVoyage } from "./voyage.ts";

export function advise(mission: Mission): Advice {
  return prepare(mission, plan(mission));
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
