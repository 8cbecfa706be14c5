/**
 * How each value looks. Every colour is one of the 256 that terminals number: so the board
 * looks the same with and without true colour.
 */
import { type Color, color, type ColorDepth, type Style } from "../../../terminal/style.ts";

interface TileColors {
  readonly fg: Color;
  readonly bg: Color;
}

export const BOARD = color(0x303030, "brightBlack");
export const SLOT = color(0x444444, "black");
export const LIGHT_INK = color(0xffffff, "brightWhite");
export const SOFT_INK = color(0xb2b2b2, "white");
export const GOLD = color(0xffd700, "brightYellow");
const DARK_INK = color(0x262626, "black");

/** From 2 up: pale, warm, then round the colour wheel to gold for 2048, and deep beyond it. */
const TILES: readonly TileColors[] = [
  { fg: DARK_INK, bg: color(0xeeeeee, "white") },
  { fg: DARK_INK, bg: color(0xd7d7af, "yellow") },
  { fg: DARK_INK, bg: color(0xffaf5f, "cyan") },
  { fg: LIGHT_INK, bg: color(0xff5f00, "red") },
  { fg: LIGHT_INK, bg: color(0xd7005f, "magenta") },
  { fg: DARK_INK, bg: color(0xff87d7, "green") },
  { fg: LIGHT_INK, bg: color(0x875fd7, "blue") },
  { fg: LIGHT_INK, bg: color(0x0087ff, "brightRed") },
  { fg: DARK_INK, bg: color(0x5fd7ff, "brightCyan") },
  { fg: DARK_INK, bg: color(0x00af87, "brightMagenta") },
  { fg: DARK_INK, bg: GOLD },
  { fg: DARK_INK, bg: color(0x87d700, "brightGreen") },
  { fg: LIGHT_INK, bg: color(0x008700, "brightBlue") },
  { fg: color(0xffffff, "red"), bg: color(0x870000, "brightWhite") },
  { fg: GOLD, bg: color(0x0000af, "blue") },
  { fg: GOLD, bg: color(0x5f005f, "magenta") },
  { fg: GOLD, bg: color(0x000000, "black") },
];

export function colorsOf(value: number): TileColors {
  return TILES[Math.min(indexOf(value), TILES.length - 1)]!;
}

/** Among 16 colours, many terminals show bold black as grey. */
export function letteringOn(value: number, depth: ColorDepth): Style {
  return { ...colorsOf(value), bold: depth !== "16" };
}

/** Without colour, values differ by their frame and by how much of the tile is inverted. */
interface TileFrame {
  /** The top, middle and bottom rows, each as its left, inner and right character. */
  readonly rows: readonly string[];
  readonly inverted: "none" | "inside" | "all";
}

const FRAMES = [
  "┌╌┐ ╎.╎ └╌┘",
  "╭─╮ │.│ ╰─╯",
  "┏━┓ ┃.┃ ┗━┛",
  "╔═╗ ║.║ ╚═╝",
  "░░░ ░.░ ░░░",
  "▛▀▜ ▌.▐ ▙▄▟",
];
const ASCII_FRAMES = [
  "... :.: :.:",
  "+-+ |.| +-+",
  "/~\\ (.) \\~/",
  "+=+ [.] +=+",
  "*** *.* ***",
  "### #.# ###",
];

export function frameOf(value: number, ascii: boolean): TileFrame {
  const index = indexOf(value);
  return {
    rows: (ascii ? ASCII_FRAMES : FRAMES)[index % FRAMES.length]!.split(" "),
    inverted: index < FRAMES.length ? "none" : index < 2 * FRAMES.length ? "inside" : "all",
  };
}

function indexOf(value: number): number {
  return Math.round(Math.log2(value)) - 1;
}
