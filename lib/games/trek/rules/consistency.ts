/** What must hold between the figures of a mission in progress, so that a load never breaks a rule. */
import { InputError } from "../../../core/input_error.ts";
import type { Range } from "../../../core/parse.ts";
import { label, same } from "./geometry.ts";
import {
  COMMANDER_ENERGY,
  DAY,
  KLINGON_ENERGY,
  type Mission,
  PROBE_SLOTS,
  type Quadrant,
  type Raid,
  UNIT,
} from "./model.ts";
import { stepsDue } from "./probe_flight.ts";
import { basesLeft, here, klingonsLeft, objectAt, quadrantAt, timeUsed } from "./status.ts";
import { termsOf } from "./terms.ts";
import { holds, SIEGE_DAYS } from "./war/raids.ts";
import { WARNING_TIME } from "./war/supernovas.ts";

/** Throws an `InputError` that names what is impossible. */
export function checkMission(mission: Mission): void {
  checkTerms(mission);
  mission.quadrants.forEach(checkQuadrant);
  checkGalaxy(mission);
  checkWar(mission);
}

function checkTerms(mission: Mission): void {
  const { klingons, bases, time } = termsOf(mission);
  const slots = PROBE_SLOTS[mission.probeModel];
  if (mission.length && !mission.war) throw new InputError("war is missing");
  checkWithin("klingonsAtStart", mission.klingonsAtStart, klingons);
  checkWithin("basesAtStart", mission.basesAtStart, bases);
  checkWithin("timeLeft", mission.timeLeft, { min: 0, max: time + (mission.war?.extension ?? 0) });
  checkWithin("the number of probes", mission.probes.length, { min: slots, max: slots });
}

function checkQuadrant({ stars, klingons, base }: Quadrant): void {
  const taken = [...stars, ...klingons.map(({ sector }) => sector), ...(base ? [base] : [])];
  if (new Set(taken.map(label)).size < taken.length) {
    throw new InputError("two objects share a sector");
  }
  for (const { energy, commander, kind, phase } of klingons) {
    if ((commander && kind) || (phase && (!kind || (phase === "cloaked") !== (kind === "ghost")))) {
      throw new InputError("a Klingon does what its kind cannot");
    }
    const max = (commander ? COMMANDER_ENERGY : KLINGON_ENERGY).max * UNIT;
    checkWithin("a Klingon's energy", energy, { min: 1, max });
  }
}

function checkGalaxy(mission: Mission): void {
  const { quadrants, probes } = mission;
  const klingons = quadrants.reduce((sum, quadrant) => sum + quadrant.klingons.length, 0);
  if (klingons !== klingonsLeft(mission)) throw new InputError("the Klingons do not add up");
  if (klingons === 0) throw new InputError("no Klingons are left to fight");
  if (quadrants.filter(({ base }) => base).length !== basesLeft(mission)) {
    throw new InputError("the starbases do not add up");
  }
  if (objectAt(here(mission), mission.ship.sector)) {
    throw new InputError("the ship shares its sector");
  }
  for (const probe of probes) {
    if (probe.state !== "flying") continue;
    if (mission.probeModel === "instant" || probe.steps !== stepsDue(mission, probe)) {
      throw new InputError("a probe is where it cannot be");
    }
  }
}

/** Also refuses, under the book's rules, what only a war can hold. */
function checkWar(mission: Mission): void {
  const { war, quadrants } = mission;
  const klingons = quadrants.flatMap((quadrant) => quadrant.klingons);
  const commanders = klingons.filter(({ commander }) => commander);
  const closed = quadrants.filter(({ supernova }) => supernova);
  if (!war) {
    if (klingons.some(({ kind, returns }) => kind || returns !== undefined)) {
      throw new InputError("Klingons that manoeuvre belong to a war");
    }
    if (commanders.length + closed.length === 0) return;
    throw new InputError("commanders and supernovas belong to a war");
  }
  if (basesLeft(mission) === 0) throw new InputError("the war is already lost");
  if (commanders.filter(({ commander }) => commander === "hunting").length > 1) {
    throw new InputError("two commanders are hunting");
  }
  if (closed.some((each) => each.base || each.klingons.length > 0 || each === here(mission))) {
    throw new InputError("something has outlived a supernova");
  }
  if (!war.raids.every((raid) => isPossible(mission, raid))) {
    throw new InputError("a raid is where it cannot be");
  }
  if (!war.unstable) return;
  const now = timeUsed(mission);
  checkWithin("the supernova's time", war.unstable.due, { min: now + 1, max: now + WARNING_TIME });
  if (quadrantAt(mission, war.unstable.quadrant)!.base) {
    throw new InputError("a starbase lies by an unstable star");
  }
}

function isPossible(mission: Mission, { prize, target, fleet, deadline }: Raid): boolean {
  const latest = timeUsed(mission) + SIEGE_DAYS.max * DAY;
  return holds(mission, target, prize) && quadrantAt(mission, fleet)!.klingons.length > 0 &&
    (deadline === null || (same(fleet, target) && deadline <= latest));
}

function checkWithin(name: string, value: number, { min, max }: Range): void {
  if (value < min || value > max) throw new InputError(`${name} cannot be ${value}`);
}
