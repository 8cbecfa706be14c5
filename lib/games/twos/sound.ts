import type { Sound } from "../../sound/effects.ts";
import { isOver, largestTile, type Move, WINNING_TILE } from "./rules.ts";

/** Smaller tiles come too quickly to be worth a fanfare. */
const FIRST_MILESTONE = 128;

export function soundOf({ before, after }: Move): Sound {
  const largest = largestTile(after.board);
  const isNew = largest > largestTile(before.board);
  if (isNew && largest === WINNING_TILE) return "win";
  if (isOver(after.board)) return "lose";
  if (isNew && largest >= FIRST_MILESTONE) return "reward";
  return after.score > before.score ? "merge" : "slide";
}
