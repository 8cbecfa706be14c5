import { MUTED } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { color, type Look, type Style } from "../../../../terminal/style.ts";

export const STAR: Style = { fg: color(0xdb9b00, "yellow"), bold: true };

const BIG_STAR = ["  ▗█▖  ", "▀█████▀", " ▐█▀█▌ "];
const BIG_ASCII_STAR = [" __/\\__", " \\    /", " /_/\\_\\"];
const NO_STAR = ["", "   ·", ""];

/** Out of three. */
export function starsText(count: number, { ascii }: Look): string {
  return "★".repeat(count).padEnd(3, ascii ? "." : "☆");
}

/** Three places, 23 columns by three rows. */
export function drawBigStars(screen: Screen, y: number, count: number): void {
  const star = screen.look.ascii ? BIG_ASCII_STAR : BIG_STAR;
  for (let place = 0; place < 3; place++) {
    const [rows, style] = place < count ? [star, STAR] : [NO_STAR, MUTED];
    rows.forEach((row, index) => screen.write(place * 8, y + index, row, style));
  }
}
