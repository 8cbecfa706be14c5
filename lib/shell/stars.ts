/** The stars that a win earns, out of three. */
import type { Screen } from "../terminal/screen.ts";
import { color, type Look, type Style } from "../terminal/style.ts";
import { MUTED } from "./theme.ts";

export const STAR: Style = { fg: color(0xdb9b00, "yellow"), bold: true };
export const BIG_STAR_ROWS = 3;

const PLACES = 3;
const BIG_STAR = ["  ▟▙", "▀████▀", " ▟▀▀▙"];
const BIG_ASCII_STAR = ["__/\\__", "\\    /", "/_/\\_\\"];
const NO_STAR = ["", "  ··", ""];
const WIDTH = 6;
const PITCH = 8;

export function starsText(count: number, { ascii }: Look): string {
  return "★".repeat(count).padEnd(PLACES, ascii ? "." : "☆");
}

/** Centred. One that is not earned is grey, or left out where there is no grey. */
export function drawBigStars(screen: Screen, y: number, count: number): void {
  const star = screen.look.ascii ? BIG_ASCII_STAR : BIG_STAR;
  const unearned = screen.look.depth === "none" ? NO_STAR : star;
  const left = (screen.width - (PLACES - 1) * PITCH - WIDTH) >> 1;
  for (let place = 0; place < PLACES; place++) {
    const [rows, style] = place < count ? [star, STAR] : [unearned, MUTED];
    rows.forEach((row, index) => screen.write(left + place * PITCH, y + index, row, style));
  }
}
