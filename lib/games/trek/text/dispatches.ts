/** The war in words: news as it comes, and the list of what presses. */
import { counted } from "../../../core/text.ts";
import type { WarEvent } from "../rules/events.ts";
import { label, type Position } from "../rules/geometry.ts";
import type { Mission } from "../rules/model.ts";
import { exactDays, showDays, timeUsed } from "../rules/status.ts";
import { calls, hunterAt, unstableStar } from "../rules/war/situation.ts";
import { FOE_NAMES } from "./battle.ts";
import { headed, type Line, line } from "./line.ts";

/** Rounded down, so that no deadline is nearer than it looks. */
export function showDeadline(time: number): string {
  return showDays(Math.floor(time / 10) * 10);
}

/** `mission` is the state after the order during which `event` happened. */
export function dispatch(mission: Mission, event: WarEvent): Line[] {
  const until = (time: number) => `${showDeadline(time - timeUsed(mission))} days`;
  switch (event.kind) {
    case "fleet moved":
      return [line(fleetMove(event.from, event.to))];
    case "fleet arrived":
      return [line(`RED ALERT: a fleet of ${event.ships} enters our quadrant!`, "bad")];
    case "distress":
      return [
        line(`DISTRESS CALL from the ${event.prize} in ${label(event.quadrant)}:`, "alarm"),
        line(
          `${counted(event.klingons, "Klingon")} will take it in ${until(event.deadline)}.`,
          "warning",
        ),
      ];
    case "relieved": {
      const gain = exactDays(event.timeGained);
      return [
        line(`The ${event.prize} in ${label(event.quadrant)} is saved! We gain ${gain}.`, "good"),
      ];
    }
    case "fallen": {
      const spoils = event.built > 0 ? `, and they gain ${counted(event.built, "ship")}` : "";
      return [
        line(`The ${event.prize} in ${label(event.quadrant)} has FALLEN.`, "alarm"),
        line(`We lose ${exactDays(event.timeLost)}${spoils}.`, "bad"),
      ];
    }
    case "hunted":
      return [line(`A commander in ${label(event.quadrant)} sets out to hunt us.`, "alarm")];
    case "commander arrived":
      return [line("RED ALERT: the commander has found us!", "bad")];
    case "returned":
      return [line(`RED ALERT: a ${FOE_NAMES[event.who]} that fled is back!`, "bad")];
    case "unstable star":
      return [
        line(`A star in ${label(event.quadrant)} will explode in ${until(event.due)}.`, "alarm"),
      ];
    case "supernova":
      return [
        line(`SUPERNOVA: quadrant ${label(event.quadrant)} is closed for good.`, "warning"),
        ...event.klingons > 0
          ? [line(`It burns ${counted(event.klingons, "Klingon")}.`, "good")]
          : [],
      ];
    case "thrown clear":
      return [line(`We are thrown to ${label(event.quadrant)}, with half our shields.`, "bad")];
    case "tracked":
      return [line("Starfleet puts the last Klingons on our map.", "good")];
    case "interrupted":
      return [line("The alarm cuts our stop short.", "warning")];
  }
}

function fleetMove(from: Position | null, to: Position | null): string {
  if (from && to) return `A fleet moves from ${label(from)} to ${label(to)}.`;
  return from
    ? `A fleet leaves ${label(from)} for unmapped space.`
    : `A fleet enters ${label(to!)}.`;
}

export function callsDisplay(mission: Mission): Line[] {
  const sieges = calls(mission).map(({ prize, quadrant, klingons, timeLeft }) =>
    `${prize.toUpperCase()} IN ${label(quadrant)}: ${counted(klingons, "Klingon")}, ` +
    `${showDeadline(timeLeft)} days left`
  );
  const hunter = hunterAt(mission);
  const star = unstableStar(mission);
  return headed("DISTRESS CALLS AND WARNINGS", [
    ...sieges.length > 0 ? sieges : ["Nobody is calling for help."],
    ...hunter ? [`COMMANDER IN ${label(hunter)}: hunting us`] : [],
    ...star
      ? [`SUPERNOVA IN ${label(star.quadrant)}: ${showDeadline(star.timeLeft)} days left`]
      : [],
  ]);
}
