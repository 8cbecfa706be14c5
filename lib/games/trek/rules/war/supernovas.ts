/** A star gives warning, and then closes its quadrant for good. */
import type { Turn } from "../events.ts";
import { byDistance, CENTRE, GRID, type Position, round, same } from "../geometry.ts";
import { DAY } from "../model.ts";
import { freeSectors, quadrantAt } from "../status.ts";
import { isDoomed, warOf } from "./situation.ts";

export const WARNING_TIME = 2 * DAY;
const SUPERNOVA_CHANCE = 0.1;
const ENGINE_STRAIN = DAY;

export function ageStars(turn: Turn, now: number): void {
  const { mission, events } = turn;
  const war = warOf(mission);
  if (war.unstable) {
    if (now < war.unstable.due) return;
    explode(turn, war.unstable.quadrant);
    war.unstable = null;
  } else if (mission.random.chance(SUPERNOVA_CHANCE)) {
    const quadrant = mission.random.pick(GRID);
    const spared = isDoomed(mission, quadrant) || quadrantAt(mission, quadrant)!.base ||
      war.raids.some(({ target }) => same(target, quadrant));
    if (spared) return;
    war.unstable = { quadrant, due: now + WARNING_TIME };
    events.push({ kind: "unstable star", ...war.unstable });
  }
}

function explode(turn: Turn, at: Position): void {
  const { mission, events } = turn;
  const quadrant = quadrantAt(mission, at)!;
  const klingons = quadrant.klingons.length;
  warOf(mission).burnt += klingons;
  Object.assign(quadrant, { klingons: [], supernova: true, mapped: true });
  events.push({ kind: "supernova", quadrant: at, klingons });
  if (same(at, mission.ship.quadrant)) throwClear(turn);
}

/** The ship escapes to the nearest quiet quadrant, at the price of half its shields. */
function throwClear({ mission, events }: Turn): void {
  const quadrant =
    byDistance(mission.ship.quadrant, GRID).find((at) =>
      !isDoomed(mission, at) && quadrantAt(mission, at)!.klingons.length === 0
    ) ?? { row: 0, column: mission.ship.quadrant.column };
  const sector = byDistance(CENTRE, freeSectors(quadrantAt(mission, quadrant)))[0]!;
  mission.ship = { quadrant, sector };
  mission.shields = round(mission.shields / 2);
  mission.damage["WARP ENGINES"] += ENGINE_STRAIN;
  events.push(
    { kind: "thrown clear", quadrant, shields: mission.shields },
    { kind: "damaged", system: "WARP ENGINES", time: mission.damage["WARP ENGINES"] },
  );
}
