/** Which shots are worth handing to the engine. Leaving out the others loses no best solution. */
import { type Cell, type Heading, nextCell, OFF_BOARD, opposite } from "../rules/board.ts";
import {
  ANTI_TANK,
  BRICKS,
  CRYSTAL,
  GROUND,
  isRotaryMirror,
  isTunnel,
  NOTHING,
  reflection,
  SOLID,
} from "../rules/pieces.ts";
import type { Position } from "../rules/position.ts";
import type { Driving } from "./driving.ts";

/** `driving` has surveyed the position, and reached `cell`. */
export function isWorthFiring(
  position: Position,
  driving: Driving,
  cell: Cell,
  facing: Heading,
): boolean {
  const first = position.obstacleFrom(cell, facing);
  let target = first;
  let heading = facing;
  let reflected = false;
  for (;;) {
    const object = position.objectAt(target);
    if (object === SOLID) return false;
    const leaving = object === CRYSTAL ? heading : reflection(object, heading);
    if (leaving === undefined) break;
    reflected ||= leaving !== heading;
    heading = leaving;
    target = position.obstacleFrom(target, heading);
    // Back on its first leg, so the beam has passed through the tank.
    if (target === first && heading === facing) return false;
  }
  const object = position.objectAt(target);
  const staysPut = object === BRICKS || isRotaryMirror(object) ||
    object === ANTI_TANK + opposite(heading);
  const beyond = staysPut ? OFF_BOARD : nextCell(target, heading);
  if (!staysPut && position.objectAt(beyond) !== NOTHING) return false;
  if (reflected || (!staysPut && hasFarEffects(position, target, beyond))) return true;
  return !hasNearerTwin(position, driving, cell, facing);
}

function hasFarEffects(position: Position, from: Cell, to: Cell): boolean {
  return position.isIcy(to) || isTunnel(position.terrainAt(to)) ||
    isTunnel(position.terrainAt(from));
}

/** Whether the tank could as well fire one move earlier, on the same line, and then drive here. */
function hasNearerTwin(position: Position, driving: Driving, cell: Cell, facing: Heading): boolean {
  const nearer = driving.distance[cell]! - 1;
  if (nearer < 0 || position.pieceAt(cell) !== GROUND) return false;
  const ahead = nextCell(cell, facing);
  const behind = nextCell(cell, opposite(facing));
  return (driving.distance[ahead] === nearer && position.pieceAt(ahead) === GROUND) ||
    (driving.distance[behind] === nearer && position.pieceAt(behind) === GROUND);
}
