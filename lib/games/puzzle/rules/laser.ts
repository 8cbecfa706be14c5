/** The one laser that the tank and the anti-tanks share, and when the anti-tanks fire it. */
import {
  type Cell,
  DOWN,
  type Heading,
  LEFT,
  nextCell,
  OFF_BOARD,
  opposite,
  RIGHT,
  UP,
} from "./board.ts";
import type { HitEffect, Shooter } from "./events.ts";
import { moveObject } from "./objects.ts";
import {
  ANTI_TANK,
  BLOCK,
  BRICKS,
  CRYSTAL,
  faceOf,
  headingOf,
  isAntiTank,
  isConveyor,
  isMirror,
  isRotaryMirror,
  NOTHING,
  type Piece,
  reflection,
  ROTARY_MIRROR,
} from "./pieces.ts";
import type { Position } from "./position.ts";
import { MAX_SLIDERS } from "./registers.ts";

/** A laser can pass a mirror in two ways, so more steps than this in one tick go in a circle. */
const MAX_STEPS_AT_ONCE = 2 * MAX_SLIDERS + 1;

/** A new laser takes its first step at once. */
export function fire(position: Position, shooter: Shooter, cell: Cell, heading: Heading): void {
  position.startLaser(shooter, cell, heading);
  position.events?.push({ kind: "fired", shooter, cell, heading });
  stepLaser(position);
}

/** One step, and another at once for each sliding mirror that turns the laser. */
export function stepLaser(position: Position): void {
  for (let step = 0; step < MAX_STEPS_AT_ONCE; step++) {
    const turned = enterNextCell(position);
    if (!turned || position.findSlider(position.laserCell) < 0) return;
  }
  position.end("endless");
}

/** Whether a mirror turned the laser. */
function enterNextCell(position: Position): boolean {
  const heading = position.laserHeading;
  const cell = nextCell(position.laserCell, heading);
  if (cell === position.tank) {
    position.die(position.shooter === "tank" ? "own laser" : "anti-tank");
    return false;
  }
  const object = position.objectAt(cell);
  const leaving = object === NOTHING || object === CRYSTAL ? heading : reflection(object, heading);
  if (leaving === undefined) {
    if (cell !== OFF_BOARD) hit(position, cell, heading);
    endLaser(position);
    return false;
  }
  position.moveLaser(cell, leaving);
  position.events?.push({ kind: "beam", shooter: position.shooter, cell, heading, leaving });
  return leaving !== heading;
}

function hit(position: Position, cell: Cell, heading: Heading): void {
  const piece = position.objectAt(cell);
  const effect = effectOfHit(position, cell, heading);
  position.events?.push({ kind: "hit", shooter: position.shooter, cell, piece, effect });
  // Every hit stops a sliding object, except that a fresh wreck slides on.
  if (effect === "wrecked") return position.makeWreck(cell);
  const entry = position.findSlider(cell);
  if (entry >= 0) position.removeSlider(entry);

  if (effect === "pushed") push(position, cell, heading);
  else if (effect === "destroyed") position.setObject(cell, NOTHING);
  else if (effect === "turned") position.setObject(cell, ROTARY_MIRROR + (faceOf(piece) + 1) % 4);
}

/** What a laser going `heading` does to an object that stops it. */
function effectOfHit(position: Position, cell: Cell, heading: Heading): HitEffect {
  const piece = position.objectAt(cell);
  if (aimsBackAlong(piece, heading)) return "wrecked";
  if (piece === BRICKS) return "destroyed";
  if (isRotaryMirror(piece)) return "turned";
  const movable = piece === BLOCK || isAntiTank(piece) || isMirror(piece);
  return movable && position.isOpen(nextCell(cell, heading)) ? "pushed" : "none";
}

function push(position: Position, cell: Cell, heading: Heading): void {
  const destination = nextCell(cell, heading);
  const icy = position.isIcy(destination);
  moveObject(position, cell, destination);
  if (icy) position.addSlider(destination, heading);
}

function endLaser(position: Position): void {
  position.removeLaser();
  antiTanksLook(position);
  // The shot may have cleared the way for a conveyor, which must get its turn before a key does.
  if (conveyorCanCarry(position)) position.carried = true;
}

/** Whether the tank is on an uncovered conveyor whose next cell is open. */
export function conveyorCanCarry(position: Position): boolean {
  const piece = position.pieceAt(position.tank);
  return isConveyor(piece) && position.isOpen(nextCell(position.tank, headingOf(piece)));
}

/** The first anti-tank that has the tank in its sights fires, if the laser is free. */
export function antiTanksLook(position: Position): void {
  if (position.hasLaser || position.isOver || !position.isOpen(position.tank)) return;
  if (drawsFire(position, RIGHT) || drawsFire(position, LEFT)) return;
  if (!drawsFire(position, DOWN)) drawsFire(position, UP);
}

/** Scans over open cells only: anti-tanks do not see through crystals or mirrors. */
function drawsFire(position: Position, scan: Heading): boolean {
  const cell = position.obstacleFrom(position.tank, scan);
  if (!aimsBackAlong(position.objectAt(cell), scan)) return false;
  fire(position, "anti-tank", cell, opposite(scan));
  return true;
}

/** Whether something that goes `heading` meets the muzzle of an anti-tank in `piece`. */
function aimsBackAlong(piece: Piece, heading: Heading): boolean {
  return piece === ANTI_TANK + opposite(heading);
}
