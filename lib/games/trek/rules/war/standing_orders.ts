/** What the crew does unasked in a war, unless the captain has turned it off. */
import type { Turn } from "../events.ts";
import { round, square } from "../geometry.ts";
import { FULL_SHIELDS, type Mission, UNIT } from "../model.ts";
import { longRangeScan, shortRangeScan } from "../sensors.ts";
import { inBattle, quadrantAt, works } from "../status.ts";

/** What is kept out of the shields, or half of all if that is less. */
const RESERVE = 300 * UNIT;

/** The level that the shields should have, with `spent` gone from the energy. */
export function bestShieldLevel(mission: Mission, spent = 0): number {
  const total = mission.energy + mission.shields - spent;
  const level = Math.min(FULL_SHIELDS, Math.max(total - RESERVE, round(total / 2) - 1, 0));
  return works(mission, "SHIELDS") ? level : Math.min(level, mission.shields);
}

export function keepShields({ mission, events }: Turn): void {
  const shields = bestShieldLevel(mission);
  if (!mission.war?.standing.shields || shields === mission.shields) return;
  mission.energy += mission.shields - shields;
  mission.shields = shields;
  events.push({ kind: "shields set", shields, energy: mission.energy });
}

/** Ends an order that took time. In battle it shows the plans, and `rescans` does so in peace too. */
export function standBy(turn: Turn, rescans = false): void {
  const { mission, events } = turn;
  if (mission.ending) return;
  if (!inBattle(mission)) keepShields(turn);
  if (mission.war?.standing.scan && wouldMapMore(mission)) {
    events.push({ kind: "long scan", codes: longRangeScan(mission) });
  }
  if (rescans || (mission.war && inBattle(mission))) events.push(shortRangeScan(mission));
}

function wouldMapMore(mission: Mission): boolean {
  return works(mission, "LONG RANGE SENSORS") && works(mission, "COMPUTER") &&
    square(mission.ship.quadrant, 1).flat().some((at) => quadrantAt(mission, at)?.mapped === false);
}
