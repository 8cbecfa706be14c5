/** The duel: two tanks, a border, and perhaps mirrors. States are values, and never change. */
import { type Direction, neighbour, type Point, samePoint, type Size } from "../../core/grid.ts";

export const SIDE_RANGE = { min: 5, max: 25 };

export interface Tank extends Point {
  readonly facing: Direction;
}

export type Slant = "/" | "\\";

export interface Mirror extends Point {
  readonly slant: Slant;
}

export type Side = "player" | "enemy";

/** Its size includes the border. */
export interface Duel extends Size {
  readonly player: Tank;
  readonly enemy: Tank;
  readonly mirrors: readonly Mirror[];
  readonly destroyed?: Side;
}

export type Action = Direction | "fire";

/** A cell that a laser passes, and the way that it leaves it. */
export interface LaserStep extends Point {
  readonly heading: Direction;
}

export interface Shot {
  readonly by: Side;
  readonly path: readonly LaserStep[];
  readonly hit?: Side;
}

export interface Turn {
  readonly duel: Duel;
  readonly shot?: Shot;
}

const REFLECTIONS: Record<Slant, Record<Direction, Direction>> = {
  "/": { up: "right", right: "up", down: "left", left: "down" },
  "\\": { up: "left", left: "up", down: "right", right: "down" },
};

export function isInside(size: Size, { x, y }: Point): boolean {
  return x > 0 && x < size.width - 1 && y > 0 && y < size.height - 1;
}

export function mirrorAt(duel: Duel, point: Point): Mirror | undefined {
  return duel.mirrors.find((mirror) => samePoint(mirror, point));
}

export function tankAt(duel: Duel, point: Point): Side | undefined {
  if (samePoint(duel.player, point)) return "player";
  return samePoint(duel.enemy, point) ? "enemy" : undefined;
}

export function act(duel: Duel, action: Action): Turn {
  if (action === "fire") return fire(duel, "player");
  if (duel.player.facing !== action) {
    return { duel: { ...duel, player: { ...duel.player, facing: action } } };
  }
  const next = neighbour(duel.player, action);
  if (!isInside(duel, next) || tankAt(duel, next) || mirrorAt(duel, next)) return { duel };
  const moved = { ...duel, player: { ...next, facing: action } };
  return isInEnemyLine(moved) ? fire(moved, "enemy") : { duel: moved };
}

/** The enemy watches the whole line that it faces, and takes no account of mirrors. */
export function isInEnemyLine(duel: Duel): boolean {
  const { enemy, player } = duel;
  for (let cell: Point = enemy; isInside(duel, cell); cell = neighbour(cell, enemy.facing)) {
    if (samePoint(cell, player)) return true;
  }
  return false;
}

export function startsUnderFire(duel: Duel): boolean {
  return isInEnemyLine(duel) && traceShot(duel, "enemy").hit === "player";
}

function fire(duel: Duel, by: Side): Turn {
  const shot = traceShot(duel, by);
  return { duel: shot.hit ? { ...duel, destroyed: shot.hit } : duel, shot };
}

/** Reflection can be reversed, so a laser cannot circle without passing the tank that fired it. */
function traceShot(duel: Duel, by: Side): Shot {
  const path: LaserStep[] = [];
  let heading = duel[by].facing;
  let cell = neighbour(duel[by], heading);
  while (isInside(duel, cell) && !tankAt(duel, cell)) {
    const mirror = mirrorAt(duel, cell);
    if (mirror) heading = REFLECTIONS[mirror.slant][heading];
    path.push({ ...cell, heading });
    cell = neighbour(cell, heading);
  }
  return { by, path, hit: tankAt(duel, cell) };
}
