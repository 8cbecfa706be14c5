/** Moving an object by one cell, whether a laser pushes it or it slides. */
import { type Cell, CELL_COUNT } from "./board.ts";
import { BLOCK, isTunnel, NOTHING, type Piece, WATER } from "./pieces.ts";
import type { Position } from "./position.ts";
import { arrive, BLACK_HOLE, BLOCKED, findExit } from "./tunnels.ts";

/** `to` is open, or is `from` itself for an object that sinks where it stands. */
export function moveObject(position: Position, from: Cell, to: Cell): void {
  const wasWaiting = position.isWaiting(from);
  const object = position.liftObject(from);
  if (isTunnel(position.terrainAt(from))) vacateTunnel(position, from, wasWaiting);
  if (isTunnel(position.terrainAt(to))) dropInTunnel(position, to, object);
  else drop(position, to, object);
}

/** A freed tunnel lets through the first object that waits for it, or else the waiting tank. */
function vacateTunnel(position: Position, freed: Cell, leaverWasWaiting: boolean): void {
  const tunnel = position.terrainAt(freed);
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (position.terrainAt(cell) !== tunnel || !position.isWaiting(cell)) continue;
    position.setObject(freed, position.liftObject(cell));
    // The original keeps the mark in the cell, so the newcomer inherits it.
    if (leaverWasWaiting) position.markWaiting(freed);
    position.events?.push({ kind: "tunnelled", traveller: "object", from: cell, to: freed });
    return;
  }
  if (position.tankWaiting && position.pieceAt(position.tank) === tunnel) {
    position.tankWaiting = false;
    arrive(position);
  }
}

function dropInTunnel(position: Position, entrance: Cell, object: Piece): void {
  const exit = findExit(position, entrance);
  if (exit === BLOCKED) {
    position.setObject(entrance, object);
    position.markWaiting(entrance);
  } else if (exit === BLACK_HOLE) {
    position.setObject(entrance, object);
    lose(position, entrance, "black hole");
  } else {
    position.setObject(exit, object);
    position.events?.push({ kind: "tunnelled", traveller: "object", from: entrance, to: exit });
  }
}

/** An object covers anything but water: even a flag, even the tank. */
function drop(position: Position, cell: Cell, object: Piece): void {
  position.exitBlocked = false;
  position.setObject(cell, object);
  if (position.terrainAt(cell) !== WATER) return;
  if (object === BLOCK) position.makeBridge(cell);
  lose(position, cell, "water");
}

function lose(position: Position, cell: Cell, into: "water" | "black hole"): void {
  position.events?.push({ kind: "sank", into, cell, piece: position.objectAt(cell) });
  position.setObject(cell, NOTHING);
}
