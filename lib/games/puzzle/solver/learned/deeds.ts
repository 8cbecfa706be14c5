/** What an action does, in a few kinds. */
import { BLOCK, BRICKS, isAntiTank, isMirror, isObject, WATER } from "../../rules/pieces.ts";
import type { Bitboard } from "../moves/bitboard.ts";
import type { Changes } from "../moves/changes.ts";

const DEED = {
  nothingSeen: 0,
  breaksIce: 1,
  breaksBricks: 2,
  turnsMirror: 3,
  wrecksAntiTank: 4,
  // Each of these three is followed by the same object sinking.
  movesBlock: 5,
  movesMirror: 7,
  movesAntiTank: 9,
} as const;
export const DEEDS = 11;

export type Deed = number;

export function deedOf({ from, to, count }: Changes, { pieces }: Bitboard): Deed {
  const object = pieces[from]!;
  if (count === 0) return DEED.nothingSeen;
  if (!isObject(object)) return DEED.breaksIce;
  if (object === BRICKS) return DEED.breaksBricks;
  const sinks = pieces[to] === WATER ? 1 : 0;
  if (object === BLOCK) return DEED.movesBlock + sinks;
  if (isMirror(object)) return DEED.movesMirror + sinks;
  if (!isAntiTank(object)) return DEED.turnsMirror;
  return from === to ? DEED.wrecksAntiTank : DEED.movesAntiTank + sinks;
}
