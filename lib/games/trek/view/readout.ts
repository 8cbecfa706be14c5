/**
 * Everything that the panels show. They draw from this and never from the mission, so this is the
 * one place where damage hides things.
 */
import { GRID, type Place, same } from "../rules/geometry.ts";
import type { Mission, Occupant, System } from "../rules/model.ts";
import { probesLeft } from "../rules/probes.ts";
import { score } from "../rules/score.ts";
import {
  basesLeft,
  canTarget,
  type Condition,
  condition,
  enemies,
  klingonsLeft,
  occupant,
  timeAllowed,
  works,
} from "../rules/status.ts";
import { debriefing } from "../text/briefing.ts";
import { mappedCode } from "../text/displays.ts";
import type { Line } from "../text/line.ts";

export interface Contact {
  readonly what: Occupant;
  /** A Klingon's energy, if it can be read. */
  readonly energy?: number;
}

type Copied = "level" | "seed" | "timeLeft" | "energy" | "shields" | "torpedoes" | "captured";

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
  /** The itemised score, once the mission has ended. */
  readonly debriefing?: readonly Line[];
}

export function readout(mission: Mission): Readout {
  const { level, seed, timeLeft, energy, shields, torpedoes, captured, ending, ship } = mission;
  return {
    ...{ level, seed, energy, shields, torpedoes, captured, ending, ship },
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
    debriefing: ending ? debriefing(mission) : undefined,
  };
}

function contacts(mission: Mission): (Contact | undefined)[] {
  const readable = canTarget(mission) ? enemies(mission) : [];
  return GRID.map((sector) => {
    const what = occupant(mission, sector);
    return what && { what, energy: readable.find((each) => same(each.sector, sector))?.energy };
  });
}
