/** What a round would do, found by playing it on a copy. It tells nothing that the scan does not. */
import { Random } from "../../../../core/random.ts";
import type { Turn } from "../events.ts";
import { GRID, gridIndex, type Position } from "../geometry.ts";
import type { Mission } from "../model.ts";
import { here, objectAt } from "../status.ts";
import { warOf } from "../war/situation.ts";
import { type Blow, wound } from "./blows.ts";
import { plansOf } from "./plans.ts";
import { attack, HEAVY_HIT } from "./round.ts";

/** The ship's half of the round. With nothing, it just takes what comes. */
export interface Gambit {
  readonly moveTo?: Position;
  readonly blows?: readonly Blow[];
  readonly braced?: boolean;
}

export interface Forecast {
  /** What the shields would take, if nobody surrenders. */
  readonly taken: number;
  /** How many of those hits would damage a system. */
  readonly heavyHits: number;
  /** A torpedo or a rammer is among them. */
  readonly inLane: boolean;
  /** What the Klingons would do to themselves: rammers lost to stars, and hits on each other. */
  readonly crashes: number;
  readonly crossfire: number;
}

export function forecast(mission: Mission, gambit: Gambit, plans = plansOf(mission)): Forecast {
  const { moveTo = mission.ship.sector, blows = [], braced } = gambit;
  const copies = new Map(plans.map(({ klingon }) => [klingon, { ...klingon }]));
  const quadrant = { ...here(mission)!, klingons: [...copies.values()] };
  const turn: Turn = {
    mission: {
      ...mission,
      random: new Random(0),
      quadrants: mission.quadrants.with(gridIndex(mission.ship.quadrant), quadrant),
      ship: { ...mission.ship, sector: moveTo },
      shields: Infinity,
      damage: { ...mission.damage },
      war: { ...warOf(mission) },
    },
    events: [],
  };
  for (const { klingon, hit } of blows) wound(turn, { klingon: copies.get(klingon)!, hit });
  turn.events.length = 0;
  const copied = plans.map((plan) => ({ ...plan, klingon: copies.get(plan.klingon)! }));
  attack(turn, { plans: copied, braced });

  const result = { taken: 0, heavyHits: 0, inLane: false, crashes: 0, crossfire: 0 };
  for (const event of turn.events) {
    if (event.kind === "crashed") result.crashes++;
    if (event.kind === "klingon hit") result.crossfire += event.hit;
    if (event.kind !== "attack" || event.hit === null) continue;
    result.taken += event.hit;
    result.heavyHits += event.hit >= HEAVY_HIT ? 1 : 0;
    result.inLane ||= event.weapon !== "beam";
  }
  return result;
}

/** For each sector, by row and then column, what the ship would take there. None if it is taken. */
export function dangersOf(mission: Mission, plans = plansOf(mission)): (Forecast | undefined)[] {
  return GRID.map((moveTo) =>
    objectAt(here(mission), moveTo) ? undefined : forecast(mission, { moveTo }, plans)
  );
}
