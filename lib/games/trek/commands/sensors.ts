import { InputError } from "../../../core/input_error.ts";
import { quote } from "../../../core/text.ts";
import { isShipAt } from "../rules/autopilot.ts";
import { CENTRE, label, type Place } from "../rules/geometry.ts";
import type { Mission } from "../rules/model.ts";
import { describeObstacle, headingTo, obstacle, priceOf, warpLimit } from "../rules/navigation.ts";
import { inContact, probePosition } from "../rules/probe_flight.ts";
import { checkLauncher, launchProbe, probesLeft } from "../rules/probes.ts";
import { longRangeScan, sense, shortRangeScan } from "../rules/sensors.ts";
import { requireWorking, showEnergy } from "../rules/status.ts";
import {
  klingonDisplay,
  longRangeDisplay,
  probeDisplay,
  surveyDisplay,
  visualDisplay,
} from "../text/displays.ts";
import { callsDisplay } from "../text/dispatches.ts";
import { headed, type Line, line } from "../text/line.ts";
import {
  type Dialogue,
  type Order,
  type Prompt,
  type Report,
  showing,
  type TypedCommand,
} from "./command.ts";
import {
  askNumber,
  askPosition,
  BadAnswer,
  courseQuestion,
  COURSES,
  decimal,
  readPosition,
} from "./dialogue.ts";

const FUNCTIONS = ["1 map", "2 Klingon status", "3 course", "4 survey", "5 probe status"];

const COMPUTER_MENU: Prompt = {
  prompt: "FUNCTION",
  hint: `${FUNCTIONS.join(", ")}.`,
  menu: headed("COMPUTER", [...FUNCTIONS, "0 cancel"]),
  zeroCancels: true,
};

export const SRS: TypedCommand = {
  name: "SRS",
  summary: "Short range scan",
  help: "Shows this quadrant and the ship's status: E is the ship, K a Klingon, B a starbase " +
    "and * a star. It is free, and follows every move.",
  examples: [["SRS", "scan this quadrant"]],
  atWar: {
    help: "Shows this quadrant, and what each Klingon will do after your next order. E is the " +
      "ship, B a starbase and * a star. K fires beams, R rams, S snipes, G cloaks (?), and C " +
      "commands. A sector marked : is under a beam, and x in the lane of a ram or a torpedo.",
  },
  start: (mission) => ({ run: () => [shortRangeScan(mission)] }),
};

export const LRS: TypedCommand = {
  name: "LRS",
  summary: "Long range scan",
  help: "Adds the quadrants around the ship to the map, for free. The three digits of a code " +
    "count Klingons, starbases and stars: 206 is two Klingons, no base and six stars.",
  examples: [["LRS", "scan the nine nearest quadrants"]],
  start: (mission) => showing(() => longRangeDisplay(mission, longRangeScan(mission))),
};

export const MAP: TypedCommand = {
  name: "MAP",
  summary: "Galaxy map",
  help:
    "Shows the code of every quadrant scanned while the computer worked. It needs the computer.",
  examples: [["MAP", "show the map"]],
  start(mission): Order {
    requireWorking(mission, "COMPUTER");
    return { run: () => [{ kind: "map" }] };
  },
};

export const VIS: TypedCommand = {
  name: "VIS",
  summary: "Look out of the window",
  help: "Shows two sectors to each side of the ship, with $ beyond the quadrant. It always works.",
  examples: [["VIS", "look around"]],
  start: (mission) => showing(() => visualDisplay(mission)),
};

export const KST: TypedCommand = {
  name: "KST",
  summary: "Klingon status",
  help: "Lists each Klingon here with its energy, distance, the course to it and the share of " +
    "phaser fire that would reach it. It needs the computer and the short range sensors.",
  examples: [["KST", "size up the enemy"]],
  start: klingonStatus,
};

export const CALLS: TypedCommand = {
  name: "CALLS",
  summary: "List distress calls",
  help: "Lists the starbases and planets under siege, with the days that each can hold out, and " +
    "then any hunting commander or unstable star. Be there in time and nothing falls while you " +
    "stay. Clear the quadrant to save it.",
  examples: [["CALLS", "see who needs help"]],
  start(mission) {
    if (!mission.war) throw new InputError("There are calls only in a war: NEW WAR starts one");
    return showing(() => callsDisplay(mission));
  },
};

export const COM: TypedCommand = {
  name: "COM",
  summary: "Ask the computer",
  help: `Its functions are free: ${FUNCTIONS.join(", ")}.`,
  examples: [
    ["COM 3 4,6 2,7", "the course to quadrant 4,6, sector 2,7"],
    ["COM 4", "look for dilithium or spare parts here"],
  ],
  *start(mission): Dialogue {
    requireWorking(mission, "COMPUTER");
    const choice = yield { ask: COMPUTER_MENU };
    switch (decimal(choice)) {
      case 1:
        return { run: () => [{ kind: "map" }] };
      case 2:
        return klingonStatus(mission);
      case 3:
        return yield* plotCourse(mission);
      case 4:
        return showing(() => surveyDisplay(mission));
      case 5:
        return { run: () => [probeStatus(mission)] };
      default:
        throw new BadAnswer(`${quote(choice)} is not a function: use 1 to 5, or 0 to cancel`);
    }
  },
};

export const LRP: TypedCommand = {
  name: "LRP",
  summary: "Launch a long range probe",
  help: "A probe maps the quadrants on its course, up to five from the ship, unless Klingons or " +
    "stars claim it. An instant probe takes 0.1 day a quadrant while you wait. A background " +
    "probe crosses a quadrant a day while you carry on.",
  examples: [["LRP 5", "send a probe to the left"]],
  *start(mission) {
    checkLauncher(mission);
    const question = courseQuestion(` Probes left: ${probesLeft(mission)}.`);
    const course = yield* askNumber(question, COURSES);
    return { run: () => launchProbe(mission, course) };
  },
};

function klingonStatus(mission: Mission): Order {
  requireWorking(mission, "COMPUTER");
  requireWorking(mission, "SHORT RANGE SENSORS");
  return showing(() => klingonDisplay(mission));
}

function probeStatus(mission: Mission): Report {
  for (const probe of mission.probes) {
    if (probe.state === "flying" && inContact(mission, probe)) sense(mission, probePosition(probe));
  }
  return { kind: mission.probeModel === "instant" ? "text" : "page", lines: probeDisplay(mission) };
}

function* plotCourse(mission: Mission): Dialogue {
  const quadrant = yield* askPosition("quadrant");
  const word = yield { optional: true };
  const sector = word === "" ? CENTRE : yield* readPosition("sector", word);
  return showing(() => describeCourse(mission, { quadrant, sector }));
}

function describeCourse(mission: Mission, goal: Place): Line[] {
  if (isShipAt(mission, goal)) return [line("The ship is already there.")];
  const heading = headingTo(mission.ship, goal);
  const lines = headed(`COURSE TO QUADRANT ${label(goal.quadrant)} SECTOR ${label(goal.sector)}`, [
    `COURSE ${heading.course.toFixed(2)}  WARP ${heading.warp.toFixed(2)}  ` +
    `ENERGY ${showEnergy(priceOf(mission, heading).cost)}`,
  ]);
  const blocked = obstacle(mission, heading);
  if (blocked) lines.push(line(`${describeObstacle(mission, blocked)}.`, "warning"));
  if (heading.warp > warpLimit(mission)) {
    lines.push(line(`That is above the limit of warp ${warpLimit(mission)}.`, "warning"));
  }
  return lines;
}
