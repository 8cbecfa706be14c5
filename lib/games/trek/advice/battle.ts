import {
  byDistance,
  courseBetween,
  label,
  onGrid,
  type Position,
  same,
  track,
} from "../rules/geometry.ts";
import { type Klingon, type Mission, UNIT } from "../rules/model.ts";
import { destination, headingTo, inReach, MIN_WARP } from "../rules/navigation.ts";
import { energyToDestroyAll } from "../rules/phasers.ts";
import { canTarget, enemies, freeSectors, here, objectAt, works } from "../rules/status.ts";
import {
  type Advice,
  cheapest,
  isBlocked,
  knownKlingons,
  raiseShields,
  RESERVE,
  shieldsLeaving,
} from "./judgement.ts";

const COURSES = [1, 3, 5, 7, 2, 4, 6, 8];
const SAFE_FROM_MINES = 410;
/** Beyond this, a day spent on lining up a torpedo is the better bargain. */
const DEAR_VOLLEY = 1600 * UNIT;

export function adviseBattle(mission: Mission): Advice {
  const count = works(mission, "SHORT RANGE SENSORS") ? enemies(mission).length : 1;
  const shields = raiseShields(mission, count, "Our shields are weak for this fight.");
  if (!canTarget(mission)) return shields ?? blindShot(mission, count) ?? retreat(mission);
  const target = clearTarget(mission, mission.ship.sector);
  if (target) {
    return shields ??
      { reason: "We have a clear shot.", command: `TOR AT ${label(target.sector)}` };
  }
  const move = lineUp(mission, count);
  // A volley that destroys them all draws no answer, so the shields can wait.
  const volley = move && energyToDestroyAll(mission) > DEAR_VOLLEY ? undefined : finish(mission);
  return volley ?? shields ?? move ?? retreat(mission);
}

/** The strongest Klingon that a torpedo from `from` would reach. */
function clearTarget(mission: Mission, from: Position): Klingon | undefined {
  if (mission.torpedoes === 0 || !works(mission, "PHOTON TORPEDOES")) return undefined;
  return enemies(mission).sort((a, b) => b.energy - a.energy).find(({ sector }) => {
    const objects = track(from, courseBetween(from, sector)).map((at) =>
      objectAt(here(mission), at)
    );
    return objects.find((what) => what) === "klingon" && !objects.includes("base");
  });
}

function lineUp(mission: Mission, klingons: number): Advice | undefined {
  if (!works(mission, "WARP ENGINES") || mission.shields < 200 * klingons * UNIT) return undefined;
  const { ship } = mission;
  const post = byDistance(ship.sector, freeSectors(here(mission))).slice(1).find((sector) =>
    clearTarget(mission, sector) && !isBlocked(mission, headingTo(ship, { ...ship, sector }))
  );
  return post && { reason: "We need a clear line of fire.", command: `NAV AT ${label(post)}` };
}

function finish(mission: Mission): Advice | undefined {
  if (!works(mission, "PHASERS")) return undefined;
  const volley = energyToDestroyAll(mission);
  if (volley + RESERVE < mission.energy) {
    return { reason: "Phasers can finish this.", command: `PHA ${volley / UNIT}` };
  }
  const level = shieldsLeaving(mission, volley + RESERVE);
  if (level < SAFE_FROM_MINES) return undefined;
  return { reason: "The phasers need energy from the shields.", command: `SHE ${level}` };
}

/** The figure assumes Klingons of middling strength. */
function blindShot(mission: Mission, klingons: number): Advice | undefined {
  const volley = 700 * klingons * UNIT;
  if (!works(mission, "PHASERS") || volley + 4 * RESERVE > mission.energy) return undefined;
  return { reason: "Phasers need no aiming.", command: `PHA ${volley / UNIT}` };
}

/** Out of the quadrant if the engines allow, or else a crawl that lets repairs go on. */
function retreat(mission: Mission): Advice {
  const canRun = works(mission, "WARP ENGINES");
  const warp = canRun ? 1 : MIN_WARP;
  const course = cheapest(COURSES, (course) => {
    const { quadrant } = destination(mission.ship, { course, warp });
    if (!inReach(quadrant) || isBlocked(mission, { course, warp })) return Infinity;
    if (same(quadrant, mission.ship.quadrant)) return 10;
    return onGrid(quadrant) ? knownKlingons(mission, quadrant) : 0.5;
  });
  const why = canRun ? "We must withdraw." : "A move gives a day of repairs.";
  const blind = works(mission, "SHORT RANGE SENSORS") ? "" : " VIS shows what is in the way.";
  return { reason: why + blind, command: `NAV ${course} ${warp}` };
}
