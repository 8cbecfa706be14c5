/** The letters and signs that stand for things where there is no room, or no way, to draw them. */
import type { Direction } from "../../../core/grid.ts";
import { ENEMY_LETTERS } from "../rules/notation.ts";
import type { TankKind, TileBeam } from "./tile.ts";

export const TANK_LETTERS: Record<TankKind, string> = {
  player: "@",
  rival: "&",
  ...ENEMY_LETTERS,
  scout: "@",
  bull: "@",
  prism: "@",
};

/** Where a tank faces. */
export const POINTERS: Record<Direction, string> = { up: "▲", right: "►", down: "▼", left: "◄" };

/** Where a tank is about to turn or drive. */
export const ARROWS: Record<Direction, string> = { up: "↑", right: "→", down: "↓", left: "←" };

export const DANGER_MARKS = { now: "×", next: "!" };

/** The upper row and the lower of a cell that is four columns wide. */
export type Shape = readonly [string, string];

/** Which of three shapes shows a beam: across, up and down, or both. */
export function axisOf({ arms }: TileBeam): 0 | 1 | 2 {
  if (!arms.includes("up") && !arms.includes("down")) return 0;
  return arms.includes("left") || arms.includes("right") ? 2 : 1;
}
