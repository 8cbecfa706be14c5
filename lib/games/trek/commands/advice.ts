/** Spock's suggestion of what to do next. Like the player, he knows only what the screen shows. */
import { counted } from "../../../core/text.ts";
import { approach, approachBase, sidestep } from "../rules/autopilot.ts";
import {
  byDistance,
  courseBetween,
  distance,
  GRID,
  label,
  type Place,
  type Position,
  same,
} from "../rules/geometry.ts";
import { DAY, type Mission, type System, UNIT } from "../rules/model.ts";
import { headingTo, moveCost, obstacle } from "../rules/navigation.ts";
import { energyToDestroyAll } from "../rules/phasers.ts";
import { enemies, inBattle, mappedWhere, occupant, quadrantAt, works } from "../rules/status.ts";
import { canTarget, firstInLine } from "./weapons.ts";

export interface Advice {
  readonly reason: string;
  readonly command: string;
}

const ESSENTIAL: readonly System[] = [
  "WARP ENGINES",
  "SHORT RANGE SENSORS",
  "LONG RANGE SENSORS",
  "COMPUTER",
  "SHIELDS",
];
const RESERVE = 150 * UNIT;
/** Beyond this many quadrants, two jumps are much cheaper than one. */
const LONGEST_JUMP = 4.3;

export function advise(mission: Mission): Advice {
  if (mission.ending) return { reason: "The mission is over.", command: "NEW" };
  return inBattle(mission) ? adviseBattle(mission) : advisePeace(mission);
}

function adviseBattle(mission: Mission): Advice {
  const count = canTarget(mission) ? enemies(mission).length : 2;
  return raiseShields(mission, count, "Our shields are weak for this fight.") ??
    (canTarget(mission) ? aimedShot(mission) : blindShot(mission)) ?? retreat(mission);
}

function raiseShields(mission: Mission, klingons: number, reason: string): Advice | undefined {
  const needed = (300 + 200 * klingons) * UNIT;
  const affordable = mission.energy + mission.shields - 2 * RESERVE;
  const level = Math.floor(Math.min(needed + 400 * UNIT, affordable) / (100 * UNIT)) * 100;
  const worthwhile = mission.shields < needed && level * UNIT > mission.shields + 50 * UNIT;
  return worthwhile && works(mission, "SHIELDS") ? { reason, command: `SHE ${level}` } : undefined;
}

function aimedShot(mission: Mission): Advice | undefined {
  const armed = mission.torpedoes > 0 && works(mission, "PHOTON TORPEDOES");
  const target = armed &&
    enemies(mission).toSorted((a, b) => b.energy - a.energy).find((klingon) => {
      const struck = firstInLine(mission, courseBetween(mission.ship.sector, klingon.sector));
      return struck && occupant(mission, struck) === "klingon";
    });
  if (target) return { reason: "We have a clear shot.", command: `TOR AT ${label(target.sector)}` };
  const volley = energyToDestroyAll(mission);
  if (!works(mission, "PHASERS") || volley + RESERVE > mission.energy) return undefined;
  return { reason: "Phasers can finish this.", command: `PHA ${volley / UNIT}` };
}

function blindShot(mission: Mission): Advice | undefined {
  if (!works(mission, "PHASERS") || mission.energy < 1500 * UNIT) return undefined;
  return { reason: "Phasers need no aiming.", command: "PHA 800" };
}

function retreat(mission: Mission): Advice {
  if (!works(mission, "WARP ENGINES")) {
    return { reason: "We cannot run. A short move buys a day of repairs.", command: "NAV" };
  }
  const reason = "We cannot win this fight. Withdraw.";
  if (!works(mission, "COMPUTER")) return { reason, command: "NAV" };
  const refuges = otherQuadrants(mission).filter((at) => knownKlingons(mission, at) === 0);
  const open = refuges.find((at) => !isBlocked(mission, approach(mission, at))) ?? refuges[0]!;
  return { reason, command: `NAV TO ${label(open)}` };
}

function advisePeace(mission: Mission): Advice {
  const repairs = Math.max(...ESSENTIAL.map((system) => mission.damage[system]));
  if (repairs > 0) {
    const command = `DAM ${Math.min(repairs, mission.timeLeft) / DAY}`;
    return { reason: "We should mend the ship before going on.", command };
  }
  if (unmappedAround(mission, mission.ship.quadrant) > 0) {
    return { reason: "Scanning the quadrants around us is free.", command: "LRS" };
  }
  const strength = firepower(mission);
  const known = mappedWhere(mission, ({ klingons }) => klingons.length > 0);
  const prey = otherQuadrants(mission)
    .find((at) => knownKlingons(mission, at) > 0 && knownKlingons(mission, at) <= strength);
  const outgunned = strength < 2 || (known.length > 0 && !prey && strength < 7);
  if (outgunned && mappedWhere(mission, ({ base }) => base !== null).length > 0) {
    const base = approachBase(mission);
    return travel(mission, base, "We need a starbase's supplies.", "NAV TO BASE");
  }
  const goal = prey ?? bestViewpoint(mission);
  const reason = prey
    ? `The map shows ${counted(knownKlingons(mission, goal), "Klingon")} in ${label(goal)}.`
    : `We should look for ${outgunned ? "a starbase" : "Klingons"} in new space.`;
  return travel(mission, approach(mission, goal), reason);
}

/** The next step towards `goal`: shields, a stop on the way, a way round a star, or the move. */
function travel(mission: Mission, goal: Place, reason: string, command?: string): Advice {
  const from = mission.ship.quadrant;
  if (distance(from, goal.quadrant) > LONGEST_JUMP) {
    const stop = approach(mission, stopOnTheWay(mission, goal.quadrant));
    return travel(mission, stop, `${reason} Two jumps cost less.`);
  }
  const fare = moveCost(headingTo(mission.ship, goal).warp) + RESERVE / 5;
  if (mission.energy <= fare && mission.shields > fare) {
    const level = Math.floor((mission.energy + mission.shields - fare) / UNIT) - 1;
    return { reason: "The engines need energy from the shields.", command: `SHE ${level}` };
  }
  const mayRaise = fare < RESERVE || mission.energy > 1500 * UNIT;
  const klingons = Math.max(1, knownKlingons(mission, goal.quadrant));
  const shields = mayRaise && raiseShields(mission, klingons, "Raise the shields before we go.");
  const detour = isBlocked(mission, goal) && sidestep(mission, goal);
  if (detour) return { reason: "Our way is blocked here.", command: `NAV AT ${label(detour)}` };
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

function isBlocked(mission: Mission, goal: Place): boolean {
  return works(mission, "SHORT RANGE SENSORS") &&
    obstacle(mission, headingTo(mission.ship, goal)) !== undefined;
}

/** Nearest first. */
function otherQuadrants({ ship }: Mission): Position[] {
  return byDistance(ship.quadrant, GRID).filter((at) => !same(at, ship.quadrant));
}

function knownKlingons(mission: Mission, at: Position): number {
  const quadrant = quadrantAt(mission, at);
  return quadrant?.mapped ? quadrant.klingons.length : 0;
}

function unmappedAround(mission: Mission, centre: Position): number {
  return GRID.filter((at) => distance(centre, at) < 1.5 && !quadrantAt(mission, at)!.mapped).length;
}

function cheapest(choices: readonly Position[], cost: (choice: Position) => number): Position {
  const costs = choices.map(cost);
  return choices[costs.indexOf(Math.min(...costs))]!;
}
