/** What a win looks like: sparks that fly from the flag, and the stars that it earned. */
import { writeCentered } from "../../../shell/drawing.ts";
import { MUTED } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { color } from "../../../terminal/style.ts";
import { MOST_STARS } from "../progress/standing.ts";
import { BOARD_SIDE, type Cell, cellAt, pointOf } from "../rules/board.ts";

export const STAR_ROWS = 4;

const GOLD = color(0xe0a010, "yellow");
// deno-fmt-ignore
const STAR = [
  "    ▄    ",
  "▄▄▄███▄▄▄",
  " ▀█████▀ ",
  " ▄█▀ ▀█▄ ",
];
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

/** Large if they may be, and returns the row after them. */
export function drawStars(screen: Screen, y: number, stars: number, isLarge: boolean): number {
  if (!isLarge || screen.look.ascii || screen.look.depth === "none") {
    const row = Array.from({ length: MOST_STARS }, (_, index) => index < stars ? "★" : "·");
    writeCentered(screen, y, row.join(" "), { fg: GOLD, bold: true });
    return y + 1;
  }
  const pitch = STAR[0]!.length + 2;
  const left = (screen.width - MOST_STARS * pitch + 2) >> 1;
  for (let index = 0; index < MOST_STARS; index++) {
    const style = index < stars ? { fg: GOLD } : MUTED;
    STAR.forEach((row, down) => screen.write(left + index * pitch, y + down, row, style));
  }
  return y + STAR_ROWS;
}
