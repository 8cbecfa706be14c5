/** The two ends of a mission: Starfleet's alert, and the final score. */
import { counted } from "../../../core/text.ts";
import { DAY, type Ending, type Mission } from "../rules/model.ts";
import { score } from "../rules/score.ts";
import { basesLeft, klingonsLeft, showDays, timeUsed } from "../rules/status.ts";
import { type Line, line } from "./line.ts";

const CAUSES: Record<Ending, string> = {
  "victory": "No Klingons are left to fight.",
  "destroyed": "The shields have failed.",
  "derelict": "The last of the energy is gone.",
  "out of time": "Klingons are still at large.",
  "resigned": "You have given up your command.",
};

export function alert(mission: Mission): Line[] {
  return [
    line("CODE ONE ALERT FROM STARFLEET", "heading"),
    line(`${counted(klingonsLeft(mission), "Klingon")} have invaded, positions unknown.`),
    line(`You have ${mission.timeLeft / DAY} days to destroy or capture them all.`),
    line(`${counted(basesLeft(mission), "starbase")} can refuel, rearm and repair you.`),
  ];
}

export function verdict(ending: Ending): Line {
  const tone = ending === "victory" ? "good" : "bad";
  return line(`${ending.toUpperCase()}: ${CAUSES[ending]}`, tone);
}

/** The tally of a finished mission, with the points that each item brought. */
export function debriefing(mission: Mission): Line[] {
  const parts = score(mission);
  const bonus = [
    item("VICTORY BONUS", "", `+${parts.victory}`),
    item("DAYS TO SPARE", showDays(mission.timeLeft), `+${parts.daysLeft}`),
  ];
  return [
    item("DAYS USED", showDays(timeUsed(mission)), `+${parts.days}`),
    item("KLINGONS DESTROYED", mission.destroyed, `+${parts.destroyed}`),
    item("KLINGONS CAPTURED", mission.captured, `+${parts.captured}`),
    item("KLINGONS LEFT", klingonsLeft(mission), ""),
    ...(mission.ending === "victory" ? bonus : []),
    item("CAPTURE MULTIPLIER", "", `x${parts.multiplier.toFixed(1)}`),
    item("STARBASES LOST", mission.basesLost, parts.penalty > 0 ? `-${parts.penalty}` : ""),
    { ...item("SCORE", "", String(parts.total)), tone: "heading" },
  ];
}

function item(name: string, count: string | number, points: string): Line {
  return line(name.padEnd(19) + String(count).padStart(5) + points.padStart(9));
}
