/** What a win looks like: rings that spread from the flag, and the stars that it earned. */
import { writeCentered } from "../../../shell/drawing.ts";
import { MUTED } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import { color } from "../../../terminal/style.ts";
import type { BoardPicture } from "../art/board_view.ts";
import { MOST_STARS } from "../progress/standing.ts";
import { type Cell, CELL_COUNT, pointOf } from "../rules/board.ts";

export const STAR_ROWS = 3;

const GOLD = color(0xe0a010, "yellow");
const STAR = ["  ▄█▄  ", "▀█████▀", "▄█▀ ▀█▄"];
const NO_STAR = ["", "   ☆", ""];
const RING_GAP = 4;

/** Two rings, the outer of that radius. */
export function ringsAround(flag: Cell, radius: number): BoardPicture["highlights"] {
  const centre = pointOf(flag);
  const cells = Array.from({ length: CELL_COUNT }, (_, cell) => cell).filter((cell) => {
    const { x, y } = pointOf(cell);
    const distance = Math.round(Math.hypot(x - centre.x, y - centre.y));
    return distance > 0 && (distance === radius || distance === radius - RING_GAP);
  });
  return new Map(cells.map((cell) => [cell, "cursor"]));
}

/** Large if they may be, and returns the row after them. Those not earned differ in shape. */
export function drawStars(screen: Screen, y: number, stars: number, isLarge: boolean): number {
  if (!isLarge || screen.look.ascii) {
    const row = Array.from({ length: MOST_STARS }, (_, index) => index < stars ? "★" : "·");
    writeCentered(screen, y, row.join(" "), { fg: GOLD, bold: true });
    return y + 1;
  }
  const pitch = STAR[0]!.length + 2;
  const left = (screen.width - MOST_STARS * pitch + 2) >> 1;
  for (let index = 0; index < MOST_STARS; index++) {
    const [shape, style] = index < stars ? [STAR, { fg: GOLD }] : [NO_STAR, MUTED];
    shape.forEach((row, down) => screen.write(left + index * pitch, y + down, row, style));
  }
  return y + STAR_ROWS;
}
