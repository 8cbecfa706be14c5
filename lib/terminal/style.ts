/** Colours and styles, and the escape codes that select them at each colour depth. */
import * as paints from "@std/fmt/colors";
import type { Size } from "../core/grid.ts";
import { type Protocol, recognize } from "./known_terminals.ts";

export const COLOR_DEPTHS = ["true", "256", "16", "none"] as const;
export type ColorDepth = typeof COLOR_DEPTHS[number];

/** How a terminal shows pixels. */
export interface Graphics {
  readonly protocol: Protocol;
  /** Of one character, in pixels. */
  readonly cell: Size;
  /** The most that one sixel image may have. */
  readonly colors: number;
  /** The mouse can be reported to the pixel. */
  readonly hasPixelMouse: boolean;
  /** It was found to draw every sixel at the top left. */
  readonly isPinned?: boolean;
}

/** What a terminal can show. */
export interface Look {
  readonly depth: ColorDepth;
  readonly ascii: boolean;
  /** Chinese, Japanese and Korean are shown in spite of `ascii`. */
  readonly keepsWide?: boolean;
  /** Boards are shown in true pixels. */
  readonly graphics?: Graphics;
  /** What the player has chosen for boards in pixels, by the setting that names it. */
  readonly artwork?: Readonly<Record<string, unknown>>;
  /** Counts up while art moves by itself, as water does. */
  readonly beat?: number;
}

const BASIC_PAINTS = {
  black: { fg: paints.black, bg: paints.bgBlack },
  red: { fg: paints.red, bg: paints.bgRed },
  green: { fg: paints.green, bg: paints.bgGreen },
  yellow: { fg: paints.yellow, bg: paints.bgYellow },
  blue: { fg: paints.blue, bg: paints.bgBlue },
  magenta: { fg: paints.magenta, bg: paints.bgMagenta },
  cyan: { fg: paints.cyan, bg: paints.bgCyan },
  white: { fg: paints.white, bg: paints.bgWhite },
  brightBlack: { fg: paints.brightBlack, bg: paints.bgBrightBlack },
  brightRed: { fg: paints.brightRed, bg: paints.bgBrightRed },
  brightGreen: { fg: paints.brightGreen, bg: paints.bgBrightGreen },
  brightYellow: { fg: paints.brightYellow, bg: paints.bgBrightYellow },
  brightBlue: { fg: paints.brightBlue, bg: paints.bgBrightBlue },
  brightMagenta: { fg: paints.brightMagenta, bg: paints.bgBrightMagenta },
  brightCyan: { fg: paints.brightCyan, bg: paints.bgBrightCyan },
  brightWhite: { fg: paints.brightWhite, bg: paints.bgBrightWhite },
};
export type BasicColor = keyof typeof BASIC_PAINTS;
const BASIC_COLORS = Object.keys(BASIC_PAINTS) as BasicColor[];

/** Made by `color`. A bare RGB number is none, since it has no stand-in among 16. */
export type Color = number & { readonly hasStandIn: true };

/** The terminal's own foreground or background. */
export const DEFAULT_COLOR = 0 as Color;

/** A colour, with its stand-in among 16: the nearest one is seldom the right one. */
export function color(rgb: number, basic: BasicColor): Color {
  return ((BASIC_COLORS.indexOf(basic) + 1) << 24 | rgb) as Color;
}

export interface Style {
  readonly fg?: Color;
  readonly bg?: Color;
  readonly bold?: boolean;
  /** Swaps the colours. It works without colour too, so it suits cursors and selections. */
  readonly inverse?: boolean;
  readonly underline?: boolean;
}

export type Layer = "fg" | "bg";

const DEFAULT_CODES: Record<Layer, string> = { fg: "39", bg: "49" };

/** The parameters of the SGR sequence that selects a colour, such as `38;5;208`. */
export function colorCode(value: Color, layer: Layer, depth: ColorDepth): string {
  if (value === DEFAULT_COLOR || depth === "none") return DEFAULT_CODES[layer];
  // The library wraps text in a pair of sequences. Frames need only the opening one.
  const painted = paint(value, layer, depth);
  return painted.slice(2, painted.indexOf("m")) || DEFAULT_CODES[layer];
}

function paint(value: Color, layer: Layer, depth: ColorDepth): string {
  const rgb = value & 0xffffff;
  if (depth === "true") return (layer === "fg" ? paints.rgb24 : paints.bgRgb24)("", rgb);
  if (depth === "256") return (layer === "fg" ? paints.rgb8 : paints.bgRgb8)("", nearestOf256(rgb));
  return BASIC_PAINTS[BASIC_COLORS[(value >> 24) - 1]!][layer]("");
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The closer of the nearest colour in the 6 x 6 x 6 cube and the nearest of the 24 greys. */
export function nearestOf256(rgb: number): number {
  const channels = [rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff];
  const steps = channels.map((v) => v < 48 ? 0 : v < 115 ? 1 : Math.floor((v - 35) / 40));
  const mean = (channels[0]! + channels[1]! + channels[2]!) / 3;
  const grey = Math.max(0, Math.min(23, Math.round((mean - 8) / 10)));
  const cubeError = Math.hypot(...channels.map((v, i) => v - CUBE_LEVELS[steps[i]!]!));
  const greyError = Math.hypot(...channels.map((v) => v - (8 + 10 * grey)));
  return greyError < cubeError ? 232 + grey : 16 + 36 * steps[0]! + 6 * steps[1]! + steps[2]!;
}

/** Judges by the usual environment variables, read through `variable`. */
export function detectDepth(
  variable: (name: string) => string | undefined,
  os: string,
): ColorDepth {
  const term = variable("TERM") ?? "";
  if (variable("NO_COLOR") || term === "dumb" || /^vt\d+$/.test(term)) return "none";
  const isTrue = /^(truecolor|24bit)$/i.test(variable("COLORTERM") ?? "");
  if (recognize({ attributes: [], variable })?.quirks?.includes("no true colour")) {
    return isTrue || term.includes("256") ? "256" : "16";
  }
  if (isTrue) return "true";
  if (variable("WT_SESSION") || term.endsWith("-direct")) return "true";
  // Every console of Windows 10 and later has true colour, and sets no variable to say so.
  if (os === "windows" && term === "") return "true";
  return /256|kitty|alacritty|ghostty|wezterm|foot/.test(term) ? "256" : "16";
}
