/** The colours of the board and of each value, in each palette. */
import {
  type BasicColor,
  type Color,
  color,
  type Look,
  type Style,
} from "../../../terminal/style.ts";
import { rankOf } from "../rules/moves.ts";

export const PALETTE_NAMES = ["heat", "paper", "ocean", "colorblind"] as const;
export type PaletteName = typeof PALETTE_NAMES[number];

interface TileColors {
  readonly fg: Color;
  readonly bg: Color;
}

export interface Palette {
  readonly board: Color;
  readonly slot: Color;
  /** From 2 up. The last stands for every larger value too. */
  readonly tiles: readonly TileColors[];
}

export const CARD = color(0x303030, "brightBlack");
export const LIGHT_INK = color(0xffffff, "brightWhite");
export const SOFT_INK = color(0xb2b2b2, "white");
export const GOLD = color(0xffd700, "brightYellow");

/** Among 16 colours there is room for one palette only: its ink and ground, darkest first. */
const BASIC_TILES: readonly (readonly [BasicColor, BasicColor])[] = [
  ["brightWhite", "blue"],
  ["brightWhite", "red"],
  ["brightWhite", "brightBlue"],
  ["brightWhite", "magenta"],
  ["black", "brightRed"],
  ["black", "brightMagenta"],
  ["black", "green"],
  ["black", "cyan"],
  ["black", "yellow"],
  ["black", "brightGreen"],
  ["black", "brightYellow"],
  ["black", "white"],
  ["black", "brightCyan"],
  ["black", "brightWhite"],
  ["blue", "brightWhite"],
  ["brightYellow", "blue"],
  ["brightYellow", "black"],
];

/** Up to 2048 and a little beyond, each value is lighter than the last; on paper, darker. */
export const PALETTES: Record<PaletteName, Palette> = {
  heat: paletteOf(0x262626, 0x3a3a3a, [
    "2c58a0 6a45c8 9c28c4 cc2f84 f04e4e ff7028 ff9410 ffab78 ffc400",
    "d0e860 ffee00 fff7ae ffffff a8ecff 4cc3ff 4cf0b0 000000",
  ]),
  paper: paletteOf(0xbbada0, 0xd0c6ba, [
    "fffaf2 fdeab8 fcd070 f9ad5c f68a55 f2644b d02f35 b01a62 80208f",
    "4a2aa0 142a78 06303c 1c1c1c 005f2f 006c7f 005fd7 5f0000",
  ]),
  ocean: paletteOf(0x14202e, 0x243447, [
    "2a4aa5 1464c8 008c94 0c9ad8 14b39a 4cc75a 62d0ee 72e6b4 b4ee58",
    "d2f5dc ffff8c ffffff ffd0e0 ff9ec4 ff8a5c c79bff 000000",
  ]),
  colorblind: paletteOf(0x1c1c1c, 0x303030, [
    "002888 782c00 1464e0 c86400 5c96f5 ffa010 8fbcff dcc08c c4dcff",
    "ffe640 fff890 ffffff a0a0a0 6c6c6c 5f005f 500000 000000",
  ]),
};

/** `ramp` has the ground of each value in hexadecimal, from 2 up. */
function paletteOf(board: number, slot: number, ramp: readonly string[]): Palette {
  const grounds = ramp.join(" ").split(" ").map((hex) => parseInt(hex, 16));
  return {
    board: color(board, "brightBlack"),
    slot: color(slot, "black"),
    tiles: BASIC_TILES.map(([ink, ground], index) => ({
      fg: color(inkOn(grounds[index]!), ink),
      bg: color(grounds[index]!, ground),
    })),
  };
}

/** Whichever stands out more, which makes a contrast of 4.5 on any ground. */
function inkOn(rgb: number): number {
  const light = luminance(rgb);
  return light > 0.3 ? 0x121212 : light > 0.179 ? 0x000000 : 0xffffff;
}

/** Relative luminance, as WCAG defines it. */
export function luminance(rgb: number): number {
  const [red, green, blue] = [16, 8, 0].map((shift) => (rgb >> shift & 0xff) / 255)
    .map((part) => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

export function colorsOf({ tiles }: Palette, value: number): TileColors {
  return tiles[Math.min(rankOf(value), tiles.length) - 1]!;
}

/** Among 16 colours, many terminals show bold black as grey. */
export function letteringOn(palette: Palette, value: number, { depth }: Look): Style {
  return { ...colorsOf(palette, value), bold: depth !== "16" };
}
