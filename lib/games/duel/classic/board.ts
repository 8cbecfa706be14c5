/** The board as characters, which the screen, plain mode and the log all share. */
import { type Direction, type Point, samePoint } from "../../../core/grid.ts";
import {
  type Duel,
  hasBarrel,
  isInside,
  type LaserStep,
  mirrorAt,
  type Side,
  tankAt,
} from "./rules/duel.ts";

export type Part = Side | "border" | "floor" | "mirror" | "barrel" | "laser" | "wreck";

/** What a shot adds to the board: the cell that its laser is in, or those of a blast. */
export type Flash = LaserStep | readonly Point[];

const TANK_GLYPHS: Record<Direction, string> = { up: "^", right: ">", down: "v", left: "<" };

export function cellAt(duel: Duel, cell: Point, flash?: Flash): { glyph: string; part: Part } {
  if (!isInside(duel, cell)) return { glyph: "*", part: "border" };
  const laser = flash && "heading" in flash ? flash : undefined;
  const blast = flash && "heading" in flash ? undefined : flash;
  if (blast?.some((point) => samePoint(point, cell))) return { glyph: "#", part: "laser" };
  const side = tankAt(duel, cell);
  if (side && (side === duel.destroyed || duel.areBothDestroyed)) {
    return { glyph: "X", part: "wreck" };
  }
  if (side) return { glyph: TANK_GLYPHS[duel[side].facing], part: side };
  if (hasBarrel(duel, cell)) return { glyph: "B", part: "barrel" };
  const isLit = laser !== undefined && samePoint(laser, cell);
  const mirror = mirrorAt(duel, cell);
  if (mirror) return { glyph: mirror.slant, part: isLit ? "laser" : "mirror" };
  if (!isLit) return { glyph: " ", part: "floor" };
  return { glyph: laser.heading === "up" || laser.heading === "down" ? "|" : "-", part: "laser" };
}

export function boardRows(duel: Duel, flash?: Flash): string[] {
  return Array.from(
    { length: duel.height },
    (_, y) =>
      Array.from({ length: duel.width }, (_, x) => cellAt(duel, { x, y }, flash).glyph).join(""),
  );
}

export function verdict(duel: Duel): string | undefined {
  return duel.destroyed && (duel.destroyed === "enemy" ? "You win!" : "You lose!");
}
