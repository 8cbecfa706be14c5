/** The colours of the board and of each value, in each palette. */
import {
  type BasicColor,
  type Color,
  color,
  type Look,
  type Style,
} from "../../../terminal/style.ts";
import { rankOf } from "../rules.ts";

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
// deno-fmt-ignore
const BASIC_TILES: readonly (readonly [BasicColor, BasicColor])[] = [
  ["brightWhite", "blue"], ["brightWhite", "red"], ["brightWhite", "brightBlue"],
  ["brightWhite", "magenta"], ["black", "brightRed"], ["black", "brightMagenta"],
  ["black", "green"], ["black", "cyan"], ["black", "yellow"], ["black", "brightGreen"],
  ["black", "brightYellow"], ["black", "white"], ["black", "brightCyan"], ["black", "brightWhite"],
  ["blue", "brightWhite"], ["brightYellow", "blue"], ["brightYellow", "black"],
];

/** Up to 2048 and a little beyond, each value is lighter than the last; on paper, darker. */
// deno-fmt-ignore
export const PALETTES: Record<PaletteName, Palette> = {
  heat: paletteOf(0x262626, 0x3a3a3a, [
    0x2c58a0, 0x6a45c8, 0x9c28c4, 0xcc2f84, 0xf04e4e, 0xff7028, 0xff9410, 0xffab78, 0xffc400,
    0xd0e860, 0xffee00, 0xfff7ae, 0xffffff, 0xa8ecff, 0x4cc3ff, 0x4cf0b0, 0x000000,
  ]),
  paper: paletteOf(0xbbada0, 0xd0c6ba, [
    0xfffaf2, 0xfdeab8, 0xfcd070, 0xf9ad5c, 0xf68a55, 0xf2644b, 0xd02f35, 0xb01a62, 0x80208f,
    0x4a2aa0, 0x142a78, 0x06303c, 0x1c1c1c, 0x005f2f, 0x006c7f, 0x005fd7, 0x5f0000,
  ]),
  ocean: paletteOf(0x14202e, 0x243447, [
    0x2a4aa5, 0x1464c8, 0x008c94, 0x0c9ad8, 0x14b39a, 0x4cc75a, 0x62d0ee, 0x72e6b4, 0xb4ee58,
    0xd2f5dc, 0xffff8c, 0xffffff, 0xffd0e0, 0xff9ec4, 0xff8a5c, 0xc79bff, 0x000000,
  ]),
  colorblind: paletteOf(0x1c1c1c, 0x303030, [
    0x002888, 0x782c00, 0x1464e0, 0xc86400, 0x5c96f5, 0xffa010, 0x8fbcff, 0xdcc08c, 0xc4dcff,
    0xffe640, 0xfff890, 0xffffff, 0xa0a0a0, 0x6c6c6c, 0x5f005f, 0x500000, 0x000000,
  ]),
};

function paletteOf(board: number, slot: number, grounds: readonly number[]): Palette {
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
