/** The sparks that fly from the flag at a win. */
import { BOARD_SIDE, type Cell, cellAt, pointOf } from "../rules/board.ts";

const RAYS = 12;
const BURST_GAP = 4;

/** Two bursts, the first that many cells from the flag, and the second between its rays. */
export function sparksAround(flag: Cell, distance: number): Cell[] {
  const centre = pointOf(flag);
  const sparks: Cell[] = [];
  for (let ray = 0; ray < 2 * RAYS; ray++) {
    const [angle, radius] = [ray * Math.PI / RAYS, distance - ray % 2 * BURST_GAP];
    const x = Math.round(centre.x + radius * Math.cos(angle));
    const y = Math.round(centre.y + radius * Math.sin(angle));
    const isOnBoard = Math.min(x, y) >= 0 && Math.max(x, y) < BOARD_SIDE;
    if (radius > 0 && isOnBoard) sparks.push(cellAt(x, y));
  }
  return sparks;
}
