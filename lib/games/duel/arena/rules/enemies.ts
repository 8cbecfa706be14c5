/** What each kind of enemy sees, and what it plans. */
import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import { type Cell, clockwise, type Field, opposite, steer } from "../../rules/field.ts";
import { traceBeam } from "../../rules/laser.ts";
import { type Battle, type Enemy, type EnemyKind, hasTank, isFree } from "./battle.ts";

/** The steering key that each kind would press, if any. */
const STEERING: Record<EnemyKind, (battle: Battle, enemy: Enemy) => Direction | undefined> = {
  sentry: () => undefined,
  turret: (_, { facing }) => clockwise(facing),
  patrol: (battle, { cell, facing }) =>
    isFree(battle, battle.field.next(cell, facing)) ? facing : opposite(facing),
  hunter(battle, enemy) {
    const shot = straightShot(battle, enemy);
    return shot ? turnTo(enemy, shot) : wayToPlayer(battle, enemy);
  },
  sniper: (battle, enemy) =>
    turnTo(enemy, DIRECTIONS.find((facing) => wouldHit(battle, enemy.cell, facing))),
  guard: (battle, enemy) => turnTo(enemy, straightShot(battle, enemy)),
};

/** For each enemy, itself as it will stand after its next step. */
export function plansOf(battle: Battle): Enemy[] {
  return battle.enemies.map((enemy) => {
    const direction = STEERING[enemy.kind](battle, enemy);
    if (!direction) return enemy;
    const { cell, facing } = steer(battle.field, enemy, direction);
    return { kind: enemy.kind, cell, facing };
  });
}

/** An enemy sees along its line as far as a wall. A sniper also sees wherever its laser goes. */
export function seesPlayer(battle: Battle, { kind, cell, facing }: Enemy): boolean {
  const { field, player } = battle;
  if (field.directionTo(cell, player.cell) === facing) {
    let seen = cell;
    while (seen !== player.cell && field.at(seen) !== "wall") seen = field.next(seen, facing);
    if (seen === player.cell) return true;
  }
  return kind === "sniper" && wouldHit(battle, cell, facing);
}

function wouldHit(battle: Battle, cell: Cell, facing: Direction): boolean {
  const beam = traceBeam(battle.field, { cell, facing }, (passed) => hasTank(battle, passed));
  return beam.end === battle.player.cell;
}

function turnTo(enemy: Enemy, direction: Direction | undefined): Direction | undefined {
  return direction === enemy.facing ? undefined : direction;
}

/** The way to the player, if nothing at all stands between. */
function straightShot(battle: Battle, enemy: Enemy): Direction | undefined {
  const { field, player } = battle;
  const direction = field.directionTo(enemy.cell, player.cell);
  if (!direction) return undefined;
  let cell = field.next(enemy.cell, direction);
  while (isFree(battle, cell)) cell = field.next(cell, direction);
  return cell === player.cell ? direction : undefined;
}

/** Of the free steps along a shortest path: straight on, or else the first clockwise. */
function wayToPlayer(battle: Battle, { cell, facing }: Enemy): Direction | undefined {
  const steps = stepsTo(battle.field, battle.player.cell);
  for (let way = facing, tried = 0; tried < 4; way = clockwise(way), tried++) {
    const next = battle.field.next(cell, way);
    if (steps[next]! < steps[cell]! && isFree(battle, next)) return way;
  }
  return undefined;
}

const UNREACHABLE = 255;
const knownSteps = new WeakMap<Field, Uint8Array[]>();

/** How many cells of floor lie between each cell and `goal`. */
function stepsTo(field: Field, goal: Cell): Uint8Array {
  if (!knownSteps.has(field)) knownSteps.set(field, []);
  return knownSteps.get(field)![goal] ??= countSteps(field, goal);
}

function countSteps(field: Field, goal: Cell): Uint8Array {
  const steps = new Uint8Array(field.pieces.length).fill(UNREACHABLE);
  steps[goal] = 0;
  const queue = [goal];
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const next = field.next(cell, direction);
      if (steps[next] !== UNREACHABLE || field.at(next) !== "floor") continue;
      steps[next] = steps[cell]! + 1;
      queue.push(next);
    }
  }
  return steps;
}
