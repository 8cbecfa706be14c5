/** The computer's tank. It presses keys as a player does, and sees the other tank late. */
import { DIRECTIONS } from "../../../../core/grid.ts";
import type { Random } from "../../../../core/random.ts";
import { type Cell, type Field, steer, type Tank } from "../../rules/field.ts";
import { impactOf, traceBeam } from "../../rules/laser.ts";
import {
  type Action,
  closingTick,
  type Fighter,
  otherSide,
  type Round,
  type Side,
  TICKS_AN_ACTION,
} from "./round.ts";

export const STRENGTHS = ["easy", "normal", "hard"] as const;
export type Strength = typeof STRENGTHS[number];

interface Skill {
  /** How old its view of the other tank and its laser is. */
  readonly lateTicks: number;
  /** The chance of letting a tick go by when it could act. */
  readonly dawdling: number;
  /** How long it keeps a shot lined up before firing, which is a player's warning. */
  readonly aimTicks: number;
  /** It dodges, keeps out of the other's aim, and shoots by way of mirrors and barrels. */
  readonly isCunning: boolean;
}

const SKILLS: Record<Strength, Skill> = {
  easy: { lateTicks: 14, dawdling: 0.86, aimTicks: 14, isCunning: false },
  normal: { lateTicks: 8, dawdling: 0.6, aimTicks: 6, isCunning: false },
  hard: { lateTicks: 4, dawdling: 0.15, aimTicks: 0, isCunning: true },
};

/** It leaves a ring of the field this long before that closes. */
const BORDER_MARGIN_TICKS = 45;
/** A laser is not followed further ahead than this many actions. */
const FORESIGHT = 6;

export class Computer {
  readonly side: Side;
  readonly #skill: Skill;
  readonly #random: Random;
  /** The latest ticks of this round, oldest first. */
  #seen: Round[] = [];

  constructor(side: Side, strength: Strength, random: Random) {
    this.side = side;
    this.#skill = SKILLS[strength];
    this.#random = random;
  }

  /** Call it once before every tick. Returns the key that it presses, if any. */
  decide(round: Round): Action | undefined {
    const { lateTicks, dawdling, aimTicks, isCunning } = this.#skill;
    this.#seen = [...round.tick === 0 ? [] : this.#seen.slice(-lateTicks), round];
    const me = round.fighters[this.side]!;
    const isReady = round.tick >= lateTicks && round.tick + 1 >= me.readyAt;
    if (!isReady || this.#random.chance(dawdling)) return undefined;
    const late = this.#seen[0]!;
    const enemy = late.fighters[otherSide(this.side)]!;
    const { field, tick } = round;
    const lasers = isCunning ? [flightOf(late, enemy), flightOf(round, me)] : [];
    const turn = this.#random.integer(0, DIRECTIONS.length - 1);
    const plan: Plan = {
      field,
      enemy: enemy.cell,
      ways: [...DIRECTIONS.slice(turn), ...DIRECTIONS.slice(0, turn)],
      isDeadly(cell, actions) {
        const from = tick + actions * TICKS_AN_ACTION - TICKS_AN_ACTION;
        return closingTick(field, cell) <= from + TICKS_AN_ACTION + 1 ||
          lasers.some((flight) =>
            flight.some((step) =>
              step.cell === cell && step.tick >= from && step.tick <= from + TICKS_AN_ACTION + 1
            )
          );
      },
    };
    const isInside = (cell: Cell) => closingTick(field, cell) > tick + BORDER_MARGIN_TICKS;
    const hasShot = (tank: Tank) => kills(field, tank, enemy.cell, isCunning);
    if (hasShot(me) && !me.laser && !plan.isDeadly(me.cell, 1)) {
      return tick + 1 >= me.readyAt + aimTicks ? "fire" : undefined;
    }
    const isPost = (tank: Tank) => isInside(tank.cell) && hasShot(tank);
    const aimedAt = isCunning && !enemy.laser ? traceBeam(field, enemy, () => false).path : [];
    const wary: Plan = {
      ...plan,
      isDeadly: (cell, actions) =>
        plan.isDeadly(cell, actions) ||
        cell !== me.cell && aimedAt.some((step) => step.cell === cell),
    };
    const action = firstAction(wary, me, isPost) ?? firstAction(plan, me, isPost) ??
      firstAction(plan, me, (tank) => isInside(tank.cell));
    // With nowhere to go, a shot may meet the laser that is coming.
    if (action === undefined) return me.laser ? undefined : "fire";
    return action === "wait" ? undefined : action;
  }
}

/** Where a laser will be at each tick, and where a barrel that it sets off will reach. */
function flightOf({ field, tick }: Round, { laser }: Fighter): { cell: Cell; tick: number }[] {
  if (!laser) return [];
  const beam = traceBeam(field, { cell: laser.cell, facing: laser.heading }, () => false);
  const flight = [laser, ...beam.path].map(({ cell }, age) => ({ cell, tick: tick + age }));
  const blast = impactOf(field, beam).blast.map((cell) => ({ cell, tick: tick + flight.length }));
  return [...flight, ...blast];
}

function kills(field: Field, from: Tank, enemy: Cell, isCunning: boolean): boolean {
  const beam = traceBeam(field, from, (cell) => cell === enemy);
  if (beam.end === enemy) {
    return isCunning || beam.path.every(({ heading }) => heading === from.facing);
  }
  if (!isCunning || field.at(beam.end) !== "barrel") return false;
  const { blast } = impactOf(field, beam);
  return blast.includes(enemy) && !blast.includes(from.cell);
}

interface Plan {
  readonly field: Field;
  readonly enemy: Cell;
  /** In a changing order, so that equal routes are not always the same route. */
  readonly ways: typeof DIRECTIONS[number][];
  /** Whether a tank that is there after that many actions would be destroyed before its next. */
  isDeadly(cell: Cell, actions: number): boolean;
}

/** The start of a quickest safe route to a goal at which it can stay. */
function firstAction(
  { field, enemy, ways, isDeadly }: Plan,
  start: Tank,
  isGoal: (tank: Tank) => boolean,
): Action | "wait" | undefined {
  const canStay = (cell: Cell, actions: number) =>
    [1, 2, 3].every((later) => !isDeadly(cell, actions + later));
  const queue: { tank: Tank; actions: number; first?: Action | "wait" }[] = [
    { tank: start, actions: 0 },
  ];
  const seen = new Set<number>();
  for (const { tank, actions, first } of queue) {
    if (isGoal(tank) && canStay(tank.cell, actions)) return first ?? "wait";
    for (const action of [...ways, "wait"] as const) {
      const next = action === "wait" ? tank : steer(field, tank, action);
      const { cell, facing } = next;
      const key = (Math.min(actions, FORESIGHT) * field.pieces.length + cell) * DIRECTIONS.length +
        DIRECTIONS.indexOf(facing);
      if (seen.has(key) || field.at(cell) !== "floor" || cell === enemy) continue;
      seen.add(key);
      if (isDeadly(cell, actions + 1)) continue;
      queue.push({ tank: next, actions: actions + 1, first: first ?? action });
    }
  }
}
