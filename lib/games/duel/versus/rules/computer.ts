/** The computer's tank. It presses keys as a player does, and sees the other tank late. */
import { DIRECTIONS } from "../../../../core/grid.ts";
import type { Random } from "../../../../core/random.ts";
import { type Cell, opposite, steer, type Tank } from "../../rules/field.ts";
import {
  type Action,
  canFire,
  closingTick,
  type Fighter,
  isIdle,
  otherSide,
  type Round,
  type Side,
  ticksAnAction,
} from "./round.ts";
import { aimOf, firstStep, Forecast, placeOf, postsAgainst, type Step } from "./routes.ts";
import { type Arrival, Sighting } from "./sighting.ts";

export const STRENGTHS = ["easy", "normal", "hard"] as const;
export type Strength = typeof STRENGTHS[number];

export interface Skill {
  /** How old its view of the other tank is. */
  readonly lateTicks: number;
  /** How long a laser has flown before it dodges. It never drives into one. */
  readonly dodgeTicks: number;
  /** The chance of letting a tick go by when it could act and sees no danger. */
  readonly dawdling: number;
  /** It shoots by way of mirrors and barrels. */
  readonly usesTricks: boolean;
}

export const SKILLS: Record<Strength, Skill> = {
  easy: { lateTicks: 7, dodgeTicks: 6, dawdling: 0.78, usesTricks: false },
  normal: { lateTicks: 5, dodgeTicks: 4, dawdling: 0.45, usesTricks: false },
  hard: { lateTicks: 3, dodgeTicks: 2, dawdling: 0.1, usesTricks: true },
};

/** It leaves a ring of the field this long before that closes. */
const BORDER_MARGIN_TICKS = 50;
/** It sets out for a pick-up this long before that comes. */
const PICKUP_NOTICE_TICKS = 40;
/** From further off, a shot is too easily dodged to be worth a drive. */
const GOOD_RANGE = 5;
/** How far ahead a danger to its own cell keeps it from dawdling. */
const ALARM_TICKS = 12;
/** It lies in wait for so many of the cells that the other tank is coming to. */
const AMBUSH_CELLS = 2;
/** A tank that comes into a line of fire often stops to shoot, so a shot may be this late. */
const LINGERING_TICKS = 9;

/** All that one decision goes by. */
interface Situation {
  readonly round: Round;
  readonly me: Fighter;
  readonly enemy: Sighting;
  /** The tanks whose lasers it has noticed. */
  readonly shooters: readonly Fighter[];
  readonly threats: readonly Arrival[];
}

export class Computer {
  readonly side: Side;
  readonly #skill: Skill;
  readonly #random: Random;
  /** The latest ticks of this round, oldest first. */
  #seen: Round[] = [];

  constructor(side: Side, skill: Skill, random: Random) {
    this.side = side;
    this.#skill = skill;
    this.#random = random;
  }

