/** What a key did, in a line, for those who play without the picture. */
import { DIRECTIONS } from "../../../core/grid.ts";
import { counted } from "../../../core/text.ts";
import { cellName, nextCell } from "../rules/board.ts";
import type { TickEvent } from "../rules/events.ts";
import { FIRE, IDLE } from "../rules/keys.ts";
import * as pieces from "../rules/pieces.ts";
import type { Position } from "../rules/position.ts";
import type { Turn } from "../turn.ts";
import { TUNNEL_COLOUR_NAMES } from "../wording.ts";

const MOST_EVENTS = 4;

export function narrate({ before, key, events, after }: Turn): string {
  const isDrive = key === before.facing && before.isOpen(nextCell(before.tank, key));
  const driven = isDrive ? nextCell(before.tank, before.facing) : before.tank;
  const action = key === IDLE
    ? "Waited"
    : key === FIRE
    ? `Fired ${DIRECTIONS[before.facing]}`
    : isDrive
    ? `Drove ${DIRECTIONS[key]} to ${cellName(driven)}`
    : `${key === before.facing ? "Could not drive" : "Turned"} ${DIRECTIONS[key]}`;
  if (!after) return `${action}, and began a long ride.`;
  const told = events.flatMap((event) => eventText(event, before) ?? []);
  const more = told.splice(MOST_EVENTS);
  if (more.length > 0) told.push(`${counted(more.length, "more thing")} happened`);
  const hasTunnelled = events.some((event) =>
    event.kind === "tunnelled" && event.to === after.tank
  );
  if (after.tank !== driven && !hasTunnelled) {
    told.push(`the tank was carried to ${cellName(after.tank)}`);
  }
  return `${[action, ...told].join("; ")}.`;
}

function eventText(event: TickEvent, before: Position): string | undefined {
  switch (event.kind) {
    case "fired":
      return event.shooter === "tank"
        ? undefined
        : `the anti-tank at ${cellName(event.cell)} fired`;
    case "hit": {
      const verb = event.effect === "none" ? "hit" : event.effect;
      return `the laser ${verb} the ${nameOf(event.piece)} at ${cellName(event.cell)}`;
    }
    case "tunnelled": {
      const colour = TUNNEL_COLOUR_NAMES[pieces.tunnelColour(before.terrainAt(event.from))];
      const traveller = event.traveller === "tank" ? "the tank" : "an object";
      return `${traveller} took the ${colour} tunnel to ${cellName(event.to)}`;
    }
    case "sank": {
      const isBridge = event.piece === pieces.BLOCK && event.into === "water";
      const fate = isBridge ? "bridged the water" : `was lost in the ${event.into}`;
      return `the ${nameOf(event.piece)} ${fate} at ${cellName(event.cell)}`;
    }
  }
}

/** Of an object that a laser can stop at. */
function nameOf(piece: pieces.Piece): string {
  if (pieces.isAntiTank(piece)) return "anti-tank";
  if (pieces.isMirror(piece)) return "mirror";
  if (pieces.isRotaryMirror(piece)) return "rotary mirror";
  return piece === pieces.BRICKS ? "bricks" : piece === pieces.BLOCK ? "block" : "solid block";
}
