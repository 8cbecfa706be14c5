import { neighbour, type Point } from "../../../../core/grid.ts";
import { type Duel, hasBarrel, isInside, mirrorAt, startsUnderFire } from "./duel.ts";

/** The cells in which the enemy would fire, and destroy the player. */
export function deadlyCells(duel: Duel): Point[] {
  const { facing } = duel.enemy;
  const line: Point[] = [];
  for (let at = neighbour(duel.enemy, facing); isInside(duel, at); at = neighbour(at, facing)) {
    if (!mirrorAt(duel, at) && !hasBarrel(duel, at)) line.push(at);
  }
  const whole = { ...duel, destroyed: undefined };
  return line.filter((cell) => startsUnderFire({ ...whole, player: { ...cell, facing } }));
}
