/**
 * Everything that the panels show. They draw from this and never from the mission, so this is the
 * one place where damage hides things.
 */
import { dangersOf, type Forecast } from "../rules/battle/forecast.ts";
import { type Plan, plansOf } from "../rules/battle/plans.ts";
import { GRID, type Place, type Position, same } from "../rules/geometry.ts";
import type { Mission, Occupant, System } from "../rules/model.ts";
import { probesLeft } from "../rules/probes.ts";
import { score } from "../rules/score.ts";
import {
  basesLeft,
  canTarget,
  type Condition,
  condition,
  enemies,
  inBattle,
  inWarBattle,
  klingonsLeft,
  occupant,
  timeAllowed,
  works,
} from "../rules/status.ts";
import { calls, hunterAt, unstableStar } from "../rules/war/situation.ts";
import { planRows } from "../text/battle.ts";
import { showDeadline } from "../text/dispatches.ts";
import { klingonDisplay, mappedCode } from "../text/displays.ts";
import type { Line } from "../text/line.ts";

export interface Contact {
  readonly what: Occupant;
  /** A Klingon's energy, if it can be read. */
  readonly energy?: number;
}

/** A siege, a hunting commander or an unstable star. */
export interface Alarm {
  readonly quadrant: Position;
  /** Its mark on the smallest map, and on larger ones. */
  readonly sign: string;
  readonly tag: string;
  readonly name: string;
  readonly detail: string;
}

type Copied =
  | "level"
  | "length"
  | "assisted"
  | "seed"
  | "timeLeft"
  | "energy"
  | "shields"
  | "torpedoes"
  | "captured";

export interface Readout extends Readonly<Pick<Mission, Copied | "ending">> {
  readonly ship: Place;
  /** By row and then column. Absent without the short range sensors. */
  readonly scan?: readonly (Contact | undefined)[];
  /** Likewise, with null for an unmapped quadrant. Absent without the computer. */
  readonly map?: readonly (number | null)[];
  readonly damage: Readonly<Record<System, number>>;
  readonly condition: Condition;
  readonly timeAllowed: number;
  readonly probes: number;
  readonly klingons: number;
  readonly bases: number;
  readonly score: number;
  /** Only in a war. */
  readonly rescues?: number;
  /** The most pressing first. */
  readonly alarms: readonly Alarm[];
  /** KST's table, if there is a battle and it can be read. */
  readonly targets: readonly Line[];
  /** In a war's battle: a row for each Klingon's plan, if the sensors work. */
  readonly battle?: readonly string[];
  /** Those plans, and what they would do to the ship in each sector. */
  readonly outlook?: {
    readonly plans: readonly Plan[];
    readonly dangers: readonly (Forecast | undefined)[];
  };
}

export function readout(mission: Mission): Readout {
  const { level, seed, timeLeft, energy, shields, torpedoes, captured, ending, ship } = mission;
  const plans = canTarget(mission) ? plansOf(mission) : [];
  return {
    battle: inWarBattle(mission) ? planRows(mission, plans) : undefined,
    outlook: plans.length > 0 ? { plans, dangers: dangersOf(mission, plans) } : undefined,
    ...{ level, seed, energy, shields, torpedoes, captured, ending, ship },
    length: mission.length,
    assisted: mission.assisted,
    timeLeft: Math.max(0, timeLeft),
    scan: works(mission, "SHORT RANGE SENSORS") ? contacts(mission) : undefined,
    map: works(mission, "COMPUTER") ? mission.quadrants.map(mappedCode) : undefined,
    damage: { ...mission.damage },
    condition: condition(mission),
    timeAllowed: timeAllowed(mission),
    probes: probesLeft(mission),
    klingons: klingonsLeft(mission),
    bases: basesLeft(mission),
    score: score(mission).total,
    rescues: mission.war?.rescues,
    alarms: alarms(mission),
    targets: inBattle(mission) && canTarget(mission) ? klingonDisplay(mission).slice(1) : [],
  };
}

function contacts(mission: Mission): (Contact | undefined)[] {
  const readable = canTarget(mission) ? enemies(mission) : [];
  return GRID.map((sector) => {
    const what = occupant(mission, sector);
    return what && { what, energy: readable.find((each) => same(each.sector, sector))?.energy };
  });
}

function alarms(mission: Mission): Alarm[] {
  const all = calls(mission).map(({ prize, quadrant, timeLeft }): Alarm => {
    const name = prize === "planet" ? "Planet" : "Starbase";
    return { quadrant, sign: "!", tag: "SOS", name, detail: `${showDeadline(timeLeft)} days` };
  });
  const hunter = hunterAt(mission);
  if (hunter) {
    all.push({ quadrant: hunter, sign: "C", tag: "HUNT", name: "Commander", detail: "hunts us" });
  }
  const star = unstableStar(mission);
  if (!star) return all;
  const detail = `${showDeadline(star.timeLeft)} days`;
  return [...all, { quadrant: star.quadrant, sign: "*", tag: "NOVA", name: "Supernova", detail }];
}
