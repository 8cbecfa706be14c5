/** Driving, sliding and being carried. */
import { type Cell, type Heading, nextCell } from "./board.ts";
import { antiTanksLook, conveyorCanCarry } from "./laser.ts";
import { moveObject } from "./objects.ts";
import { FLAG, headingOf, THIN_ICE, WATER } from "./pieces.ts";
import type { Position } from "./position.ts";
import { arrive } from "./tunnels.ts";

/** A direction key turns the tank, or drives it if it faces that way already. */
export function steer(position: Position, heading: Heading): void {
  if (position.facing !== heading) {
    position.facing = heading;
    return;
  }
  const destination = nextCell(position.tank, heading);
  if (!position.isOpen(destination)) return;
  position.moves++;
  position.tankWaiting = false;
  enter(position, destination, heading);
}

/** The newest moves first, so an object can stop against one that is about to get out of its way. */
export function slideObjects(position: Position): void {
  for (let entry = position.sliderCount - 1; entry >= 0 && !position.isOver; entry--) {
    slideObject(position, entry);
    antiTanksLook(position);
  }
}

function slideObject(position: Position, entry: number): void {
  const cell = position.sliderCell(entry);
  const heading = position.sliderHeading(entry);
  const destination = nextCell(cell, heading);
  if (position.terrainAt(cell) === THIN_ICE) position.setTerrain(cell, WATER);

  // The tank stops a sliding object, though not a pushed one.
  const moves = position.isOpen(destination) && destination !== position.tank;
  if (moves && position.isIcy(destination)) position.setSlider(entry, destination, heading);
  else position.removeSlider(entry);

  if (moves) moveObject(position, cell, destination);
  else if (position.terrainAt(cell) === WATER) moveObject(position, cell, cell);
}

export function slideTank(position: Position): void {
  const heading = position.slideHeading;
  if (position.pieceAt(position.tank) === THIN_ICE) position.setTerrain(position.tank, WATER);
  position.endSlide();
  if (position.isOpen(nextCell(position.tank, heading))) carry(position, heading);
}

/** The terrain under the tank acts, unless an object covers it. */
export function applyTerrain(position: Position): void {
  position.carried = false;
  const piece = position.pieceAt(position.tank);
  if (piece === FLAG) {
    position.end("won");
  } else if (piece === WATER) {
    position.die("water");
  } else if (conveyorCanCarry(position)) {
    carry(position, headingOf(piece));
    position.carried = true;
  }
}

/** Unlike driving, this counts no move and leaves a waiting tank waiting. */
function carry(position: Position, heading: Heading): void {
  enter(position, nextCell(position.tank, heading), heading);
  antiTanksLook(position);
}

function enter(position: Position, cell: Cell, heading: Heading): void {
  if (position.isIcy(cell)) position.startSlide(heading);
  position.tank = cell;
  arrive(position);
}
