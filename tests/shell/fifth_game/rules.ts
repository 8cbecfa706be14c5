import {
  clamp,
  type Direction,
  DIRECTIONS,
  neighbour,
  type Point,
  samePoint,
} from "../../../lib/core/grid.ts";
import { Random } from "../../../lib/core/random.ts";

export const SIDE = 5;
export const CATCHES_TO_WIN = 3;

export interface Chase {
  you: Point;
  quarry: Point;
  catches: number;
  random: number;
}

export type ChaseEvent = "caught" | "won";

export function newChase(seed: number): Chase {
  return { you: { x: 0, y: 0 }, quarry: { x: 2, y: 0 }, catches: 0, random: seed };
}

export function move(chase: Chase, who: "you" | "quarry", way: Direction): ChaseEvent[] {
  const { x, y } = neighbour(chase[who], way);
  chase[who] = { x: clamp(x, 0, SIDE - 1), y: clamp(y, 0, SIDE - 1) };
  if (!samePoint(chase.you, chase.quarry)) return [];
  chase.quarry = { x: (chase.you.x + 2) % SIDE, y: chase.you.y };
  return [++chase.catches === CATCHES_TO_WIN ? "won" : "caught"];
}

export function flee(chase: Chase): ChaseEvent[] {
  const random = new Random(chase.random);
  const way = random.pick(DIRECTIONS);
  chase.random = random.state;
  return move(chase, "quarry", way);
}

/** Row by row. */
export function cellsOf({ you, quarry }: Chase): string[] {
  const cells = Array<string>(SIDE * SIDE).fill(".");
  return cells.with(quarry.y * SIDE + quarry.x, "*").with(you.y * SIDE + you.x, "@");
}
