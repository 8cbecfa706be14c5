/** An action is what the searches branch on: drive to a cell, face one way, and press one key. */
import type { Cell, Heading } from "../rules/board.ts";
import { pressKey } from "../rules/engine.ts";
import type { Key } from "../rules/keys.ts";
import type { Position } from "../rules/position.ts";

/** Packed into 13 bits. */
export type Action = number;

/** Moves and shots in one number, so that the smaller cost is the better score. */
export type Cost = number;
export const SHOT: Cost = 1;
export const MOVE: Cost = 1 << 14;
export const NO_BOUND: Cost = 0x7fff_ffff;

/** Actions that win. */
export interface Plan {
  readonly actions: readonly Action[];
  readonly cost: Cost;
}

export function makeAction(cell: Cell, facing: Heading, key: Key): Action {
  return (cell << 5) | (facing << 3) | key;
}

export function cellOf(action: Action): Cell {
  return action >> 5;
}

export function facingOf(action: Action): Heading {
  return ((action >> 3) & 3) as Heading;
}

export function keyOf(action: Action): Key {
  return (action & 7) as Key;
}

/** Skips the drive, which changes nothing else. Gives the cost of the last key alone. */
export function perform(position: Position, action: Action): Cost {
  position.tank = cellOf(action);
  position.facing = facingOf(action);
  position.moves = position.shots = 0;
  pressKey(position, keyOf(action));
  return position.moves * MOVE + position.shots * SHOT;
}

/** Half of a 64-bit hash of a layout: all that matters in a position at rest but the tank's cell. */
export function layoutHash(position: Position, half: 0 | 1): number {
  return position.boardHash(half) ^ (position.tankWaiting ? 1 : 0) ^ (position.exitBlocked ? 2 : 0);
}
