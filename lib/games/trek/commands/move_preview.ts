/** What a move would cost and meet, as far as the crew can tell. */
import { sidestep } from "../rules/autopilot.ts";
import { adjacent, label, onGrid, type Place, type Position, same } from "../rules/geometry.ts";
import { MINE } from "../rules/hazards.ts";
import { FULL_SHIELDS, type Mission, STANDARD_LOAD, UNIT } from "../rules/model.ts";
import {
  departurePath,
  describeObstacle,
  destination,
  type Heading,
  isManoeuvre,
  obstacle,
  priceOf,
} from "../rules/navigation.ts";
import { canTarget, exactDays, quadrantAt, showEnergy, works } from "../rules/status.ts";
import { lifeSupport } from "../rules/time.ts";
import { canDockAt, DOCKING_TIME, ROUND_TIME } from "../rules/turn.ts";
import { calls, unstableStar } from "../rules/war/situation.ts";
import { bestShieldLevel } from "../rules/war/standing_orders.ts";
import type { Preview } from "./command.ts";
import { previewRound } from "./round_preview.ts";

/** What the sensors show in the way, and how the computer would get round it. */
export function describeBlockage(
  mission: Mission,
  heading: Heading,
  goal?: Place,
): string | undefined {
  const blocked = works(mission, "SHORT RANGE SENSORS") && obstacle(mission, heading);
  if (!blocked) return undefined;
  const mayDetour = goal &&
    !(same(goal.quadrant, mission.ship.quadrant) && same(goal.sector, blocked));
  const detour = mayDetour && sidestep(mission, goal);
  return describeObstacle(mission, blocked) + (detour ? `: first NAV AT ${label(detour)}` : "");
}

export function previewMove(mission: Mission, heading: Heading, goal?: Place): Preview {
  const { cost, time } = priceOf(mission, heading);
  const price = `${showEnergy(cost)} energy, ${exactDays(time)}`;
  const to = destination(mission.ship, heading);
  const plotted = works(mission, "COMPUTER");
  const marks = plotted || canTarget(mission)
    ? { path: departurePath(mission.ship, heading), quadrant: to.quadrant }
    : {};
  const danger = describeBlockage(mission, heading, goal) ?? describeFatal(mission, cost, time);
  if (danger) {
    const isEnd = mission.war && !describeBlockage(mission, heading, goal);
    return {
      text: danger,
      risky: true,
      doubt: isEnd ? `${danger}. Go ahead?` : undefined,
      ...marks,
    };
  }
  if (isManoeuvre(mission, heading)) {
    const crawl = time > ROUND_TIME ? ` and ${exactDays(time)}` : "";
    const deed = `To ${label(to.sector)} for ${cost / UNIT} energy${crawl}.`;
    return { ...previewRound(mission, deed, { moveTo: to.sector }), ...marks };
  }
  if (!plotted) return { text: `Costs ${price}.` };
  const docks = same(to.quadrant, mission.ship.quadrant) &&
    works(mission, "SHORT RANGE SENSORS") && canDockAt(mission, to.sector);
  if (docks) return { ...previewDocking(mission, `at ${label(to.sector)}`, time), ...marks };
  const warning = describeWarRisk(mission, to.quadrant, time) ?? describeMine(mission, to, cost);
  if (warning) return { text: `${warning}: ${price}.`, risky: true, ...marks };
  if (isFarBerth(mission, to)) {
    return { ...previewDocking(mission, `in quadrant ${label(to.quadrant)}`, time), ...marks };
  }
  const steering = goal ? `Course ${heading.course}, warp ${heading.warp} to` : "To";
  return { text: `${steering} ${describeArrival(mission, to)}: ${price}.`, ...marks };
}

/** In a war the crew knows where each starbase is, and a jump that ends beside one docks. */
function isFarBerth(mission: Mission, { quadrant, sector }: Place): boolean {
  const there = mission.war && !same(quadrant, mission.ship.quadrant) &&
    quadrantAt(mission, quadrant);
  return !!there && !!there.base && there.klingons.length === 0 && adjacent(there.base, sector);
}

/** `travel` is the time that it takes to reach the berth. */
export function previewDocking(mission: Mission, where: string, travel: number): Preview {
  const time = travel + DOCKING_TIME;
  if (time > mission.timeLeft) {
    const text = `Docking takes ${exactDays(time)}: it ends the mission`;
    return { text, risky: true, doubt: mission.war && `${text}. Go ahead?` };
  }
  const loss = describeLoss(mission, time);
  if (loss) return { text: `Docking takes ${exactDays(time)}. ${loss}.`, risky: true };
  const shields = mission.war?.standing.shields ? FULL_SHIELDS : STANDARD_LOAD.shields;
  const energy = STANDARD_LOAD.energy + STANDARD_LOAD.shields - shields;
  return {
    text: `Docks ${where} in ${exactDays(time)}, and leaves us ` +
      `${energy / UNIT} energy and ${shields / UNIT} shields.`,
  };
}

function describeFatal(mission: Mission, cost: number, time: number): string | undefined {
  if (mission.timeLeft < time) return `This move takes ${exactDays(time)}: it ends the mission`;
  if (cost + lifeSupport(time) < mission.energy) return undefined;
  return "This move and its life support use the last of our energy";
}

function describeWarRisk(mission: Mission, to: Position, time: number): string | undefined {
  if (same(to, mission.ship.quadrant)) return undefined;
  const star = unstableStar(mission);
  if (star && same(star.quadrant, to)) return `A star in ${label(to)} is about to explode`;
  return describeLoss(mission, time, to);
}

/** The siege that cannot hold out for `time`, while the ship stays or is bound for `goal`. */
export function describeLoss(mission: Mission, time: number, goal?: Position): string | undefined {
  const missed = calls(mission).find(({ timeLeft }) => timeLeft < time);
  if (!missed) return undefined;
  const when = goal && same(goal, missed.quadrant) ? "before we arrive" : "meanwhile";
  return `The ${missed.prize} in ${label(missed.quadrant)} falls ${when}`;
}

function describeMine(mission: Mission, to: Place, cost: number): string | undefined {
  if (!mission.war || same(to.quadrant, mission.ship.quadrant)) return undefined;
  const shields = mission.war.standing.shields ? bestShieldLevel(mission, cost) : mission.shields;
  return shields <= MINE.max * UNIT ? "With shields this low, a mine could destroy us" : undefined;
}

function describeArrival(mission: Mission, { quadrant, sector }: Place): string {
  if (!onGrid(quadrant)) return `${label(quadrant)}, outside the galaxy`;
  const within = `sector ${label(sector)}`;
  return same(quadrant, mission.ship.quadrant) ? within : `quadrant ${label(quadrant)}, ${within}`;
}
