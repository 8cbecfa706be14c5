/** The two ends of a mission: Starfleet's alert, and the final score. */
import { counted } from "../../../core/text.ts";
import { DAY, type Ending, type Mission } from "../rules/model.ts";
import { score } from "../rules/score.ts";
import { basesLeft, klingonsLeft, showDays, timeUsed } from "../rules/status.ts";
import { rankAbove, rankFor } from "../rules/war/ranks.ts";
import { headed, type Line, line } from "./line.ts";

const CAUSES: Record<Ending, string> = {
  "victory": "No Klingons are left to fight.",
  "destroyed": "The shields have failed.",
  "derelict": "The last of the energy is gone.",
  "out of time": "Klingons are still at large.",
  "resigned": "You have given up your command.",
  "overrun": "The last starbase has fallen.",
};

export function alert(mission: Mission): Line[] {
  const invaders = counted(klingonsLeft(mission), "Klingon");
  const bases = counted(basesLeft(mission), "starbase");
  const deadline = `You have ${mission.timeLeft / DAY} days to destroy or capture them all.`;
  const book = [
    `${invaders} have invaded, positions unknown.`,
    deadline,
    `${bases} can refuel, rearm and repair you.`,
  ];
  const war = [
    `It is war: ${invaders} are on the move.`,
    deadline,
    `${bases}, on your map, can supply you.`,
    "Answer each distress call: a rescue buys days.",
  ];
  return headed("CODE ONE ALERT FROM STARFLEET", mission.war ? war : book);
}

/** What a war's score does for a player whose best so far was `formerBest`. */
export function rankNews(
  { score, assisted }: { score: number; assisted: boolean },
  formerBest: number,
): Line[] {
  const { title } = rankFor(score);
  if (assisted) return [line(`Unassisted, that would rank you ${title}.`)];
  const best = Math.max(score, formerBest);
  const next = rankAbove(best);
  const isPromotion = rankFor(best) !== rankFor(formerBest);
  return [
    isPromotion
      ? line(`Starfleet PROMOTES you to ${title}!`, "good")
      : line(`Your rank stays ${rankFor(best).title}.`),
    ...next ? [line(`A war that scores ${next.score} makes you ${next.title}.`)] : [],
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
  const { war } = mission;
  const warDeeds = war
    ? [
      item("COMMANDERS BEATEN", war.commandersBeaten, `+${parts.commanders}`),
      item("CALLS ANSWERED", war.rescues, `+${parts.rescues}`),
    ]
    : [];
  return [
    item("DAYS USED", showDays(timeUsed(mission)), `+${parts.days}`),
    item("KLINGONS DESTROYED", mission.destroyed, `+${parts.destroyed}`),
    item("KLINGONS CAPTURED", mission.captured, `+${parts.captured}`),
    ...warDeeds,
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
