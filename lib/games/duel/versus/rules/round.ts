/** One round of versus, as a function of the ticks and the keys. */
import type { Direction } from "../../../../core/grid.ts";
import { type Cell, type Field, steer, type Tank } from "../../rules/field.ts";
import { GUN_CAPACITY, recharged } from "../../rules/gun.ts";
import { type BeamStep, headingPast, impactOf } from "../../rules/laser.ts";

export const TICK_MS = 50;
export const TICKS_AN_ACTION = 3;
/** A tank that has picked up speed acts this often, for this long. */
export const SPEED = { ticksAnAction: 2, ticks: 160 };
const KEYS_REMEMBERED = 2;
/** A laser whose tank has driven off could otherwise circle between mirrors for ever. */
export const LASER_RANGE = 60;
/** The first ring of the field becomes wall at 30 seconds, and then another every three. */
export const BORDER = { firstTick: 600, ticksARing: 60 };

export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];
export type Action = Direction | "fire";

export interface Laser extends BeamStep {
  /** With its head last. */
  readonly path: readonly BeamStep[];
}

export interface Pickup {
  readonly kind: "shield" | "speed";
  readonly cell: Cell;
  /** When it appears. It then lies there until a tank takes it. */
  readonly tick: number;
}

export interface Fighter extends Tank {
  readonly charges: number;
  /** The shield takes one hit. */
  readonly isShielded?: boolean;
  readonly fastUntil?: number;
  readonly laser?: Laser;
  readonly fate?: "laser" | "own laser" | "blast" | "border";
  /** The first tick at which it may act again. */
  readonly readyAt: number;
  /** Where it stood before its last action. */
  readonly cameFrom?: Cell;
  readonly waiting: readonly Action[];
  readonly lastKey?: { readonly action: Action; readonly tick: number; readonly isHeld: boolean };
}

/** A shot that has ended. */
export interface Strike {
  readonly side: Side;
  readonly tick: number;
  readonly path: readonly BeamStep[];
  readonly end: Cell;
  readonly blast: readonly Cell[];
}

