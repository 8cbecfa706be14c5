/** The order that a click on the scan or the map stands for. */
import type { Click } from "../../../board/layout.ts";
import type { Look } from "../../../terminal/style.ts";
import type { Interpreter } from "../commands/interpreter.ts";
import { aimedTorpedoBlow, inSight } from "../rules/battle/blows.ts";
import { label, type Position, same } from "../rules/geometry.ts";
import { type Mission, UNIT } from "../rules/model.ts";
import { energyToDestroy } from "../rules/phasers.ts";
import { canTarget, hasTorpedo, inWarBattle, klingonAt, occupant, works } from "../rules/status.ts";
import { positionAt } from "./grid.ts";
import type { BattleLayout, Layout } from "./layout.ts";
import { sectorAt } from "./scan.ts";

/** Less than this is not worth a torpedo. */
const CHEAP_VOLLEY = 400 * UNIT;

/** The position finishes what has been typed, if it can. Otherwise the click has its own order. */
export function clickedLine(
  interpreter: Interpreter,
  typed: string,
  layout: Layout | BattleLayout,
  click: Click,
  look: Look,
): string | undefined {
  const { mission } = interpreter;
  const sector = works(mission, "SHORT RANGE SENSORS")
    ? sectorAt(layout.scan, look, click)
    : undefined;
  const quadrant = layout.map && works(mission, "COMPUTER")
    ? positionAt(layout.map, click)
    : undefined;
  const position = sector ?? quadrant;
  if (!position || mission.ending) return undefined;
  const start = typed.trim() === "" ? "" : `${typed.trimEnd()} `;
  const isBegun = (start !== "" || interpreter.asking) && !interpreter.isWhole(typed);
  const finished = [`${sector ? "AT" : "TO"} ${label(position)}`, label(position)]
    .map((ending) => start + ending)
    .find((text) => isBegun && interpreter.isWhole(text));
  if (finished || interpreter.asking) return finished;
  if (sector) return sectorOrder(mission, sector);
  return same(position, mission.ship.quadrant) ? "LRS" : `NAV TO ${label(position)}`;
}

function sectorOrder(mission: Mission, sector: Position): string | undefined {
  switch (occupant(mission, sector)) {
    case "base":
      return "DOCK";
    case "ship":
      return inWarBattle(mission) ? "BRACE" : "SHE ";
    case "star":
      return undefined;
    case undefined:
      return `NAV AT ${label(sector)}`;
    default:
      return attack(mission, sector);
  }
}

function attack(mission: Mission, sector: Position): string {
  if (!canTarget(mission)) return "PHA ";
  if (!mission.war) {
    return hasTorpedo(mission)
      ? `TOR AT ${label(sector)}`
      : `PHA ${energyToDestroy(mission) / UNIT}`;
  }
  const target = klingonAt(mission, sector)!;
  const isClear = hasTorpedo(mission) && aimedTorpedoBlow(mission, sector);
  const isCheap = works(mission, "PHASERS") && inSight(mission).includes(target) &&
    energyToDestroy(mission, [target]) < Math.min(CHEAP_VOLLEY, mission.energy);
  return `${isClear && !isCheap ? "TOR" : "PHA"} AT ${label(sector)}`;
}
