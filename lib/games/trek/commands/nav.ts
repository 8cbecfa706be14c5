import { InputError } from "../../../core/input_error.ts";
import { approach, approachBase, isShipAt } from "../rules/autopilot.ts";
import type { Turn } from "../rules/events.ts";
import { label, type Place, same } from "../rules/geometry.ts";
import type { Mission } from "../rules/model.ts";
import {
  checkMove,
  type Heading,
  headingTo,
  MIN_WARP,
  navigate,
  warpLimit,
} from "../rules/navigation.ts";
import {
  here,
  mappedWhere,
  requireAiming,
  requirePeace,
  requireWorking,
  works,
} from "../rules/status.ts";
import { canDockAt, dock } from "../rules/turn.ts";
import { standBy } from "../rules/war/standing_orders.ts";
import type { Dialogue, Order, TypedCommand } from "./command.ts";
import {
  askNumber,
  askPosition,
  courseQuestion,
  COURSES,
  positionQuestion,
  readNumber,
  readPosition,
} from "./dialogue.ts";
import { describeBlockage, previewDocking, previewMove } from "./move_preview.ts";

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
  atWar: {
    help: "Warp 1 crosses one quadrant. A jump costs 4 x warp x warp x warp energy, and takes " +
      "up to a day. A move within a battle is your order for the round, and costs 8 x sectors x " +
      "sectors: step out of a lane, behind a star, or close in. Leaving draws no fire.",
    examples: [
      ["2,7", "go to sector 2,7 of this quadrant, like NAV AT 2,7"],
      ["NAV TO 4,6", "go to quadrant 4,6"],
      ["NAV TO BASE", "fly to the nearest starbase, and dock"],
      ["NAV 3 1.5", "go up a quadrant and a half"],
    ],
  },
  *start(mission) {
    const word = yield { ask: courseQuestion(" Or TO 4,6, AT 2,7, TO BASE.") };
    const keyword = word.toUpperCase();
    if (keyword === "TO" || keyword === "AT") {
      if (keyword === "TO") requireWorking(mission, "COMPUTER");
      else requireAiming(mission);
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

export const DOCK: TypedCommand = {
  name: "DOCK",
  summary: "Dock at the base here",
  help:
    "Moves beside this quadrant's starbase, if need be, and docks. That takes half a day more " +
    "than the move. It mends everything and sets the ship to its standard load: 3500 energy, " +
    "500 shields and 10 torpedoes. Raise the shields again before you leave.",
  examples: [["DOCK", "refuel, rearm and repair"]],
  atWar: {
    help: "Moves beside this quadrant's starbase, if need be, and docks. That takes half a day " +
      "more than the move. It mends everything, and leaves 4000 in energy and shields together, " +
      "and 10 torpedoes. No Klingon may be in the quadrant.",
  },
  start(mission): Order {
    requirePeace(mission, "dock");
    if (canDockAt(mission, mission.ship.sector)) return dockAlongside(mission);
    if (!here(mission)?.base) {
      throw new InputError("No starbase is in this quadrant: NAV TO BASE heads for one");
    }
    requireWorking(mission, "COMPUTER");
    requireWorking(mission, "SHORT RANGE SENSORS");
    const berth = approachBase(mission);
    return move(mission, headingTo(mission.ship, berth), berth);
  },
};

function dockAlongside(mission: Mission): Order {
  return {
    run() {
      const turn: Turn = { mission, events: [] };
      dock(turn);
      standBy(turn);
      return turn.events;
    },
    preview: () => previewDocking(mission, `at ${label(mission.ship.sector)}`, 0),
  };
}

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
