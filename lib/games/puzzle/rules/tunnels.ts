/** Finding a tunnel's exit, and what a tunnel does to the tank. */
import { type Cell, CELL_COUNT } from "./board.ts";
import { isTunnel } from "./pieces.ts";
import type { Position } from "./position.ts";

export const BLOCKED = -1;
export const BLACK_HOLE = -2;

/**
 * The first other uncovered tunnel of the colour, else `BLOCKED` or `BLACK_HOLE`. Like the
 * original, it leaves its answer behind in `exitBlocked`.
 */
export function findExit(position: Position, entrance: Cell): Cell {
  const tunnel = position.terrainAt(entrance);
  let blocked = false;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (position.terrainAt(cell) !== tunnel || cell === entrance) continue;
    if (position.isOpen(cell)) {
      position.exitBlocked = false;
      return cell;
    }
    // An object that is itself waiting hides its tunnel altogether.
    if (!position.isWaiting(cell)) blocked = true;
  }
  position.exitBlocked = blocked;
  return blocked ? BLOCKED : BLACK_HOLE;
}

/** What follows whenever the tank comes to a cell. */
export function arrive(position: Position): void {
  if (isTunnel(position.pieceAt(position.tank))) enterTunnel(position);
  // Tunnel or not: a blocked exit that an object met earlier makes the tank wait too.
  if (position.exitBlocked) position.tankWaiting = true;
}

function enterTunnel(position: Position): void {
  const from = position.tank;
  const exit = findExit(position, from);
  if (exit === BLACK_HOLE) {
    position.die("black hole");
  } else if (exit !== BLOCKED) {
    position.tank = exit;
    position.events?.push({ kind: "tunnelled", traveller: "tank", from, to: exit });
  }
}
