/** Fleets march on starbases and inhabited planets, which call for help, and fall without it. */
import type { Turn } from "../events.ts";
import { byDistance, GRID, type Position, same } from "../geometry.ts";
import {
  DAY,
  KLINGON_ENERGY,
  LARGEST_GROUP,
  type Mission,
  type Prize,
  type Raid,
  UNIT,
} from "../model.ts";
import { quadrantAt } from "../status.ts";
import { fleetAt, idleFleets, kindOf, march, station } from "./fleets.ts";
import { isDoomed, warOf } from "./situation.ts";

export const MOST_RAIDS = 2;
export const SIEGE_DAYS = { min: 4, max: 5 };
const RAID_CHANCE = 0.5;
const STARBASE_SHARE = 0.6;
/** The time that a rescue adds to the mission, and that a fall takes; and the ships that it arms. */
const STAKES: Record<Prize, { timeGained: number; timeLost: number; spoils: number }> = {
  starbase: { timeGained: 3 * DAY, timeLost: 6 * DAY, spoils: 1 },
  planet: { timeGained: 3 * DAY, timeLost: 4 * DAY, spoils: 1 },
};

export function holds(mission: Mission, at: Position, prize: Prize): boolean {
  const { base, resource } = quadrantAt(mission, at)!;
  return prize === "starbase" ? base !== null : resource.kind === "planet";
}

/** Now and then the idle fleet furthest from the ship makes for its nearest starbase or planet. */
export function planRaid(mission: Mission): void {
  const { random } = mission;
  const { raids } = warOf(mission);
  const fleets = idleFleets(mission);
  if (raids.length >= MOST_RAIDS || fleets.length === 0 || !random.chance(RAID_CHANCE)) return;
  const fleet = byDistance(mission.ship.quadrant, fleets).at(-1)!;
  const prize = random.chance(STARBASE_SHARE) ? "starbase" : "planet";
  const target = byDistance(fleet, GRID).find((at) =>
    holds(mission, at, prize) && !isDoomed(mission, at) &&
    (same(at, fleet) || fleetAt(mission, at).length === 0) &&
    !raids.some((raid) => same(raid.target, at))
  );
  if (target) raids.push({ prize, target, fleet, deadline: null });
}

/** A day of each raid. Nothing moves or falls in `defended`, where the ship gives battle. */
export function pressRaids(turn: Turn, now: number, defended: Position | undefined): void {
  const war = warOf(turn.mission);
  for (const raid of war.raids) {
    if (defended && same(raid.fleet, defended)) continue;
    if (raid.deadline === null) approach(turn, raid, now);
    else if (now >= raid.deadline) {
      war.raids = war.raids.filter((other) => other !== raid);
      conquer(turn, raid);
    }
  }
}

/** Ends each raid that has lost its fleet or its purpose. */
export function reviewRaids({ mission, events }: Turn): void {
  const war = warOf(mission);
  war.raids = war.raids.filter(({ prize, target, fleet, deadline }) => {
    if (!holds(mission, target, prize)) return false;
    if (deadline === null) return fleetAt(mission, fleet).length > 0;
    if (quadrantAt(mission, target)!.klingons.length > 0) return true;
    war.rescues++;
    const { timeGained } = STAKES[prize];
    extend(mission, timeGained);
    events.push({ kind: "relieved", prize, quadrant: target, timeGained });
    return false;
  });
}

function approach(turn: Turn, raid: Raid, now: number): void {
  const { mission, events } = turn;
  const { prize, target } = raid;
  const reported = events.length;
  if (!same(raid.fleet, target)) raid.fleet = march(turn, raid.fleet, target);
  if (!same(raid.fleet, target)) return;
  // The call says all that the fleet's last move would.
  if (events[reported]?.kind === "fleet moved") events.pop();
  const time = mission.random.integer(SIEGE_DAYS.min, SIEGE_DAYS.max) * DAY;
  raid.deadline = now + time;
  const quadrant = quadrantAt(mission, target)!;
  quadrant.mapped = true;
  const klingons = quadrant.klingons.length;
  events.push({ kind: "distress", prize, quadrant: target, klingons, deadline: raid.deadline });
}

function conquer({ mission, events }: Turn, { prize, target }: Raid): void {
  const quadrant = quadrantAt(mission, target)!;
  if (prize === "planet") quadrant.resource = { kind: "nothing" };
  else {
    quadrant.base = null;
    mission.basesLost++;
  }
  const { spoils, timeLost } = STAKES[prize];
  extend(mission, -timeLost);
  const built = Math.min(spoils, LARGEST_GROUP - quadrant.klingons.length);
  for (let count = 0; count < built; count++) {
    const energy = mission.random.integer(KLINGON_ENERGY.min, KLINGON_ENERGY.max) * UNIT;
    station(mission, { energy, kind: kindOf({ energy }) }, target);
  }
  warOf(mission).built += built;
  events.push({ kind: "fallen", prize, quadrant: target, built, timeLost });
}

/** Moves the end of the mission. The time used stays as it is. */
function extend(mission: Mission, time: number): void {
  warOf(mission).extension += time;
  mission.timeLeft += time;
}