export interface Round {
  readonly field: Field;
  readonly tick: number;
  readonly fighters: readonly Fighter[];
  readonly strikes: readonly Strike[];
  /** Those that are yet to be taken. */
  readonly pickups: readonly Pickup[];
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function startRound(
  field: Field,
  tanks: readonly Tank[],
  pickups: readonly Pickup[] = [],
): Round {
  const fighters = tanks.map((tank) => ({
    ...tank,
    charges: GUN_CAPACITY,
    readyAt: 0,
    waiting: [],
  }));
  return { field, tick: 0, fighters, strikes: [], pickups };
}

export function canFire({ charges, laser }: Fighter): boolean {
  return charges > 0 && !laser;
}

export function isFast({ fastUntil = 0 }: Fighter, tick: number): boolean {
  return tick < fastUntil;
}

export function ticksAnAction(fighter: Fighter, tick: number): number {
  return isFast(fighter, tick) ? SPEED.ticksAnAction : TICKS_AN_ACTION;
}

/** Whether a key that is pressed now is played at the next tick. */
export function isIdle({ fighters, tick }: Round, side: Side): boolean {
  const { waiting, readyAt } = fighters[side]!;
  return waiting.length === 0 && tick + 1 >= readyAt;
}

/** Nothing while it goes on. */
export function outcomeOf({ fighters: [first, second] }: Round): Side | "draw" | undefined {
  if (first!.fate) return second!.fate ? "draw" : 1;
  return second!.fate ? 0 : undefined;
}

/** A key that comes tick after tick is being held, and never waits behind another. */
export function press(round: Round, side: Side, action: Action): Round {
  const { tick, fighters } = round;
  const { waiting, lastKey } = fighters[side]!;
  const gap = lastKey?.action === action ? tick - lastKey.tick : Infinity;
  const isHeld = gap === 1 || gap === 0 && lastKey!.isHeld;
  const hasRoom = waiting.length < (isHeld ? 1 : KEYS_REMEMBERED);
  const fighter = {
    ...fighters[side]!,
    waiting: hasRoom ? [...waiting, action] : waiting,
    lastKey: { action, tick, isHeld },
  };
  return { ...round, fighters: fighters.with(side, fighter) };
}

/** The tick at which a cell becomes wall. */
export function closingTick(field: Field, cell: Cell): number {
  const { x, y } = field.pointOf(cell);
  const ring = Math.min(x, y, field.width - 1 - x, field.height - 1 - y);
  return BORDER.firstTick + (ring - 1) * BORDER.ticksARing;
}

/** Both tanks act and pick up at once, then both lasers fly at once, and then the border closes in. */
export function advance(round: Round): Round {
  return closeBorder(flyLasers(pickUp(moveTanks({ ...round, tick: round.tick + 1 }))));
}

function moveTanks(round: Round): Round {
  const { field, fighters, tick } = round;
  const moved = fighters.map((fighter): Fighter => {
    const [action, ...waiting] = fighter.waiting;
    if (!action || tick < fighter.readyAt) return fighter;
    const readyAt = tick + ticksAnAction(fighter, tick);
    const acted = { ...fighter, waiting, cameFrom: fighter.cell, readyAt };
    // A key that can do nothing costs no time.
    if (action === "fire") {
      const laser = { cell: fighter.cell, heading: fighter.facing, path: [] };
      return canFire(fighter)
        ? { ...acted, laser, charges: fighter.charges - 1 }
        : { ...fighter, waiting };
    }
    const tank = steer(field, fighter, action);
    const isBlocked = field.at(tank.cell) !== "floor" ||
      fighters.some((other) => other !== fighter && other.cell === tank.cell);
    const charges = tank.cell === fighter.cell ? fighter.charges : recharged(fighter.charges);
    return isBlocked ? { ...fighter, waiting } : { ...acted, ...tank, charges };
  });
  const collide = moved[0]!.cell === moved[1]!.cell;
  return {
    ...round,
    fighters: collide
      ? moved.map((each, side) => ({
        ...each,
        cell: fighters[side]!.cell,
        charges: fighters[side]!.charges,
      }))
      : moved,
  };
}

function pickUp(round: Round): Round {
  const { tick, pickups } = round;
  const taken = pickups.filter((pickup) =>
    pickup.tick <= tick && round.fighters.some(({ cell }) => cell === pickup.cell)
  );
  if (taken.length === 0) return round;
  const fighters = round.fighters.map((fighter): Fighter => {
    const kind = taken.find(({ cell }) => cell === fighter.cell)?.kind;
    if (kind === "shield") return { ...fighter, isShielded: true };
    return kind ? { ...fighter, fastUntil: tick + SPEED.ticks } : fighter;
  });
  return { ...round, fighters, pickups: pickups.filter((pickup) => !taken.includes(pickup)) };
}

function flyLasers(round: Round): Round {
  const { field, fighters, tick } = round;
  if (!fighters.some(({ laser }) => laser)) return round;
  const tankAt = (cell: Cell) => fighters.findIndex((fighter) => fighter.cell === cell);
  const reached = fighters.map(({ laser }) => {
    if (!laser) return undefined;
    const isDrivenInto = laser.path.length > 0 && tankAt(laser.cell) >= 0;
    return isDrivenInto ? laser.cell : field.next(laser.cell, laser.heading);
  });
  const next = { ...round, fighters: [...fighters], strikes: [...round.strikes] };
  const change = (side: number, changes: Partial<Fighter>) =>
    next.fighters[side] = { ...next.fighters[side]!, ...changes };
  const hit = (side: number, fate: Fighter["fate"]) =>
    change(side, fighters[side]!.isShielded ? { isShielded: false } : { fate });

  for (const side of SIDES) {
    const { laser } = fighters[side]!;
    const end = reached[side];
    if (!laser || end === undefined) continue;
    const other = otherSide(side);
    const meetsOther = reached[other] === end && field.at(end) === "floor" ||
      reached[other] === laser.cell && fighters[other]!.laser!.cell === end;
    const victim = meetsOther && reached[other] !== end ? -1 : tankAt(end);
    const heading = headingPast(field.at(end), laser.heading);
    const { path } = laser;
    if (heading && victim < 0 && !meetsOther && path.length < LASER_RANGE) {
      change(side, { laser: { cell: end, heading, path: [...path, { cell: end, heading }] } });
      continue;
    }
    const { field: after, blast } = impactOf(next.field, { path, end });
    next.field = after;
    next.strikes.push({ side, tick, path, end, blast });
    change(side, { laser: undefined });
    if (victim >= 0) hit(victim, victim === side ? "own laser" : "laser");
    for (const cell of blast) if (tankAt(cell) >= 0) hit(tankAt(cell), "blast");
  }
  return next;
}

function closeBorder(round: Round): Round {
  const { field, tick } = round;
  if (tick < BORDER.firstTick || (tick - BORDER.firstTick) % BORDER.ticksARing !== 0) return round;
  const ring = field.cells().filter((cell) => closingTick(field, cell) === tick);
  const fighters = round.fighters.map((fighter): Fighter =>
    ring.includes(fighter.cell) ? { ...fighter, fate: fighter.fate ?? "border" } : fighter
  );
  const pickups = round.pickups.filter(({ cell }) => !ring.includes(cell));
  return { ...round, field: field.with(ring, "wall"), fighters, pickups };
}
