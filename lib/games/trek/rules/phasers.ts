import { InputError } from "../../../core/input_error.ts";
import {
  type Blow,
  escortOf,
  inSight,
  phaserBlows,
  removeKlingon,
  tellOfEscort,
} from "./battle/blows.ts";
import { plansOf } from "./battle/plans.ts";
import type { Event, KlingonFate, Turn } from "./events.ts";
import { efficiency } from "./hazards.ts";
import { DAY, type Klingon, type Mission, UNIT } from "./model.ts";
import { foeOf, inBattle, requireEnergy, requireWorking, works } from "./status.ts";
import { finishTurn } from "./turn.ts";

export const WAVERING_ENERGY = 200 * UNIT;
const BOARDING_TIME = DAY / 2;

export function checkPhasers(mission: Mission): void {
  requireWorking(mission, "PHASERS");
  if (!inBattle(mission)) throw new InputError("Cannot fire phasers: no Klingons in this quadrant");
}

/** The Klingon as the blow would leave it, with 0 if destroyed. */
export function afterBlow({ klingon, hit }: Blow): Klingon {
  return { ...klingon, energy: Math.max(0, klingon.energy - hit) };
}

/** Whether it thinks of giving up. A commander never does. */
export function wavers({ energy, commander }: Klingon): boolean {
  return energy > 0 && energy < WAVERING_ENERGY && !commander;
}

/** The least energy, in whole units, that destroys all of `targets`, or the escorts of any. */
export function energyToDestroy(mission: Mission, targets = inSight(mission)): number {
  const shares = targets.map((target) =>
    (escortOf(mission, target) ?? target).energy / efficiency(mission, target.sector)
  );
  return Math.ceil(Math.max(0, ...shares) * shares.length / UNIT) * UNIT;
}

export function firePhasers(mission: Mission, energy: number, targets?: Klingon[]): Event[] {
  checkPhasers(mission);
  requireEnergy(mission, energy);
  const plans = plansOf(mission);
  mission.energy -= energy;
  const capturedBefore = mission.captured;
  const blows = phaserBlows(mission, energy, targets);
  const turn: Turn = { mission, events: blows.length > 0 ? [] : [{ kind: "phasers wasted" }] };
  for (const blow of blows) strike(turn, blow);
  const time = (mission.captured - capturedBefore) * BOARDING_TIME;
  finishTurn(turn, { plans, time, mayDock: true });
  return turn.events;
}

function strike(turn: Turn, blow: Blow): void {
  const { mission, events } = turn;
  const { klingon, hit } = blow;
  tellOfEscort(turn, blow);
  klingon.energy = afterBlow(blow).energy;
  const fate = fateOf(mission, klingon);
  if (fate !== "fights") {
    removeKlingon(mission, klingon, fate === "surrendered" ? "captured" : "destroyed");
  }
  const reading = works(mission, "SHORT RANGE SENSORS") ? { hit, left: klingon.energy } : undefined;
  events.push({ kind: "phaser hit", sector: klingon.sector, who: foeOf(klingon), fate, reading });
}

function fateOf(mission: Mission, klingon: Klingon): KlingonFate {
  if (klingon.energy === 0) return "destroyed";
  if (!wavers(klingon)) return "fights";
  const surrender = Math.min(0.75, mission.shields / (2000 * UNIT));
  const roll = mission.random.fraction();
  if (roll < surrender) return "surrendered";
  return roll < surrender + surrender / 3 ? "self-destructed" : "fights";
}
