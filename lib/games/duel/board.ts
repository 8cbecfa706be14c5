/** The board as characters, which the screen, plain mode and the log all share. */
import { type Direction, type Point, samePoint } from "../../core/grid.ts";
import { type Duel, isInside, type LaserStep, mirrorAt, type Side, tankAt } from "./rules.ts";

export type Part = Side | "border" | "floor" | "mirror" | "laser" | "wreck";

const TANK_GLYPHS: Record<Direction, string> = { up: "^", right: ">", down: "v", left: "<" };

export function cellAt(duel: Duel, cell: Point, laser?: LaserStep): { glyph: string; part: Part } {
  if (!isInside(duel, cell)) return { glyph: "*", part: "border" };
  const side = tankAt(duel, cell);
  if (side && side === duel.destroyed) return { glyph: "X", part: "wreck" };
  if (side) return { glyph: TANK_GLYPHS[duel[side].facing], part: side };
  const isLit = laser !== undefined && samePoint(laser, cell);
  const mirror = mirrorAt(duel, cell);
  if (mirror) return { glyph: mirror.slant, part: isLit ? "laser" : "mirror" };
  if (!isLit) return { glyph: " ", part: "floor" };
  return { glyph: laser.heading === "up" || laser.heading === "down" ? "|" : "-", part: "laser" };
}

export function boardRows(duel: Duel, laser?: LaserStep): string[] {
  return Array.from(
    { length: duel.height },
    (_, y) =>
      Array.from({ length: duel.width }, (_, x) => cellAt(duel, { x, y }, laser).glyph).join(""),
  );
}

export function verdict(duel: Duel): string | undefined {
  return duel.destroyed && (duel.destroyed === "enemy" ? "You win!" : "You lose!");
}
