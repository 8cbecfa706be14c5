/** Spock's suggestion of what to do next: sound, but cautious, and never after captures. */
import { counted } from "../../../core/text.ts";
import { approach, approachBase, sidestep } from "../rules/autopilot.ts";
import {
  byDistance,
  distance,
  GRID,
  label,
  type Place,
  type Position,
  same,
  square,
} from "../rules/geometry.ts";
import { DAY, LARGEST_GROUP, type Mission, type System, UNIT } from "../rules/model.ts";
import { headingTo, moveCost } from "../rules/navigation.ts";
import { inBattle, mappedWhere, quadrantAt } from "../rules/status.ts";
import { adviseBattle } from "./battle.ts";
import {
  type Advice,
  cheapest,
  isBlocked,
  knownKlingons,
  raiseShields,
  RESERVE,
  shieldsLeaving,
} from "./judgement.ts";

const ESSENTIAL: readonly System[] = [
  "WARP ENGINES",
  "SHORT RANGE SENSORS",
  "LONG RANGE SENSORS",
  "COMPUTER",
  "SHIELDS",
];
/** Beyond this many quadrants, two jumps are much cheaper than one. */
const LONGEST_JUMP = 4.3;

export function advise(mission: Mission): Advice {
  if (mission.ending) return { reason: "The mission is over.", command: "NEW" };
  if (inBattle(mission)) return adviseBattle(mission);
  if (mission.timeLeft < DAY) return { reason: "No time is left for a move.", command: "RES" };
  const repairs = Math.max(...ESSENTIAL.map((system) => mission.damage[system]));
  if (repairs > 0) {
    const command = `DAM ${Math.min(repairs, mission.timeLeft) / DAY}`;
    return { reason: "We should mend the ship before going on.", command };
  }
  if (unmappedAround(mission, mission.ship.quadrant) > 0) {
    return { reason: "Scanning the quadrants around us is free.", command: "LRS" };
  }
  return chooseGoal(mission);
}

function chooseGoal(mission: Mission): Advice {
  const strength = firepower(mission);
  const known = otherQuadrants(mission).filter((at) => knownKlingons(mission, at) > 0);
  const prey = known.find((at) => knownKlingons(mission, at) <= strength);
  const outgunned = strength < 2 || (known.length > 0 && !prey && strength < LARGEST_GROUP);
  const knowsBase = mappedWhere(mission, ({ base }) => base !== null).length > 0;
  const base = outgunned && knowsBase && approachBase(mission);
  if (base && knownKlingons(mission, base.quadrant) <= Math.max(1, strength + 1)) {
    return travel(mission, base, "We need a starbase's supplies.", "NAV TO BASE");
  }
  const goal = prey ?? bestViewpoint(mission);
  const reason = prey
    ? `The map shows ${counted(knownKlingons(mission, goal), "Klingon")} in ${label(goal)}.`
    : `We should look for ${outgunned ? "a safe starbase" : "Klingons"} in new space.`;
  return travel(mission, approach(mission, goal), reason);
}

/** The next step towards `goal`: a stop on the way, shields, a way round a star, or the move. */
function travel(mission: Mission, goal: Place, reason: string, command?: string): Advice {
  if (distance(mission.ship.quadrant, goal.quadrant) > LONGEST_JUMP) {
    const stop = approach(mission, stopOnTheWay(mission, goal.quadrant));
    return travel(mission, stop, `Two jumps to ${label(goal.quadrant)} cost less than one.`);
  }
  const heading = headingTo(mission.ship, goal);
  const fare = moveCost(heading.warp) + RESERVE / 5;
  if (mission.energy <= fare && shieldsLeaving(mission, fare) >= 0) {
    const command = `SHE ${shieldsLeaving(mission, fare)}`;
    return { reason: "The engines need energy from the shields.", command };
  }
  const detour = isBlocked(mission, heading) && sidestep(mission, goal);
  if (detour) return { reason: "Our way is blocked here.", command: `NAV AT ${label(detour)}` };
  const mayRaise = !same(goal.quadrant, mission.ship.quadrant) &&
    (fare < RESERVE || mission.energy > 10 * RESERVE);
  const klingons = Math.max(1, knownKlingons(mission, goal.quadrant));
  const shields = mayRaise && raiseShields(mission, klingons, "Raise the shields before we go.");
  return shields || { reason, command: command ?? `NAV TO ${label(goal.quadrant)}` };
}

function stopOnTheWay(mission: Mission, goal: Position): Position {
  const from = mission.ship.quadrant;
  const near = otherQuadrants(mission).filter((at) => distance(from, at) <= LONGEST_JUMP);
  return cheapest(
    near,
    (at) => distance(from, at) ** 3 + distance(at, goal) ** 3 + 200 * knownKlingons(mission, at),
  );
}

/** Where a long range scan would show most, for the length of the trip. */
function bestViewpoint(mission: Mission): Position {
  return cheapest(otherQuadrants(mission), (at) => {
    const effort = 1 + distance(mission.ship.quadrant, at) ** 3 / 40;
    return knownKlingons(mission, at) || -unmappedAround(mission, at) / effort;
  });
}

/** Roughly how many Klingons the ship could take on. */
function firepower({ energy, shields, torpedoes }: Mission): number {
  const spare = (energy + shields) / UNIT - 700;
  const byTorpedo = Math.min(torpedoes * 0.75, spare / 250);
  return byTorpedo + (spare - byTorpedo * 250) / 1100;
}

/** Nearest first. */
function otherQuadrants({ ship }: Mission): Position[] {
  return byDistance(ship.quadrant, GRID).filter((at) => !same(at, ship.quadrant));
}

function unmappedAround(mission: Mission, centre: Position): number {
  return square(centre, 1).flat().filter((at) => quadrantAt(mission, at)?.mapped === false).length;
}
