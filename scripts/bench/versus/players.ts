/** People who play versus, from the laziest up, and how they fare against the computer. */
import { type Direction, DIRECTIONS } from "../../../lib/core/grid.ts";
import { Random } from "../../../lib/core/random.ts";
import { type Tank } from "../../../lib/games/duel/rules/field.ts";
import { Computer, type Strength } from "../../../lib/games/duel/versus/rules/computer.ts";
import { against, Match } from "../../../lib/games/duel/versus/rules/match.ts";
import {
  type Action,
  isFast,
  isIdle,
  otherSide,
  outcomeOf,
  type Pickup,
  type Round,
  type Side,
  TICKS_AN_ACTION,
} from "../../../lib/games/duel/versus/rules/round.ts";
import {
  firstStep,
  Forecast,
  placeOf,
  postsAgainst,
} from "../../../lib/games/duel/versus/rules/routes.ts";

/** 300 ms. */
const REACTION_TICKS = 6;
/** A match that draws for this long is won by nobody. */
const MOST_ROUNDS = 30;

/** Made for each match, and then called before every tick. */
export type Player = (side: Side, seed: number) => (round: Round) => Action | undefined;
export type Key = Action | undefined;
export const KEYS: readonly Key[] = [...DIRECTIONS, "fire", undefined];

/** What a person has to go by: their own tank as it is, and the other as it was. */
interface Sight {
  readonly round: Round;
  readonly me: Round["fighters"][number];
  readonly enemy: Round["fighters"][number];
}

function reacting(choose: (sight: Sight) => Key): Player {
  return (side) => {
    const seen: Round[] = [];
    return (round) => {
      seen[round.tick] = round;
      const late = seen[Math.max(0, round.tick - REACTION_TICKS)]!;
      if (!isIdle(round, side)) return undefined;
      return choose({ round, me: round.fighters[side]!, enemy: late.fighters[otherSide(side)]! });
    };
  };
}

/** The way that the other tank mostly lies, and then the other way that it lies. */
function waysToEnemy({ round: { field }, me, enemy }: Sight): [Direction, Direction] {
  const [from, to] = [field.pointOf(me.cell), field.pointOf(enemy.cell)];
  const across = to.x < from.x ? "left" : "right";
  const along = to.y < from.y ? "up" : "down";
  return Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? [across, along] : [along, across];
}

function turnAndFire(sight: Sight): Key {
  const [way] = waysToEnemy(sight);
  return sight.me.facing === way ? "fire" : way;
}

function walk({ round: { field }, me, enemy }: Sight, isGoal: (tank: Tank) => boolean): Key {
  const terrain = { field, taken: enemy.cell, pace: TICKS_AN_ACTION, ways: DIRECTIONS };
  const step = firstStep({ ...terrain, forecast: new Forecast() }, me, isGoal);
  return step === "wait" ? undefined : step;
}

function hunt(sight: Sight): Key {
  const { round, me, enemy } = sight;
  const posts = postsAgainst(round.field, enemy.cell, false);
  const isPost = (tank: Tank) =>
    posts.has(placeOf(tank)) && (me.charges > 0 || tank.cell !== me.cell);
  return isPost(me) ? "fire" : walk(sight, isPost);
}

/** Guards the cell where a pick-up of that kind comes, and hunts once it has one. */
function hunterWith(kind: Pickup["kind"]): (sight: Sight) => Key {
  return (sight) => {
    const { round: { pickups, tick }, me } = sight;
    const prizes = pickups.filter((pickup) => pickup.kind === kind);
    const isPrize = ({ cell }: Tank) => prizes.some((prize) => prize.cell === cell);
    if (me.isShielded || isFast(me, tick) || prizes.length === 0) return hunt(sight);
    if (!isPrize(me)) return walk(sight, isPrize);
    const line = sight.round.field.directionTo(me.cell, sight.enemy.cell);
    const way = line ?? waysToEnemy(sight)[0];
    return way !== me.facing ? way : line && "fire";
  };
}

export const LAZY_PLAYERS: Record<string, Player> = {
  "waits": () => () => undefined,
  "holds fire": () => () => "fire",
  "turns to the enemy and fires": reacting(turnAndFire),
  "camps in a corner": reacting((sight) => {
    const { round: { field }, me, enemy } = sight;
    const isCorner = ({ cell }: Tank) => {
      const { x, y } = field.pointOf(cell);
      return (x === 1 || x === field.width - 2) && (y === 1 || y === field.height - 2);
    };
    if (!isCorner(me)) return walk(sight, isCorner);
    const hasShot = postsAgainst(field, enemy.cell, false).has(placeOf(me));
    return hasShot ? "fire" : waysToEnemy(sight).find((way, at) => at === 0 && way !== me.facing);
  }),
  "walks to the nearest straight shot": reacting(hunt),
  "races for a shield, and then to a shot": reacting(hunterWith("shield")),
  "races for speed, and then to a shot": reacting(hunterWith("speed")),
};

/** One key an action, round and round. As Blue, the same keys turned half round. */
export function loopOf(keys: readonly Key[]): Player {
  const turned = { up: "down", down: "up", left: "right", right: "left", fire: "fire" } as const;
  return (side) => ({ tick }) => {
    const key = tick % TICKS_AN_ACTION ? undefined : keys[tick / TICKS_AN_ACTION % keys.length];
    return key && side === 1 ? turned[key] : key;
  };
}

export const REACTIONS = ["fire", "wait", "on", "toward", "across", "away", "aside"] as const;
export type Reaction = typeof REACTIONS[number];
/** In the sights, in line, or neither; with a charge or none; with the way ahead open or not. */
export const SITUATIONS = 12;

export function tableOf(reactions: readonly Reaction[]): Player {
  const back = { up: "down", down: "up", left: "right", right: "left" } as const;
  return reacting((sight) => {
    const { round: { field }, me, enemy } = sight;
    const line = field.directionTo(me.cell, enemy.cell);
    const isOpen = field.at(field.next(me.cell, me.facing)) === "floor";
    const situation = 4 * (line === me.facing ? 0 : line ? 1 : 2) + (me.charges > 0 ? 0 : 2) +
      (isOpen ? 0 : 1);
    const [toward, across] = waysToEnemy(sight);
    const keys: Record<Reaction, Key> = {
      fire: "fire",
      wait: undefined,
      on: me.facing,
      toward,
      across,
      away: back[toward],
      aside: back[across],
    };
    return keys[reactions[situation]!];
  });
}

/**
 * Plays by the computer's own plan, mirrors and barrels too, but sees the other tank 300 ms late,
 * needs as long to dodge, and taps about five keys a second.
 */
export const SENSIBLE: Player = (side, seed) => {
  const skill = {
    lateTicks: REACTION_TICKS,
    dodgeTicks: REACTION_TICKS,
    dawdling: 0.5,
    usesTricks: true,
  };
  const mind = new Computer(side, skill, new Random(~seed));
  return (round) => mind.decide(round);
};

/** The player changes sides from one seed to the next. Returns the rounds won and lost. */
export function play(
  player: Player,
  strength: Strength,
  seed: number,
  mostRounds = MOST_ROUNDS,
): { won: number; lost: number } {
  const side = seed % 2 as Side;
  const match = new Match(seed, against(strength, side));
  const decide = player(side, seed);
  const isLast = () => match.roundNumber === mostRounds && outcomeOf(match.round) !== undefined;
  while (match.winner === undefined && !isLast()) {
    const key = match.isUnderWay && decide(match.round);
    if (key) match.press(side, key);
    match.tick();
  }
  return { won: match.wins[side], lost: match.wins[otherSide(side)] };
}
