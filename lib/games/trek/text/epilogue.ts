/** A few sentences on how a mission ended, made from what happened in it. */
import { counted } from "../../../core/text.ts";
import { label } from "../rules/geometry.ts";
import { DAY, type Mission } from "../rules/model.ts";
import { klingonsLeft, timeUsed } from "../rules/status.ts";

export function epilogue(mission: Mission): string {
  const day = `day ${Math.max(1, Math.ceil(timeUsed(mission) / DAY))}`;
  const where = `quadrant ${label(mission.ship.quadrant)}`;
  const left = counted(klingonsLeft(mission), "Klingon");
  const beaten = mission.destroyed + mission.captured;
  const toll = beaten > 0
    ? `You had beaten ${beaten}, with ${left} to go.`
    : `That leaves ${left}.`;
  switch (mission.ending!) {
    case "victory":
      return `The last Klingon falls on ${day}, and the Federation is safe. ${laurel(mission)}`;
    case "destroyed":
      return `On ${day} the ship is lost in ${where}, and only her log comes home. ${toll}`;
    case "derelict":
      return `On ${day} the lights go out, and the ship drifts on through ${where}. ${toll}`;
    case "out of time":
      return `On ${day} the Federation can hold out no longer, and asks for terms. ${toll}`;
    case "overrun":
      return `On ${day} the last starbase goes dark, and the fleet has no home. ${toll}`;
    case "resigned":
      return `On ${day} you hand over the ship in ${where}, and take the shuttle home. ${toll}`;
  }
}

/** The most remarkable thing about a victory. */
function laurel({ war, captured, basesLost, timeLeft }: Mission): string {
  if (timeLeft < DAY) return "You had less than a day to spare.";
  if (captured >= 3) return `You lead ${captured} captured ships home.`;
  if (war && war.rescues >= 2) return `You saved ${war.rescues} outposts from siege.`;
  if (basesLost > 0) return `It cost ${counted(basesLost, "starbase")}, but it is over.`;
  return `You are home with ${counted(Math.floor(timeLeft / DAY), "day")} to spare.`;
}
