/** The classic duel: two tanks, perhaps mirrors and barrels. States are values, and never change. */
import {
  type Direction,
  neighbour,
  type Point,
  samePoint,
  type Size,
} from "../../../../core/grid.ts";
import { Field, type Piece, type Slant } from "../../rules/field.ts";
import { impactOf, traceBeam } from "../../rules/laser.ts";

export const SIDE_RANGE = { min: 5, max: 25 };

export interface Tank extends Point {
  readonly facing: Direction;
}

export interface Mirror extends Point {
  readonly slant: Slant;
}

export type Side = "player" | "enemy";

/** Its size includes the border. */
export interface Duel extends Size {
  readonly player: Tank;
  readonly enemy: Tank;
  readonly mirrors: readonly Mirror[];
  readonly barrels?: readonly Point[];
  /** The loser. */
  readonly destroyed?: Side;
  /** The blast that destroyed the player took the enemy too. */
  readonly areBothDestroyed?: boolean;
}

export type Action = Direction | "fire";

/** A cell that a laser passes, and the way that it leaves it. */
export interface LaserStep extends Point {
  readonly heading: Direction;
}

export interface Shot {
  readonly by: Side;
  readonly path: readonly LaserStep[];
  /** The cells that exploding barrels fill. */
  readonly blast: readonly Point[];
  /** Where both tanks are hit, the player. */
  readonly hit?: Side;
}

export interface Turn {
  readonly duel: Duel;
  readonly shot?: Shot;
}

export function isInside(size: Size, { x, y }: Point): boolean {
  return x > 0 && x < size.width - 1 && y > 0 && y < size.height - 1;
}

export function mirrorAt(duel: Duel, point: Point): Mirror | undefined {
  return duel.mirrors.find((mirror) => samePoint(mirror, point));
}

export function hasBarrel(duel: Duel, point: Point): boolean {
  return duel.barrels?.some((barrel) => samePoint(barrel, point)) ?? false;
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
  if (tankAt(duel, next) || pieceAt(duel, next) !== "floor") return { duel };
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
  return isInEnemyLine(duel) && fire(duel, "enemy").duel.destroyed === "player";
}

function pieceAt(duel: Duel, point: Point): Piece {
  if (!isInside(duel, point)) return "wall";
  const mirror = mirrorAt(duel, point);
  return mirror ? `mirror${mirror.slant}` : hasBarrel(duel, point) ? "barrel" : "floor";
}

export function fieldOf({ width, height, mirrors, barrels = [] }: Duel): Field {
  const empty = Field.empty({ width, height });
  const pieces = empty.pieces.slice();
  for (const mirror of mirrors) pieces[empty.cellAt(mirror)] = `mirror${mirror.slant}`;
  for (const barrel of barrels) pieces[empty.cellAt(barrel)] = "barrel";
  return new Field(empty, pieces);
}

function fire(duel: Duel, by: Side): Turn {
  const field = fieldOf(duel);
  const from = { cell: field.cellAt(duel[by]), facing: duel[by].facing };
  const beam = traceBeam(field, from, (cell) => tankAt(duel, field.pointOf(cell)) !== undefined);
  const { blast } = impactOf(field, beam);
  const hits = (["player", "enemy"] as const)
    .filter((side) => [beam.end, ...blast].includes(field.cellAt(duel[side])));
  const shot: Shot = {
    by,
    path: beam.path.map(({ cell, heading }) => ({ ...field.pointOf(cell), heading })),
    blast: blast.map((cell) => field.pointOf(cell)),
    hit: hits[0],
  };
  const barrels = duel.barrels?.filter((barrel) => !blast.includes(field.cellAt(barrel)));
  const outcome = shot.hit && { destroyed: shot.hit, areBothDestroyed: hits.length === 2 };
  return { duel: { ...duel, ...barrels && { barrels }, ...outcome }, shot };
}
