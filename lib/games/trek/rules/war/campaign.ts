/** The war as a whole: its start, and the move that the galaxy makes as each day ends. */
import { end, type Turn } from "../events.ts";
import {
  COMMANDER_ENERGY,
  DAY,
  type Klingon,
  type Mission,
  UNIT,
  WAR_LENGTHS,
  type WarLength,
} from "../model.ts";
import { basesLeft, foeOf, klingonsLeft, quadrantAt, timeUsed } from "../status.ts";
import { idleFleets, kindOf, roam, stepOfLoneShip, transfer } from "./fleets.ts";
import { planRaid, pressRaids, reviewRaids } from "./raids.ts";
import { ageStars } from "./supernovas.ts";
import { standBy } from "./standing_orders.ts";
import { GRID, type Position, same } from "../geometry.ts";
import { hunterAt } from "./situation.ts";

/** Starfleet keeps this many Klingons, or fewer, on the map: the end is no game of hide and seek. */
const FEW_KLINGONS = 4;

export function declareWar(mission: Mission, length: WarLength): void {
  mission.war = {
    raids: [],
    unstable: null,
    extension: 0,
    rescues: 0,
    commandersBeaten: 0,
    built: 0,
    burnt: 0,
    standing: { shields: true, scan: true },
  };
  appointCommanders(mission, WAR_LENGTHS[length].commanders);
  for (const quadrant of mission.quadrants) quadrant.mapped ||= quadrant.base !== null;
  assignKinds(mission);
  standBy({ mission, events: [] });
}

export function assignKinds({ quadrants }: Mission): void {
  for (const klingon of quadrants.flatMap(({ klingons }) => klingons)) {
    klingon.kind = kindOf(klingon);
  }
}

/** Plays each day that has ended in the last `time`. A ship under way defends nothing. */
export function wageWar(turn: Turn, time: number, underWay: boolean): void {
  const { mission } = turn;
  const present = timeUsed(mission);
  const first = (Math.floor((present - time) / DAY) + 1) * DAY;
  for (let now = first; now <= present && !mission.ending; now += DAY) {
    ageStars(turn, now);
    reviewRaids(turn);
    pressRaids(turn, now, underWay && now < present ? undefined : mission.ship.quadrant);
    hunt(turn);
    comeBack(turn, now);
    roam(turn);
    planRaid(mission);
    reviewWar(turn);
  }
}

/** Draws the consequences of ships and starbases lost. */
export function reviewWar(turn: Turn): void {
  const { mission, events } = turn;
  reviewRaids(turn);
  const left = klingonsLeft(mission);
  if (left === 0) return end(turn, "victory");
  if (basesLeft(mission) === 0) return end(turn, "overrun");
  if (mission.timeLeft < 0) return end(turn, "out of time");
  if (left > FEW_KLINGONS) return;
  const hidden = mission.quadrants.filter(({ klingons, mapped }) => klingons.length > 0 && !mapped);
  for (const quadrant of hidden) quadrant.mapped = true;
  if (hidden.length > 0) events.push({ kind: "tracked" });
}

const HUNT_CHANCE = 0.15;
const QUADRANTS_A_DAY = 2;
const MENDED = 600 * UNIT;

/** Gives each of the largest groups a commander. */
function appointCommanders({ quadrants, random }: Mission, count: number): void {
  const groups = quadrants.map(({ klingons }) => klingons).sort((a, b) => b.length - a.length);
  for (const [flagship] of groups.slice(0, count)) {
    if (!flagship) return;
    flagship.commander = "waiting";
    flagship.energy = random.integer(COMMANDER_ENERGY.min, COMMANDER_ENERGY.max) * UNIT;
  }
}

function hunt(turn: Turn): void {
  const from = hunterAt(turn.mission);
  if (from) {
    const { klingons } = quadrantAt(turn.mission, from)!;
    const hunter = klingons.find(({ commander }) => commander === "hunting")!;
    if (pursue(turn.mission, hunter, from)) turn.events.push({ kind: "commander arrived" });
  } else if (turn.mission.random.chance(HUNT_CHANCE)) setOut(turn);
}

/** Those that fled are mended, and make for the ship. */
function comeBack({ mission, events }: Turn, now: number): void {
  const ready = GRID.filter((at) => !same(at, mission.ship.quadrant)).flatMap((at) =>
    quadrantAt(mission, at)!.klingons.filter(({ returns }) => (returns ?? Infinity) <= now)
      .map((klingon) => ({ klingon, at }))
  );
  for (const { klingon, at } of ready) {
    klingon.energy = Math.max(klingon.energy, MENDED);
    if (pursue(mission, klingon, at)) events.push({ kind: "returned", who: foeOf(klingon) });
  }
}

function setOut({ mission, events }: Turn): void {
  for (const quadrant of idleFleets(mission)) {
    const klingon = quadrantAt(mission, quadrant)!.klingons.find(({ commander }) => commander);
    if (!klingon) continue;
    klingon.commander = "hunting";
    return void events.push({ kind: "hunted", quadrant });
  }
}

/** A day's chase. Returns whether the Klingon arrives. */
function pursue(mission: Mission, klingon: Klingon, from: Position): boolean {
  const goal = mission.ship.quadrant;
  let to = from;
  for (let step = 0; step < QUADRANTS_A_DAY && !same(to, goal); step++) {
    to = stepOfLoneShip(mission, to, goal);
  }
  if (same(to, from)) return false;
  transfer(mission, [klingon], from, to);
  return same(to, goal);
}
