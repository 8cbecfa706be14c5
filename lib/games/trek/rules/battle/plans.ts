/**
 * What each Klingon will do after the ship's next order. Plans follow from the position alone, with
 * no chance, so those that the scan shows are the very ones that the round carries out.
 */
import { adjacent, distance, GRID, gridIndex, least, type Position, same } from "../geometry.ts";
import { type Klingon, KLINGON_ENERGY, type Mission, UNIT } from "../model.ts";
import { enemies, occupant } from "../status.ts";
import { refugeFrom } from "../war/fleets.ts";
import { between, coverFrom, laneFrom } from "./sight.ts";

type Intent =
  /** A beam follows the ship wherever it moves. */
  | { readonly act: "beam" | "hold" }
  /** These keep to their lane, and strike the first thing in it. */
  | { readonly act: "torpedo" | "ram"; readonly lane: readonly Position[] }
  | { readonly act: "move" | "cloak"; readonly to: Position }
  | { readonly act: "flee"; readonly quadrant: Position };

export type Plan = Intent & { readonly klingon: Klingon; readonly isEscort: boolean };

/** No Klingon starts with less. */
const HURT = KLINGON_ENERGY.min * UNIT;
/** These are in sectors. */
const SPEED = { usual: 2.3, rammer: 3.2, cloaked: Infinity };
const RANGE = { beam: 6, ram: 4.3, sniper: 3, ambush: 1.4 };
const RAM_OVERSHOOT = 3;

/** Finds the free sector within `speed` that costs least, and keeps it from the others. */
type Steer = (speed: number, cost: (sector: Position) => number) => Position;

export function isHurt({ energy, commander }: Klingon): boolean {
  return energy < HURT && !commander;
}

export function isAttack({ act }: Plan): boolean {
  return act === "beam" || act === "torpedo" || act === "ram";
}

/** In the order of `enemies`. There are none under the book's rules. */
export function plansOf(mission: Mission): Plan[] {
  const klingons = mission.war ? enemies(mission) : [];
  if (klingons.length === 0) return [];
  const free = new Set(GRID.filter((sector) => !occupant(mission, sector)));
  const steering = ({ sector: from }: Klingon): Steer => (speed, cost) => {
    const reachable = [...free].filter((sector) => distance(from, sector) <= speed);
    const to = least([from, ...reachable], (sector) => cost(sector) + distance(from, sector) / 100);
    free.delete(GRID[gridIndex(to)]!);
    return to;
  };
  const intents = new Map<Klingon, Intent>();
  for (const commander of klingons.filter((klingon) => klingon.commander)) {
    const intent = fight(mission, commander, steering(commander));
    intents.set(commander, intent);
    const post = "to" in intent ? intent.to : commander.sector;
    const able = klingons.filter((each) =>
      !intents.has(each) && !each.commander && !each.phase && !isHurt(each)
    );
    if (able.length === 0) continue;
    const escort = least(able, ({ sector }) => distance(sector, post));
    intents.set(escort, protect(mission, escort, post, steering(escort)));
  }
  return klingons.map((klingon) => {
    const intent = intents.get(klingon) ?? intentOf(mission, klingon, steering(klingon));
    const staysPut = "to" in intent && intent.act !== "cloak" && same(intent.to, klingon.sector);
    return {
      ...staysPut ? { act: "hold" } : intent,
      klingon,
      isEscort: intents.has(klingon) && !klingon.commander,
    };
  });
}

function intentOf(mission: Mission, klingon: Klingon, steer: Steer): Intent {
  if (klingon.phase === "cloaked") return { act: "beam" };
  const quadrant = isHurt(klingon) && refugeFrom(mission, klingon);
  if (quadrant) return { act: "flee", quadrant };
  switch (klingon.kind) {
    case "rammer":
      return charge(mission, klingon, steer);
    case "sniper":
      return snipe(mission, klingon, steer);
    case "ghost":
      return { act: "cloak", to: steer(SPEED.cloaked, closingTo(mission, RANGE.ambush)) };
    default:
      return fight(mission, klingon, steer);
  }
}

function fight(mission: Mission, { sector }: Klingon, steer: Steer): Intent {
  if (!coverFrom(mission, sector) && rangeOf(mission, sector) <= RANGE.beam) return { act: "beam" };
  return { act: "move", to: steer(SPEED.usual, closingTo(mission, RANGE.beam / 2)) };
}

function protect(mission: Mission, { sector }: Klingon, post: Position, steer: Steer): Intent {
  if (adjacent(sector, post)) return { act: coverFrom(mission, sector) ? "hold" : "beam" };
  const cost = (at: Position) =>
    (adjacent(at, post) ? 0 : 10 * distance(at, post)) + rangeOf(mission, at);
  return { act: "move", to: steer(SPEED.usual, cost) };
}

/** After a charge it lies open for a round, or nobody who dodged could ever fire back. */
function charge(mission: Mission, { sector, phase }: Klingon, steer: Steer): Intent {
  if (phase) return { act: "hold" };
  if (!hasLane(mission, sector) || rangeOf(mission, sector) > RANGE.ram) {
    return {
      act: "move",
      to: steer(SPEED.rammer, closingTo(mission, 2, (at) => hasLane(mission, sector, at))),
    };
  }
  const length = between(mission.ship.sector, sector).length + 1 + RAM_OVERSHOOT;
  return { act: "ram", lane: laneFrom(mission, sector).slice(0, length) };
}

/** It fires from afar, ducks behind a star to reload, and comes out again. */
function snipe(mission: Mission, { sector, phase }: Klingon, steer: Steer): Intent {
  if (!phase && hasLane(mission, sector) && rangeOf(mission, sector) >= RANGE.sniper) {
    return { act: "torpedo", lane: laneFrom(mission, sector) };
  }
  const suits = (at: Position) => phase ? coverFrom(mission, at) : hasLane(mission, sector, at);
  return {
    act: "move",
    to: steer(SPEED.usual, (at) => (suits(at) ? 0 : 4) - rangeOf(mission, at)),
  };
}

/** The cost of a sector to a Klingon that wants a clear shot from `range`. */
function closingTo(
  mission: Mission,
  range: number,
  isClear = (sector: Position) => !coverFrom(mission, sector),
): (sector: Position) => number {
  return (sector) => (isClear(sector) ? 0 : 4) + Math.abs(rangeOf(mission, sector) - range);
}

/** Whether nothing would be between the ship and the Klingon, where it is or after a move. */
function hasLane(mission: Mission, from: Position, to = from): boolean {
  return !between(mission.ship.sector, to).some((at) => !same(at, from) && occupant(mission, at));
}

function rangeOf({ ship }: Mission, sector: Position): number {
  return distance(ship.sector, sector);
}
