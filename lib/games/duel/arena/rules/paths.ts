/** How enemies find their way. */
import { cached } from "../../../../core/cached.ts";
import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import { type Cell, clockwise, type Field, type Tank } from "../../rules/field.ts";
import { type Battle, isFree } from "./battle.ts";

export const UNREACHABLE = 255;
/** Marks a cell that a path must keep off. */
const BARRED = 254;
const SOLID = 256;

/** For each field, the count before its first step. Copying that is much quicker than making it. */
const blanks = new WeakMap<Field, number[]>();

/** How many cells of floor lie between each cell and the nearest of `goals`, as far as `until`. */
export function countSteps(
  field: Field,
  goals: readonly Cell[],
  barred: readonly Cell[] = [],
  until?: Cell,
): number[] {
  if (!blanks.has(field)) {
    blanks.set(field, field.pieces.map((piece) => piece === "floor" ? UNREACHABLE : SOLID));
  }
  const steps = blanks.get(field)!.slice();
  for (const cell of barred) if (cell !== until) steps[cell] = BARRED;
  const queue = goals.filter((cell) => steps[cell] !== BARRED);
  for (const cell of queue) steps[cell] = 0;
  if (until !== undefined && steps[until] === 0) return steps;
  const offsets = [-field.width, 1, field.width, -1];
  for (let index = 0; index < queue.length; index++) {
    const cell = queue[index]!;
    for (let side = 0; side < 4; side++) {
      const next = cell + offsets[side]!;
      if (steps[next] !== UNREACHABLE) continue;
      steps[next] = steps[cell]! + 1;
      if (next === until) return steps;
      queue.push(next);
    }
  }
  return steps;
}

const knownSteps = new WeakMap<Field, Map<string, number[][]>>();

export function stepsTo(field: Field, goal: Cell, barred: readonly Cell[] = []): number[] {
  if (!knownSteps.has(field)) knownSteps.set(field, new Map());
  const byGoal = cached(knownSteps.get(field)!, String.fromCharCode(...barred), () => []);
  return byGoal[goal] ??= countSteps(field, [goal], barred);
}

/** The same paths, for one that follows them only as far as the first of `barred`. */
export function cutAt(steps: readonly number[], barred: readonly Cell[], from: Cell): number[] {
  const cut = steps.slice();
  for (const cell of barred) if (cell !== from) cut[cell] = BARRED;
  return cut;
}

/** Of the free steps along a shortest path: straight on, or else the first clockwise. */
export function wayDown(
  battle: Battle,
  { cell, facing }: Tank,
  steps: readonly number[],
): Direction | undefined {
  for (let way = facing, tried = 0; tried < DIRECTIONS.length; way = clockwise(way), tried++) {
    const next = battle.field.next(cell, way);
    if (steps[next]! < Math.min(steps[cell]!, BARRED) && isFree(battle, next)) return way;
  }
  return undefined;
}
