/** What can hit the ship by chance: mines, and the fire of the book's Klingons. */
import { carry } from "./battle/sight.ts";
import { end, type Turn } from "./events.ts";
import { distance, type Position, round } from "./geometry.ts";
import { DAY, type Klingon, type Mission, SYSTEMS, UNIT } from "./model.ts";
import { enemies } from "./status.ts";

export const MINE = { chance: 0.1, min: 100, max: 400 };
const ENEMY_TORPEDO = { chance: 0.15, accuracy: 0.5, hit: 100 * UNIT, damageChance: 0.75 };
const OVERLOAD = { hit: 100 * UNIT, chance: 0.5 };

/** The share of phaser energy, ours or theirs, that crosses from the ship to `sector`. */
export function efficiency(mission: Mission, sector: Position): number {
  const range = distance(mission.ship.sector, sector);
  return mission.war ? carry(range) : 1 - 0.05 * range;
}

/** The most that one shot of this Klingon's can take from the shields. */
export function heaviestShot(mission: Mission, { energy, sector }: Klingon): number {
  return Math.max(ENEMY_TORPEDO.hit, 0.2 * energy * efficiency(mission, sector));
}

export function riskMine(turn: Turn): void {
  const { mission, events } = turn;
  if (!mission.random.chance(MINE.chance)) return;
  const hit = mission.random.integer(MINE.min, MINE.max) * UNIT;
  events.push({ kind: "mine", hit, shields: shieldsAfter(mission, hit) });
  takeHit(turn, hit, overloadChance(mission, hit));
}

export function enemyFire(turn: Turn): void {
  for (const klingon of enemies(turn.mission)) {
    if (turn.mission.ending) return;
    if (turn.mission.random.chance(ENEMY_TORPEDO.chance)) enemyTorpedo(turn, klingon);
    else enemyPhaser(turn, klingon);
  }
}

function enemyPhaser(turn: Turn, { sector: from, energy }: Klingon): void {
  const { mission, events } = turn;
  const hit = round(energy * (0.1 + 0.1 * mission.random.fraction()) * efficiency(mission, from));
  const shields = shieldsAfter(mission, hit);
  events.push({ kind: "enemy fire", weapon: "phaser", from, hit, shields });
  takeHit(turn, hit, overloadChance(mission, hit));
}

function enemyTorpedo(turn: Turn, { sector: from }: Klingon): void {
  const { mission, events } = turn;
  const hit = mission.random.chance(ENEMY_TORPEDO.accuracy) ? ENEMY_TORPEDO.hit : null;
  const shields = shieldsAfter(mission, hit ?? 0);
  events.push({ kind: "enemy fire", weapon: "torpedo", from, hit, shields });
  if (hit !== null) takeHit(turn, hit, ENEMY_TORPEDO.damageChance);
}

export function shieldsAfter(mission: Mission, hit: number): number {
  return Math.max(0, mission.shields - hit);
}

function overloadChance(mission: Mission, hit: number): number {
  return hit >= OVERLOAD.hit && hit > mission.shields / 5 ? OVERLOAD.chance : 0;
}

export function takeHit(turn: Turn, hit: number, damageChance: number): void {
  const { mission, events } = turn;
  mission.shields = shieldsAfter(mission, hit);
  if (mission.shields === 0) return end(turn, "destroyed");
  if (damageChance === 0 || !mission.random.chance(damageChance)) return;
  const system = mission.random.pick(SYSTEMS);
  mission.damage[system] += mission.random.integer(5, 30) * DAY / 10;
  events.push({ kind: "damaged", system, time: mission.damage[system] });
}
