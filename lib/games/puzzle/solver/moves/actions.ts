/** An action is what the searches branch on: drive to a cell, face one way, and press one key. */
import type { Cell, Heading } from "../../rules/board.ts";
import type { Key } from "../../rules/keys.ts";
import type { Position } from "../../rules/position.ts";
import type { Score } from "../../rules/score.ts";

export type Action = number;
export const ACTION_BITS = 13;
export const ACTION_COUNT = 1 << ACTION_BITS;

/** Moves and shots in one number, so that the smaller cost is the better score. */
export type Cost = number;
export const SHOT: Cost = 1;
export const MOVE: Cost = 1 << 14;
export const NO_BOUND: Cost = 0x7fff_ffff;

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

export function costOf({ moves, shots }: Score): Cost {
  return moves * MOVE + shots * SHOT;
}

/** Half of a 64-bit hash of a layout: all that matters at rest but the tank's cell. */
export function layoutHash(position: Position, half: 0 | 1): number {
  return position.boardHash(half) ^ (position.tankWaiting ? 1 : 0) ^ (position.exitBlocked ? 2 : 0);
}

/** Whether the key that led from `before` to `after` did more than move or turn the tank. */
export function touchedLayout(before: Position, after: Position): boolean {
  return after.boardChanged || after.tankWaiting !== before.tankWaiting ||
    after.exitBlocked !== before.exitBlocked;
}
