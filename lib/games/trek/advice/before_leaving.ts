/** What is worth doing before the ship moves on: repairs, a landing, a probe. */
import { advance, label, least } from "../rules/geometry.ts";
import { localResource, longestStay } from "../rules/landing.ts";
import { DAY, type Mission, PROBE_SLOTS, type System, UNIT } from "../rules/model.ts";
import { probesLeft } from "../rules/probes.ts";
import { works } from "../rules/status.ts";
import { calls, hunterAt } from "../rules/war/situation.ts";
import { isUnmapped, type Plan, RESERVE, totalEnergy } from "./judgement.ts";

const ESSENTIAL: readonly System[] = [
  "WARP ENGINES",
  "SHORT RANGE SENSORS",
  "LONG RANGE SENSORS",
  "COMPUTER",
  "SHIELDS",
];
const SHORT_OF_ENERGY = 2200 * UNIT;
const RICH_DEPOSIT = 550 * UNIT;
/** More would cost more time than they save. */
const PROBES_A_LOAD = 1;
const PROBE_STEPS = [1, 2, 3, 4, 5];

export function planRepairs(mission: Mission): Plan | undefined {
  const repairs = Math.max(...ESSENTIAL.map((system) => mission.damage[system]));
  if (repairs === 0) return undefined;
  const resource = localResource(mission);
  if (resource.kind === "planet" && repairs >= DAY && mayLand(mission)) {
    const stay = Math.ceil(repairs / (1 + resource.rate));
    return landing(stay, "A planet here has spare parts");
  }
  const command = `DAM ${Math.min(repairs, mission.timeLeft) / DAY}`;
  return { reason: "We should mend the ship before going on.", command, cost: RESERVE / 4 };
}

export function planMining(mission: Mission): Plan | undefined {
  const resource = localResource(mission);
  const worthwhile = resource.kind === "dilithium" && resource.dailyYield >= RICH_DEPOSIT &&
    totalEnergy(mission) < SHORT_OF_ENERGY && mission.torpedoes >= 3 &&
    longestStay(mission) >= DAY && calls(mission).length === 0;
  if (!worthwhile || !mayLand(mission)) return undefined;
  return landing(Math.min(longestStay(mission), 1.5 * DAY), "COM 4 shows dilithium here");
}

function mayLand(mission: Mission): boolean {
  return works(mission, "TRANSPORTER") && works(mission, "COMPUTER") && !hunterAt(mission) &&
    totalEnergy(mission) > 2 * RESERVE && mission.timeLeft > 6 * DAY;
}

function landing(stay: number, reason: string): Plan {
  return {
    reason: `${reason}: send a landing party.`,
    command: `TRA ${stay / DAY}`,
    cover: 0,
    why: `${reason}: shields down to land.`,
  };
}

/** A probe, where its whole flight would cross unmapped space. */
export function planProbe(mission: Mission): Plan | undefined {
  const launched = PROBE_SLOTS[mission.probeModel] - probesLeft(mission);
  if (launched >= PROBES_A_LOAD || !works(mission, "LONG RANGE PROBES")) return undefined;
  const ahead = (course: number, steps: number) => advance(mission.ship.quadrant, course, steps);
  const unmapped = (course: number) =>
    PROBE_STEPS.filter((steps) => isUnmapped(mission, ahead(course, steps))).length;
  const course = least([1, 3, 5, 7], (course) => -unmapped(course));
  if (unmapped(course) < PROBE_STEPS.length - 1) return undefined;
  const far = label(ahead(course, PROBE_STEPS.length));
  return { reason: `A probe could map the way to ${far} for us.`, command: `LRP ${course}` };
}
