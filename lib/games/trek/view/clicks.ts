/** The order that a click on the scan or the map stands for. */
import type { Point } from "../../../core/grid.ts";
import type { Interpreter } from "../commands/interpreter.ts";
import { label, type Position, same } from "../rules/geometry.ts";
import { type Mission, UNIT } from "../rules/model.ts";
import { energyToDestroyAll } from "../rules/phasers.ts";
import { canTarget, occupant, works } from "../rules/status.ts";
import { positionAt } from "./grid.ts";
import type { Layout } from "./layout.ts";

/** The position finishes what has been typed, if it can. Otherwise the click has its own order. */
export function clickedLine(
  interpreter: Interpreter,
  typed: string,
  layout: Layout,
  point: Point,
): string | undefined {
  const { mission } = interpreter;
  const sector = works(mission, "SHORT RANGE SENSORS") ? positionAt(layout.scan, point) : undefined;
  const quadrant = works(mission, "COMPUTER") ? positionAt(layout.map, point) : undefined;
  const position = sector ?? quadrant;
  if (!position || mission.ending) return undefined;
  const start = typed.trim() === "" ? "" : `${typed.trimEnd()} `;
  const finished = [`${sector ? "AT" : "TO"} ${label(position)}`, label(position)]
    .map((ending) => start + ending)
    .find((text) => !interpreter.isWhole(typed) && interpreter.isWhole(text));
  if (finished || interpreter.asking) return finished;
  if (sector) return sectorOrder(mission, sector);
  return same(position, mission.ship.quadrant) ? "LRS" : `NAV TO ${label(position)}`;
}

function sectorOrder(mission: Mission, sector: Position): string | undefined {
  switch (occupant(mission, sector)) {
    case "klingon":
    case "commander":
      return attack(mission, sector);
    case "base":
      return "DOCK";
    case "ship":
      return "SHE ";
    case "star":
      return undefined;
    default:
      return `NAV AT ${label(sector)}`;
  }
}

function attack(mission: Mission, sector: Position): string {
  if (!canTarget(mission)) return "PHA ";
  const hasTorpedo = mission.torpedoes > 0 && works(mission, "PHOTON TORPEDOES");
  return hasTorpedo ? `TOR AT ${label(sector)}` : `PHA ${energyToDestroyAll(mission) / UNIT}`;
}
