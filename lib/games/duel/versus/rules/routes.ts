/** What a driver works out from a round: where lasers will be, where to shoot from, and the way there. */
import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import { type Cell, type Field, opposite, type Tank } from "../../rules/field.ts";
import { type BeamStep, impactOf, traceBeam } from "../../rules/laser.ts";
import type { Fighter, Round } from "./round.ts";

/** How many ticks ahead a `Forecast` looks: one for each bit of a number. */
const HORIZON = 30;
/** A route may wait for a laser to pass, within this many actions. */
const FORESIGHT = 4;

/** When each cell will be deadly, in ticks from now. */
export class Forecast {
  readonly #ticks: number[] = [];

  get isEmpty(): boolean {
    return this.#ticks.length === 0;
  }

  mark(cell: Cell, from: number, to = from): void {
    this.#ticks[cell] = (this.#ticks[cell] ?? 0) | bitsOf(from, to);
  }

  isDeadly(cell: Cell, from: number, to: number): boolean {
    return ((this.#ticks[cell] ?? 0) & bitsOf(from, to)) !== 0;
  }

  /** The flight of a laser, and the blast that it will set off. */
  addLaser({ field }: Round, { laser }: Fighter): this {
    if (!laser) return this;
    const beam = traceBeam(field, { cell: laser.cell, facing: laser.heading }, () => false);
    // A tank that drives into its head is hit too, so each cell is deadly for two ticks.
    [laser, ...beam.path].forEach(({ cell }, step) => this.mark(cell, step, step + 1));
    if (field.at(beam.end) !== "barrel") return this;
    for (const cell of impactOf(field, beam).blast) this.mark(cell, beam.path.length + 1);
    return this;
  }
}

function bitsOf(from: number, to: number): number {
  const [first, last] = [Math.max(from, 1), Math.min(to, HORIZON)];
  return last < first ? 0 : -1 >>> (31 - last) & -1 << first;
}

/** A number for a cell and a facing. */
export function placeOf({ cell, facing }: Tank): number {
  return cell * DIRECTIONS.length + DIRECTIONS.indexOf(facing);
}

/** What has been worked out for each field, which seldom changes in a round. */
const AIMS = new WeakMap<Field, (readonly BeamStep[])[]>();
const POSTS = new WeakMap<Field, ReadonlyMap<number, number>[]>();

function tableIn<T>(tables: WeakMap<Field, T[]>, field: Field): T[] {
  return tables.get(field) ?? tables.set(field, []).get(field)!;
}

/** The places from which a shot destroys a tank on that cell, with the length of each shot. */
export function postsAgainst(
  field: Field,
  target: Cell,
  usesTricks: boolean,
): ReadonlyMap<number, number> {
  return tableIn(POSTS, field)[2 * target + Number(usesTricks)] ??= findPosts(
    field,
    target,
    usesTricks,
  );
}

function findPosts(field: Field, target: Cell, usesTricks: boolean): Map<number, number> {
  const barrels = (usesTricks ? field.cells() : []).filter((cell) => field.at(cell) === "barrel")
    .map((end) => ({ end, ...impactOf(field, { path: [], end }) }))
    .filter(({ blast }) => blast.includes(target));
  const posts = new Map<number, number>();
  for (const { end, blast } of [...barrels, { end: target, blast: [] as readonly Cell[] }]) {
    for (const facing of DIRECTIONS) {
      // A laser's way can be followed backwards.
      const { path } = traceBeam(field, { cell: end, facing }, (cell) => cell === target);
      const bend = usesTricks ? -1 : path.findIndex(({ heading }) => heading !== facing);
      path.slice(0, bend < 0 ? undefined : bend).forEach(({ cell, heading }, index) => {
        if (!blast.includes(cell)) {
          posts.set(placeOf({ cell, facing: opposite(heading) }), index + 1);
        }
      });
    }
  }
  return posts;
}

export function aimOf(field: Field, tank: Tank): readonly BeamStep[] {
  return tableIn(AIMS, field)[placeOf(tank)] ??= traceBeam(field, tank, () => false).path;
}

export interface Terrain {
  readonly field: Field;
  /** The other tank's cell. */
  readonly taken: Cell;
  readonly forecast: Forecast;
  /** The ticks from one action to the next. */
  readonly pace: number;
  /** In the order in which equal routes are preferred. */
  readonly ways: readonly Direction[];
}

export type Step = Direction | "wait";

/** The first step of a quickest safe route to a goal at which the tank can stay for two actions. */
export function firstStep(
  { field, taken, forecast, pace, ways }: Terrain,
  start: Tank,
  isGoal: (tank: Tank) => boolean,
): Step | undefined {
  const steps: readonly Step[] = forecast.isEmpty ? ways : [...ways, "wait"];
  const foresight = forecast.isEmpty ? 0 : FORESIGHT;
  const seen = new Uint8Array(field.pieces.length * DIRECTIONS.length);
  const queue: (Tank & { ticks: number; first?: Step })[] = [
    { cell: start.cell, facing: start.facing, ticks: 0, first: undefined },
  ];
  for (const tank of queue) {
    const { ticks, first } = tank;
    if (isGoal(tank) && !forecast.isDeadly(tank.cell, ticks + 1, ticks + 3 * pace)) {
      return first ?? "wait";
    }
    const depth = 1 << Math.min(ticks / pace, foresight);
    for (const step of steps) {
      const facing = step === "wait" ? tank.facing : step;
      const cell = step === tank.facing ? field.next(tank.cell, step) : tank.cell;
      const next = { cell, facing, ticks: ticks + pace, first: first ?? step };
      const place = placeOf(next);
      if (seen[place]! & depth || field.at(cell) !== "floor" || cell === taken) continue;
      seen[place]! |= depth;
      if (!forecast.isDeadly(cell, ticks + 1, ticks + pace)) queue.push(next);
    }
  }
}
