/** Where to go next, and how. */
import { counted } from "../../../core/text.ts";
import { approach, approachBase, sidestep } from "../rules/autopilot.ts";
import {
  adjacent,
  byDistance,
  distance,
  label,
  least,
  type Place,
  type Position,
  same,
} from "../rules/geometry.ts";
import { LARGEST_GROUP, type Mission, UNIT } from "../rules/model.ts";
import { headingTo, moveCost, moveTime, obstacle } from "../rules/navigation.ts";
import { mappedWhere } from "../rules/status.ts";
import { canDockAt } from "../rules/turn.ts";
import { calls } from "../rules/war/situation.ts";
import { planProbe } from "./before_leaving.ts";
import {
  coverAgainst,
  knownKlingons,
  otherQuadrants,
  type Plan,
  RESERVE,
  totalEnergy,
  unmappedAround,
} from "./judgement.ts";

/** Beyond this many quadrants, two jumps are much cheaper than one. */
const LONGEST_JUMP = 4.3;

export function planVoyage(actual: Mission): Plan {
  // The engines can have whatever the shields hold.
  const mission = { ...actual, energy: totalEnergy(actual), shields: 0 };
  const strength = firepower(mission);
  const open = calls(mission).filter(({ quadrant, timeLeft }) =>
    timeLeft >= timeToReach(mission, quadrant)
  );
  const call = open.find(({ klingons }) => klingons <= strength);
  if (call) {
    const reason = `The ${call.prize} in ${label(call.quadrant)} calls for help.`;
    return travel(mission, approach(mission, call.quadrant), reason);
  }
  const known = otherQuadrants(mission).filter((at) => knownKlingons(mission, at) > 0);
  const prey = known.find((at) => knownKlingons(mission, at) <= strength);
  const outmatched = open.length > 0 || (known.length > 0 && !prey);
  const outgunned = strength < 2 || (outmatched && strength < LARGEST_GROUP);
  const supplies = outgunned && planSupplies(mission, strength);
  if (supplies) return supplies;
  if (prey) {
    const reason = `The map shows ${counted(knownKlingons(mission, prey), "Klingon")} in ${
      label(prey)
    }.`;
    return travel(mission, approach(mission, prey), reason);
  }
  const reason = `We should look for ${outgunned ? "a safe starbase" : "Klingons"} in new space.`;
  return planProbe(mission) ?? travel(mission, approach(mission, bestViewpoint(mission)), reason);
}

/** By the jumps that `travel` would advise. */
function timeToReach(mission: Mission, goal: Position): number {
  const from = mission.ship.quadrant;
  const stop = distance(from, goal) > LONGEST_JUMP && stopOnTheWay(mission, goal);
  const jumps = stop ? [distance(from, stop), distance(stop, goal)] : [distance(from, goal)];
  return jumps.reduce((sum, warp) => sum + moveTime(mission, warp), 0);
}

function planSupplies(mission: Mission, strength: number): Plan | undefined {
  const reason = "We need a starbase's supplies.";
  if (canDockAt(mission, mission.ship.sector)) return { reason, command: "DOCK" };
  if (mappedWhere(mission, ({ base }) => base !== null).length === 0) return undefined;
  const base = approachBase(mission);
  if (knownKlingons(mission, base.quadrant) > Math.max(1, strength + 1)) return undefined;
  const isHere = same(base.quadrant, mission.ship.quadrant);
  return travel(mission, base, reason, isHere ? "DOCK" : "NAV TO BASE");
}

/** The next step towards `goal`: a stop on the way, a way round a star, or the move. */
function travel(mission: Mission, goal: Place, reason: string, command?: string): Plan {
  if (distance(mission.ship.quadrant, goal.quadrant) > LONGEST_JUMP) {
    const stop = approach(mission, stopOnTheWay(mission, goal.quadrant));
    return travel(mission, stop, `Two jumps to ${label(goal.quadrant)} cost less than one.`);
  }
  const heading = headingTo(mission.ship, goal);
  const cost = moveCost(heading.warp) + RESERVE / 5;
  if (cost >= mission.energy && !same(goal.quadrant, mission.ship.quadrant)) {
    return limp(mission, goal.quadrant);
  }
  const detour = obstacle(mission, heading) && sidestep(mission, goal);
  if (detour) {
    return { reason: "Our way is blocked here.", command: `NAV AT ${label(detour)}`, cost };
  }
  const move = { reason, command: command ?? `NAV TO ${label(goal.quadrant)}`, cost };
  if (same(goal.quadrant, mission.ship.quadrant)) return move;
  const cover = coverAgainst(Math.max(1, knownKlingons(mission, goal.quadrant)));
  return { ...move, cover, why: "Raise the shields before we go: they shoot first." };
}

/** With too little energy for the jump: one quadrant towards `goal`, if even that can be had. */
function limp(mission: Mission, goal: Position): Plan {
  const around = otherQuadrants(mission).filter((at) => adjacent(at, mission.ship.quadrant));
  const next = byDistance(goal, around)[0];
  if (!next || same(next, goal)) return { reason: "We lack the energy to go on.", command: "RES" };
  return travel(mission, approach(mission, next), "Short jumps spare what energy we have.");
}

function stopOnTheWay(mission: Mission, goal: Position): Position {
  const from = mission.ship.quadrant;
  const near = otherQuadrants(mission).filter((at) => distance(from, at) <= LONGEST_JUMP);
  return least(
    near,
    (at) => distance(from, at) ** 3 + distance(at, goal) ** 3 + 200 * knownKlingons(mission, at),
  );
}

/** Where a long range scan would show most, for the length of the trip. */
function bestViewpoint(mission: Mission): Position {
  return least(otherQuadrants(mission), (at) => {
    const effort = 1 + distance(mission.ship.quadrant, at) ** 3 / 40;
    return knownKlingons(mission, at) || -unmappedAround(mission, at) / effort;
  });
}

/** Roughly how many Klingons the ship could take on. */
function firepower(mission: Mission): number {
  const spare = totalEnergy(mission) / UNIT - 700;
  const byTorpedo = Math.min(mission.torpedoes * 0.75, spare / 250);
  return byTorpedo + (spare - byTorpedo * 250) / 1100;
}
