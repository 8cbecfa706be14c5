/** The scan paints its own space, so it looks alike on a dark terminal and a light one. */
import { blend, PALETTE as P } from "../../../board/palette.ts";
import { type Color, color } from "../../../terminal/style.ts";
import type { Occupant } from "../rules/model.ts";
import type { StrokeKind, Tile } from "./tile.ts";

const SPACE = [color(0x0a0d18, "black"), color(0x151a2a, "black")];
const GLOW = color(0xb01c30, "black");
const HEAT = { 1: 0.17, 2: 0.28, 3: 0.42 };

export const HUES: Record<Occupant, Color> = {
  ship: color(0x5fe0f0, "brightCyan"),
  klingon: color(0xff5a52, "brightRed"),
  commander: color(0xff6ad5, "brightMagenta"),
  rammer: color(0xff9a30, "brightRed"),
  sniper: color(0x8fe060, "brightGreen"),
  ghost: color(0xb4b8ff, "brightWhite"),
  cloaked: color(0xb4b8ff, "brightWhite"),
  base: color(0xb98cf5, "brightMagenta"),
  star: P.gold,
};

export const STROKE_HUES: Record<StrokeKind, Color> = {
  phaser: HUES.ship,
  torpedo: P.gold,
  wake: HUES.ship,
  beam: P.enemy,
  aim: P.white,
  threat: HUES.klingon,
  lane: P.flame,
  route: P.label,
};

export function spaceOf({ sky, danger }: Tile): Color {
  const space = SPACE[sky % 2]!;
  if (danger === "lane") return blend(space, P.rotor, 0.4);
  return danger ? blend(space, GLOW, HEAT[danger]) : space;
}

/** Among 256 colours those shades would all round to grey. */
export function coarseSpaceOf(tile: Tile): Color {
  if (!tile.danger) return spaceOf(tile);
  return color(
    tile.danger === "lane" ? 0x875f00 : tile.danger === 3 ? 0x870000 : 0x5f0000,
    "black",
  );
}
