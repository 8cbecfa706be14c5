import { type Color, color } from "../../../terminal/style.ts";
import type { Shooter } from "../rules/events.ts";
import type { Highlight } from "./tile.ts";

export const TUNNEL_HUES: readonly Color[] = [
  color(0xff5f5f, "brightRed"),
  color(0x00af5f, "green"),
  color(0x5f87ff, "brightBlue"),
  color(0x2fd7d7, "cyan"),
  color(0xffd75f, "brightYellow"),
  color(0xff6fd7, "brightMagenta"),
  color(0xeeeeee, "brightWhite"),
  color(0xaf9f87, "white"),
];

export const LASER_HUES: Readonly<Record<Shooter, Color>> = {
  "tank": color(0x3cff6e, "brightGreen"),
  "anti-tank": color(0xff2c2c, "brightRed"),
};

export const HIGHLIGHT_HUES: Readonly<Record<Highlight, Color>> = {
  cursor: color(0xffee58, "brightYellow"),
  selection: color(0x87afff, "brightBlue"),
  alert: color(0xff2c2c, "brightRed"),
};