  /** Call it once before every tick. Returns the key that it presses, if any. */
  decide(round: Round): Action | undefined {
    const { lateTicks, dodgeTicks, dawdling } = this.#skill;
    this.#seen = [...round.tick === 0 ? [] : this.#seen.slice(-lateTicks), round];
    if (round.tick < lateTicks || !isIdle(round, this.side)) return undefined;
    const me = round.fighters[this.side]!;
    const other = round.fighters[otherSide(this.side)]!;
    const enemy = new Sighting(this.#seen[0]!, otherSide(this.side), round);
    const lasers = new Forecast().addLaser(round, me).addLaser(round, other);
    const isNoticed = !other.laser || other.laser.path.length >= dodgeTicks;
    const isShotAt = isNoticed && lasers.isDeadly(me.cell, 1, ALARM_TICKS);
    if (isShotAt && canFire(me) && wouldMeet(round, me, other)) return "fire";

    const threats = me.isShielded ? [] : enemy.threats(isNoticed ? other : enemy.tank);
    const isAlarmed = isShotAt ||
      threats.some(({ cell, ticks }) => cell === me.cell && ticks <= ALARM_TICKS);
    if (!isAlarmed && this.#random.chance(dawdling)) return undefined;

    const situation = { round, me, enemy, threats, shooters: isNoticed ? [me, other] : [me] };
    const posts = postsAgainst(round.field, enemy.tank.cell, this.#skill.usesTricks);
    const hasShot = posts.has(placeOf(me)) || isAboutToCross(situation);
    if (hasShot && canFire(me) && !isShotAt && isInside(round, me.cell)) return "fire";

    const step = this.#route(situation, posts);
    // With nowhere to go, a shot may yet meet the laser that is coming.
    if (step === undefined) return canFire(me) ? "fire" : undefined;
    if (step === "wait") return undefined;
    const { cell } = steer(round.field, me, step);
    const isFatal = cell !== me.cell && lasers.isDeadly(cell, 1, isNoticed ? 1 : ALARM_TICKS);
    return isFatal ? undefined : step;
  }

  /** To a pick-up or a shot if that is safe, and else to safety, with less care the less there is. */
  #route(situation: Situation, posts: ReadonlyMap<number, number>): Step | undefined {
    const { round, me, enemy, shooters, threats } = situation;
    const { field, tick } = round;
    const turn = this.#random.integer(0, DIRECTIONS.length - 1);
    const ways = [...DIRECTIONS.slice(turn), ...DIRECTIONS.slice(0, turn)];
    const pace = ticksAnAction(me, tick);
    /** It counts on having `grace` ticks to leave its own cell. */
    function toward(isGoal: (tank: Tank) => boolean, feared: readonly Arrival[], grace = 1) {
      const forecast = new Forecast();
      for (const shooter of shooters) forecast.addLaser(round, shooter);
      for (const { cell, ticks } of feared) {
        forecast.mark(cell, cell === me.cell ? Math.max(ticks, grace + 1) : ticks, Infinity);
      }
      return firstStep({ field, taken: enemy.tank.cell, forecast, pace, ways }, me, isGoal);
    }

    const prizes = round.pickups.filter((pickup) =>
      pickup.tick <= tick + PICKUP_NOTICE_TICKS && !(pickup.kind === "shield" && me.isShielded)
    );
    const ambushes = enemy.course.slice(0, AMBUSH_CELLS)
      .map(({ cell }) => postsAgainst(field, cell, false));
    const good = new Set<number>();
    for (const each of [posts, ...ambushes]) {
      each.forEach((range, place) => range <= GOOD_RANGE && good.add(place));
    }
    // An empty gun is loaded by the drive there.
    const isPost = (tank: Tank) =>
      good.has(placeOf(tank)) && (me.charges > 0 || tank.cell !== me.cell);
    const isRefuge = ({ cell }: Tank) => isInside(round, cell);
    const isGoal = (tank: Tank) =>
      (isPost(tank) || prizes.some(({ cell }) => cell === tank.cell)) && isRefuge(tank);

    // A tank that stands still is stalked from the side.
    const aim = aimOf(field, enemy.tank).map(({ cell }) => cell);
    const feared = enemy.isStill ? threats.filter(({ cell }) => aim.includes(cell)) : threats;
    return toward(isGoal, feared) ?? toward(isRefuge, feared) ?? toward(isRefuge, feared, pace) ??
      toward(isGoal, []) ?? toward(isRefuge, []);
  }
}

function isInside({ field, tick }: Round, cell: Cell): boolean {
  return closingTick(field, cell) > tick + BORDER_MARGIN_TICKS;
}

/** Whether the other tank is about to drive into a shot that is fired now. */
function isAboutToCross({ round, me, enemy }: Situation): boolean {
  const aim = aimOf(round.field, me);
  return enemy.course.some(({ cell, ticks }) => {
    const flight = aim.findIndex((step) => step.cell === cell) + 1;
    return flight > 0 && flight >= ticks && flight <= ticks + LINGERING_TICKS;
  });
}

/** Whether a shot now would meet the other's laser head on, and so cancel it. */
function wouldMeet({ field }: Round, me: Fighter, { laser }: Fighter): boolean {
  return aimOf(field, me).some(({ cell, heading }) =>
    cell === laser?.cell && heading === opposite(laser.heading)
  );
}
