import {
  byDistance,
  courseBetween,
  label,
  least,
  onGrid,
  type Position,
  same,
  track,
} from "../rules/geometry.ts";
import { efficiency, heaviestShot } from "../rules/hazards.ts";
import { type Klingon, type Mission, UNIT } from "../rules/model.ts";
import { destination, headingTo, inReach, MIN_WARP, obstacle } from "../rules/navigation.ts";
import { energyToDestroy, WAVERING_ENERGY } from "../rules/phasers.ts";
import {
  canTarget,
  enemies,
  freeSectors,
  hasTorpedo,
  here,
  isEnemy,
  klingonsLeft,
  objectAt,
  works,
} from "../rules/status.ts";
import { isDoomed } from "../rules/war/situation.ts";
import {
  bestShields,
  coverAgainst,
  knownKlingons,
  type Plan,
  RESERVE,
  totalEnergy,
} from "./judgement.ts";

const COURSES = [1, 3, 5, 7, 2, 4, 6, 8];
const SAFE_FROM_MINES = 410 * UNIT;
/** Beyond this, time spent on lining up a torpedo is the better bargain. */
const DEAR_VOLLEY = 1600 * UNIT;
/** Stronger shields than these make no Klingon readier to surrender. */
const DAUNTING_SHIELDS = 1500 * UNIT;
/** What is assumed of a Klingon that the sensors cannot read. */
const UNREAD = { volley: 700 * UNIT, shot: 200 * UNIT };

export function planBattle(mission: Mission): Plan {
  const count = works(mission, "SHORT RANGE SENSORS") ? enemies(mission).length : 1;
  const underFire = {
    cost: RESERVE,
    cover: coverAgainst(count),
    why: "Our shields are weak for this fight.",
  };
  if (!canTarget(mission)) {
    const shot = blindShot(mission, count);
    return { ...underFire, ...shot ?? retreat(mission, "We cannot aim") };
  }
  // How many rounds of their heaviest fire the shields could take.
  const rounds = bestShields(mission, RESERVE) /
    enemies(mission).reduce((sum, klingon) => sum + heaviestShot(mission, klingon), 0);
  const target = clearTarget(mission, mission.ship.sector);
  const torpedo = (reason: string) =>
    target && { ...underFire, reason, command: `TOR AT ${label(target.sector)}` };
  if (rounds > 1.2) {
    const shot = capture(mission) ?? torpedo("We have a clear shot.");
    if (shot) return shot;
  }
  const move = rounds > 2 ? lineUp(mission) : undefined;
  const volley = move && energyToDestroy(mission) > DEAR_VOLLEY ? undefined : finish(mission);
  if (volley) return volley;
  if (move) return { ...underFire, ...move };
  const lastStand = !works(mission, "WARP ENGINES") &&
    torpedo("We cannot run, and their reply may be fatal.");
  const cause = rounds > 1.2 ? "We have no good shot" : "Their next volley could destroy us";
  return lastStand || { ...underFire, ...retreat(mission, cause) };
}

/** The strongest Klingon that a torpedo from `from` would reach. */
function clearTarget(mission: Mission, from: Position): Klingon | undefined {
  if (!hasTorpedo(mission)) return undefined;
  return enemies(mission).sort((a, b) => b.energy - a.energy).find(({ sector }) => {
    const objects = track(from, courseBetween(from, sector)).map((at) =>
      objectAt(here(mission), at)
    );
    return isEnemy(objects.find((what) => what)) && !objects.includes("base");
  });
}

/** Wears down a lone Klingon, when the ship can spare the energy and the time to board. */
function capture(mission: Mission): Plan | undefined {
  const [klingon, ...others] = enemies(mission);
  if (!klingon || others.length > 0 || klingon.commander) return undefined;
  const excess = Math.max(UNIT, klingon.energy - WAVERING_ENERGY + 5 * UNIT);
  const units = Math.ceil(excess / efficiency(mission, klingon.sector) / UNIT);
  const cost = units * UNIT + RESERVE;
  const affordable = units <= 450 && bestShields(mission, cost) >= DAUNTING_SHIELDS;
  const unhurried = mission.timeLeft > 120 * klingonsLeft(mission);
  if (!works(mission, "PHASERS") || !affordable || !unhurried) return undefined;
  return {
    reason: "Under 200 it may surrender, which raises our score.",
    command: `PHA ${units}`,
    cost,
    cover: DAUNTING_SHIELDS,
    why: "We could capture this one: they yield to strong shields.",
  };
}

function lineUp(mission: Mission): Plan | undefined {
  if (!works(mission, "WARP ENGINES")) return undefined;
  const { ship } = mission;
  const post = byDistance(ship.sector, freeSectors(here(mission))).slice(1).find((sector) =>
    clearTarget(mission, sector) && !obstacle(mission, headingTo(ship, { ...ship, sector }))
  );
  return post && { reason: "We need a clear line of fire.", command: `NAV AT ${label(post)}` };
}

/** A volley that destroys them all draws no answer, so it needs no cover. */
function finish(mission: Mission): Plan | undefined {
  const volley = energyToDestroy(mission);
  const cost = volley + RESERVE;
  if (!works(mission, "PHASERS") || totalEnergy(mission) < cost + SAFE_FROM_MINES) return undefined;
  return { reason: "Phasers can finish this.", command: `PHA ${volley / UNIT}`, cost };
}

function blindShot(mission: Mission, klingons: number): Plan | undefined {
  const volley = UNREAD.volley * klingons;
  const cost = volley + RESERVE;
  const safe = bestShields(mission, cost) > SAFE_FROM_MINES + UNREAD.shot * klingons;
  if (!works(mission, "PHASERS") || !safe) return undefined;
  return { reason: "Phasers need no aiming.", command: `PHA ${volley / UNIT}`, cost };
}

/** Out of the quadrant if the engines allow, or else a crawl that lets repairs go on. */
export function retreat(mission: Mission, cause: string): Plan {
  const canRun = works(mission, "WARP ENGINES");
  const warp = canRun ? 1 : MIN_WARP;
  const course = least(COURSES, (course) => {
    const { quadrant } = destination(mission.ship, { course, warp });
    if (obstacle(mission, { course, warp })) return Infinity;
    if (same(quadrant, mission.ship.quadrant)) return 10;
    if (!inReach(quadrant) || isDoomed(mission, quadrant)) return Infinity;
    return onGrid(quadrant) ? knownKlingons(mission, quadrant) : 0.5;
  });
  const reason = canRun ? `${cause}: withdraw.` : "A move gives a day of repairs.";
  return { reason, command: `NAV ${course} ${warp}`, cost: RESERVE / 5 };
}
