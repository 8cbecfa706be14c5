import { InputError } from "../../../core/input_error.ts";
import type { Event, KlingonFate } from "./events.ts";
import { round } from "./geometry.ts";
import { efficiency } from "./hazards.ts";
import { DAY, type Klingon, type Mission, UNIT } from "./model.ts";
import { enemies, here, inBattle, requireEnergy, requireWorking, works } from "./status.ts";
import { finishTurn } from "./turn.ts";

export const WAVERING_ENERGY = 200 * UNIT;
const BOARDING_TIME = DAY / 2;

export function checkPhasers(mission: Mission): void {
  requireWorking(mission, "PHASERS");
  if (!inBattle(mission)) throw new InputError("Cannot fire phasers: no Klingons in this quadrant");
}

/** What `klingon` loses when `energy` is shared among all those present. */
function phaserHit(mission: Mission, energy: number, klingon: Klingon): number {
  return round(energy / enemies(mission).length * efficiency(mission, klingon.sector));
}

/** The Klingons present as a volley of `energy` would leave them, the destroyed with 0. */
export function afterVolley(mission: Mission, energy: number): Klingon[] {
  return enemies(mission).map((klingon) => ({
    ...klingon,
    energy: Math.max(0, klingon.energy - phaserHit(mission, energy, klingon)),
  }));
}

/** Whether it thinks of giving up. A commander never does. */
export function wavers({ energy, commander }: Klingon): boolean {
  return energy > 0 && energy < WAVERING_ENERGY && !commander;
}

/** The least energy, in whole units, that destroys every Klingon present. */
export function energyToDestroyAll(mission: Mission): number {
  const shares = enemies(mission).map(({ energy, sector }) => energy / efficiency(mission, sector));
  return Math.ceil(Math.max(...shares) * shares.length / UNIT) * UNIT;
}

export function firePhasers(mission: Mission, energy: number): Event[] {
  checkPhasers(mission);
  requireEnergy(mission, energy);
  mission.energy -= energy;
  const capturedBefore = mission.captured;
  const hits = enemies(mission).map((klingon) => ({
    klingon,
    hit: phaserHit(mission, energy, klingon),
  }));
  const events = hits.map(({ klingon, hit }) => strike(mission, klingon, hit));
  const time = (mission.captured - capturedBefore) * BOARDING_TIME;
  finishTurn({ mission, events }, { time, mayDock: true });
  return events;
}

export function removeKlingon(
  mission: Mission,
  klingon: Klingon,
  how: "destroyed" | "captured",
): void {
  const { klingons } = here(mission)!;
  klingons.splice(klingons.indexOf(klingon), 1);
  mission[how]++;
  if (klingon.commander && mission.war) mission.war.commandersBeaten++;
}

function strike(mission: Mission, klingon: Klingon, hit: number): Event {
  klingon.energy = Math.max(0, klingon.energy - hit);
  const fate = fateOf(mission, klingon);
  if (fate !== "fights") {
    removeKlingon(mission, klingon, fate === "surrendered" ? "captured" : "destroyed");
  }
  const reading = works(mission, "SHORT RANGE SENSORS") ? { hit, left: klingon.energy } : undefined;
  return {
    kind: "phaser hit",
    sector: klingon.sector,
    commander: !!klingon.commander,
    fate,
    reading,
  };
}

function fateOf(mission: Mission, klingon: Klingon): KlingonFate {
  if (klingon.energy === 0) return "destroyed";
  if (!wavers(klingon)) return "fights";
  const surrender = Math.min(0.75, mission.shields / (2000 * UNIT));
  const roll = mission.random.fraction();
  if (roll < surrender) return "surrendered";
  return roll < surrender + surrender / 3 ? "self-destructed" : "fights";
}
