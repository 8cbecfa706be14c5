/** The colours of each zone. Every floor is dark, so that a danger stands out alike on all. */
import { PALETTE } from "../../../board/palette.ts";
import { type Color, color } from "../../../terminal/style.ts";
import type { Zone } from "../rules/field.ts";
import type { Tile } from "./tile.ts";

/** Versus and the classic duel are played on the `plain`. */
export type Scenery = Zone | "plain";

interface SceneryColors {
  readonly grounds: readonly [usual: Color, alternate: Color];
  /** Of the floor's pattern. */
  readonly grain: Color;
  readonly wall: Color;
  readonly wallTop: Color;
}

const COLORS: Record<Scenery, SceneryColors> = {
  plain: {
    grounds: [PALETTE.ground, PALETTE.alternateGround],
    grain: PALETTE.grit,
    wall: color(0x596170, "brightBlack"),
    wallTop: color(0x7b8494, "white"),
  },
  yard: {
    grounds: [color(0x211e1b, "black"), color(0x2b2723, "black")],
    grain: color(0x4d453b, "brightBlack"),
    wall: color(0x7a7466, "brightBlack"),
    wallTop: color(0xa39c8a, "white"),
  },
  docks: {
    grounds: [color(0x121f24, "black"), color(0x18292e, "black")],
    grain: color(0x223a42, "brightBlack"),
    wall: color(0x226466, "brightBlack"),
    wallTop: color(0x5f9a98, "cyan"),
  },
  glassworks: {
    grounds: [color(0x181429, "black"), color(0x221c38, "black")],
    grain: color(0x463c70, "brightBlack"),
    wall: color(0x54488a, "brightBlack"),
    wallTop: color(0x8a7cc8, "magenta"),
  },
};

export function sceneryOf({ zone }: Tile): Scenery {
  return zone ?? "plain";
}

export function sceneryColorsOf(tile: Tile): SceneryColors {
  return COLORS[sceneryOf(tile)];
}
