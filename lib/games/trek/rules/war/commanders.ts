/** Klingon commanders, who leave their fleets one at a time to hunt the ship. */
import type { Turn } from "../events.ts";
import { type Position, same } from "../geometry.ts";
import { COMMANDER_ENERGY, type Mission, UNIT } from "../model.ts";
import { quadrantAt } from "../status.ts";
import { idleFleets, stepOfLoneShip, transfer } from "./fleets.ts";
import { hunterAt } from "./situation.ts";

const HUNT_CHANCE = 0.15;
const QUADRANTS_A_DAY = 2;

/** Gives each of the largest groups a commander. */
export function appointCommanders({ quadrants, random }: Mission, count: number): void {
  const groups = quadrants.map(({ klingons }) => klingons).sort((a, b) => b.length - a.length);
  for (const [flagship] of groups.slice(0, count)) {
    if (!flagship) return;
    flagship.commander = "waiting";
    flagship.energy = random.integer(COMMANDER_ENERGY.min, COMMANDER_ENERGY.max) * UNIT;
  }
}

export function hunt(turn: Turn): void {
  const from = hunterAt(turn.mission);
  if (from) pursue(turn, from);
  else if (turn.mission.random.chance(HUNT_CHANCE)) setOut(turn);
}

function setOut({ mission, events }: Turn): void {
  for (const quadrant of idleFleets(mission)) {
    const klingon = quadrantAt(mission, quadrant)!.klingons.find(({ commander }) => commander);
    if (!klingon) continue;
    klingon.commander = "hunting";
    return void events.push({ kind: "hunted", quadrant });
  }
}

function pursue({ mission, events }: Turn, from: Position): void {
  const goal = mission.ship.quadrant;
  let to = from;
  for (let step = 0; step < QUADRANTS_A_DAY && !same(to, goal); step++) {
    to = stepOfLoneShip(mission, to, goal);
  }
  if (same(to, from)) return;
  const { klingons } = quadrantAt(mission, from)!;
  transfer(mission, klingons.filter(({ commander }) => commander === "hunting"), from, to);
  if (same(to, goal)) events.push({ kind: "commander arrived" });
}
