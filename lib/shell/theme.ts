/** Styles that every screen shares. Each is readable on both dark and light backgrounds. */
import { color, type Style } from "../terminal/style.ts";

export const BLUE = color(0x3584e4, "brightBlue");
export const GREEN = color(0x1f9d55, "green");
export const RED = color(0xe5484d, "red");
export const AMBER = color(0xc47f0a, "magenta"); // The basic yellow vanishes on white.
export const VIOLET = color(0xa463d8, "magenta");
export const GREY = color(0x858585, "brightBlack");

export const TITLE: Style = { bold: true };
export const MUTED: Style = { fg: GREY };
export const KEY: Style = { fg: BLUE, bold: true };
export const GOOD: Style = { fg: GREEN, bold: true };
export const BAD: Style = { fg: RED, bold: true };
export const WARNING: Style = { fg: AMBER, bold: true };
export const SELECTED: Style = { inverse: true, bold: true };
