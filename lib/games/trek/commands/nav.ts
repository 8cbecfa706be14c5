import { InputError } from "../../../core/input_error.ts";
import { approach, approachBase, isShipAt, sidestep } from "../rules/autopilot.ts";
import { adjacent, label, onGrid, type Place, same } from "../rules/geometry.ts";
import type { Mission } from "../rules/model.ts";
import {
  checkMove,
  departurePath,
  describeObstacle,
  destination,
  type Heading,
  headingTo,
  MIN_WARP,
  MOVE_TIME,
  moveCost,
  navigate,
  obstacle,
  warpLimit,
} from "../rules/navigation.ts";
import { here, inBattle, mappedWhere, requireWorking, showEnergy, works } from "../rules/status.ts";
import { lifeSupport } from "../rules/time.ts";
import type { Dialogue, Order, Preview, TypedCommand } from "./command.ts";
import {
  askNumber,
  askPosition,
  courseQuestion,
  COURSES,
  positionQuestion,
  readNumber,
  readPosition,
} from "./dialogue.ts";

export const NAV: TypedCommand = {
  name: "NAV",
  summary: "Move the ship",
  help: "Give a course and a warp. Warp 1 crosses one quadrant, and 0.125 one sector. Every move " +
    "takes a day and costs 4 x warp x warp x warp energy, so long jumps are dear. Stop beside " +
    "a starbase to dock. TO and AT need the computer.",
  examples: [
    ["NAV 3 1.5", "go up a quadrant and a half"],
    ["NAV TO 4,6", "go to quadrant 4,6"],
    ["NAV TO 4,6 2,7", "go to sector 2,7 of that quadrant"],
    ["NAV AT 2,7", "go to sector 2,7 of this quadrant"],
    ["NAV TO BASE", "head for a known starbase, or dock at the one here"],
  ],
  *start(mission) {
    const word = yield { ask: courseQuestion(" Or TO 4,6, AT 2,7, TO BASE.") };
    const keyword = word.toUpperCase();
    if (keyword === "TO" || keyword === "AT") {
      requireWorking(mission, "COMPUTER");
      const goal = keyword === "TO"
        ? yield* askGoal(mission)
        : { quadrant: mission.ship.quadrant, sector: yield* askPosition("sector") };
      if (isShipAt(mission, goal)) throw new InputError("The ship is already there");
      return move(mission, headingTo(mission.ship, goal), goal);
    }
    const course = readNumber(word, COURSES);
    return move(mission, { course, warp: yield* askWarp(mission) });
  },
  completions(mission) {
    if (!works(mission, "COMPUTER")) return [];
    const targets = mappedWhere(mission, ({ klingons }) => klingons.length > 0);
    return ["TO BASE", ...targets.map((quadrant) => `TO ${label(quadrant)}`)];
  },
};

function* askGoal(mission: Mission): Dialogue<Place> {
  const word = yield { ask: positionQuestion("quadrant") };
  if (word.toUpperCase() === "BASE") return approachBase(mission);
  const quadrant = yield* readPosition("quadrant", word);
  const sector = yield { optional: true };
  if (sector !== "") return { quadrant, sector: yield* readPosition("sector", sector) };
  if (!same(quadrant, mission.ship.quadrant)) return approach(mission, quadrant);
  throw new InputError("The ship is already in that quadrant: NAV AT moves within it");
}

function askWarp(mission: Mission): Dialogue<number> {
  const max = warpLimit(mission);
  const crippled = works(mission, "WARP ENGINES") ? "" : " while the WARP ENGINES are damaged";
  const range = `${MIN_WARP} to ${max}${crippled}`;
  return askNumber(
    { prompt: "WARP", hint: `Warp ${range}. Warp 1 is one quadrant.`, zeroCancels: true },
    { min: MIN_WARP, max, allowed: `a warp from ${range}, or 0 to cancel` },
  );
}

function move(mission: Mission, heading: Heading, goal?: Place): Order {
  checkMove(mission, heading);
  return {
    run() {
      const blockage = goal && describeBlockage(mission, heading, goal);
      if (blockage) throw new InputError(blockage);
      return navigate(mission, heading);
    },
    preview: () => previewMove(mission, heading, goal),
  };
}

/** What the sensors show in the way, and how the computer would get round it. */
function describeBlockage(mission: Mission, heading: Heading, goal?: Place): string | undefined {
  const blocked = works(mission, "SHORT RANGE SENSORS") && obstacle(mission, heading);
  if (!blocked) return undefined;
  const mayDetour = goal &&
    !(same(goal.quadrant, mission.ship.quadrant) && same(goal.sector, blocked));
  const detour = mayDetour && sidestep(mission, goal);
  return describeObstacle(mission, blocked) + (detour ? `: first NAV AT ${label(detour)}` : "");
}

function previewMove(mission: Mission, heading: Heading, goal?: Place): Preview {
  const cost = moveCost(heading.warp);
  const price = `${showEnergy(cost)} energy, 1 day`;
  const to = destination(mission.ship, heading);
  const plotted = works(mission, "COMPUTER");
  const marks = plotted
    ? { path: departurePath(mission.ship, heading), quadrant: to.quadrant }
    : {};
  const danger = describeBlockage(mission, heading, goal) ?? describeFatal(mission, cost);
  if (danger) return { text: danger, risky: true, ...marks };
  if (!plotted) return { text: `Costs ${price}.` };
  const steering = goal ? `Course ${heading.course}, warp ${heading.warp} to` : "To";
  return { text: `${steering} ${describeArrival(mission, to)}: ${price}.`, ...marks };
}

function describeFatal(mission: Mission, cost: number): string | undefined {
  if (mission.timeLeft < MOVE_TIME) return "Less than a day is left: this move ends the mission";
  if (cost + lifeSupport(MOVE_TIME) < mission.energy) return undefined;
  return "This move and a day's life support use the last of our energy";
}

function describeArrival(mission: Mission, { quadrant, sector }: Place): string {
  if (!onGrid(quadrant)) return `${label(quadrant)}, outside the galaxy`;
  if (!same(quadrant, mission.ship.quadrant)) {
    return `quadrant ${label(quadrant)}, sector ${label(sector)}`;
  }
  const base = works(mission, "SHORT RANGE SENSORS") && here(mission)?.base;
  const docks = base && adjacent(base, sector) && !inBattle(mission);
  return `sector ${label(sector)}${docks ? ", to dock" : ""}`;
}
