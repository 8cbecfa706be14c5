/** Players for the arena's benchmark: lazy ones, ones that a search has found, and ones that think. */
import { cached } from "../../lib/core/cached.ts";
import { type Direction, DIRECTIONS } from "../../lib/core/grid.ts";
import type { Random } from "../../lib/core/random.ts";
import {
  type Action,
  ACTIONS,
  type Battle,
  isCleared,
  isFree,
  isLost,
  isOver,
  stepsBetween,
  withPlayer,
} from "../../lib/games/duel/arena/rules/battle.ts";
import { type Course } from "../../lib/games/duel/arena/rules/course.ts";
import { makeRound, type Round } from "../../lib/games/duel/arena/rules/generator.ts";
import { recipeFor } from "../../lib/games/duel/arena/rules/recipes.ts";
import type { Build } from "../../lib/games/duel/arena/rules/builds.ts";
import {
  giveUp,
  goOn,
  type NextRound,
  play,
  startRun,
  takeUpgrade,
  upgradesOnOffer,
} from "../../lib/games/duel/arena/rules/run.ts";
import { poseOf } from "../../lib/games/duel/arena/rules/firing_range.ts";
import { actionsTo, type Node, Search } from "../../lib/games/duel/arena/rules/search.ts";
import { laser } from "../../lib/games/duel/arena/rules/shots.ts";
import { threatToPlayer } from "../../lib/games/duel/arena/rules/threats.ts";
import { takeTurn } from "../../lib/games/duel/arena/rules/turn.ts";
import {
  clockwise,
  type Field,
  opposite,
  steer,
  type Tank,
} from "../../lib/games/duel/rules/field.ts";

/** A key that is no turn counts as waiting. */
export type Player = (battle: Battle) => Action;

const LONGEST_ROUND = 120;

function keyOf(player: Player, battle: Battle): [Action, Battle] {
  const action = player(battle);
  const turn = takeTurn(battle, action);
  return turn ? [action, turn.battle] : ["wait", takeTurn(battle, "wait")!.battle];
}

/** The battle at its end, or when time is up. */
export function playRound(start: Battle, player: Player): Battle {
  let battle = start;
  while (!isOver(battle) && battle.turn < LONGEST_ROUND) battle = keyOf(player, battle)[1];
  return battle;
}

export function percentCleared(starts: readonly Battle[], player: Player): number {
  return 100 * starts.filter((start) => isCleared(playRound(start, player))).length / starts.length;
}

const madeRounds = new Map<string, Round>();

/** Tiers that have the same recipe for a round have the same round. */
function roundFor(course: Course, number: number, build?: Build): Round {
  const key = JSON.stringify([course.seed, number, recipeFor(course, number), build]);
  return cached(madeRounds, key, () => makeRound(course, number, build));
}

/** It takes upgrades as they come, uses no gadget, and gives a round up when time is up. */
export function winsRun(course: Course, player: Player, firstRound = 1): boolean {
  let run = startRun(course, "free", roundFor(course, firstRound));
  const next: NextRound = (build) => roundFor(course, run.attempt.round.number + 1, build);
  while (run.stage !== "won" && run.stage !== "ended") {
    const { battle, round } = run.attempt;
    if (run.stage === "choosing") {
      run = takeUpgrade(run, (course.seed + round.number) % upgradesOnOffer(run).length, next)!;
    } else if (run.stage !== "playing") run = goOn(run, next);
    else run = battle.turn < LONGEST_ROUND ? play(run, keyOf(player, battle)[0])! : giveUp(run);
  }
  return run.stage === "won";
}

export const LAZY_PLAYERS: Record<string, Player> = {
  "waits": () => "wait",
  "holds fire": () => "fire",
  "turns to the nearest enemy and fires": faceAndFire,
  "camps in a corner": camp,
  "walks to the nearest straight shot": walkToShot,
};

function wayToNearest({ field, player, enemies }: Battle): Direction {
  const steps = ({ cell }: Tank) => stepsBetween(field, player.cell, cell);
  const [nearest = player] = enemies.toSorted((a, b) => steps(a) - steps(b));
  const [from, to] = [field.pointOf(player.cell), field.pointOf(nearest.cell)];
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x < from.x ? "left" : "right";
  return to.y < from.y ? "up" : "down";
}

/** With an empty gun it drives. */
function faceAndFire(battle: Battle): Action {
  const way = wayToNearest(battle);
  return way === battle.player.facing && battle.charges > 0 ? "fire" : way;
}

function hasShot(battle: Battle, from: Tank): boolean {
  const { hits, hitsPlayer, isBanked } = laser(withPlayer(battle, from), from);
  return !hitsPlayer && !isBanked && hits.some(({ result }) => result !== "spared");
}

/** It drives to the nearest corner, and shoots what it can on the way and from there. */
function camp(battle: Battle): Action {
  const { field, player, charges } = battle;
  const way = DIRECTIONS.find((facing) => hasShot(battle, { ...player, facing }));
  if (way && charges > 0) return way === player.facing ? "fire" : way;
  const isCorner = ({ cell }: Tank) =>
    DIRECTIONS.filter((side) => field.isBorder(field.next(cell, side))).length === 2;
  if (charges === 0) return firstKey(battle, ({ cell }) => cell !== player.cell) ?? "wait";
  return firstKey(battle, isCorner) ?? "wait";
}

/** It makes for a flag too, recharges, and takes another key where its own is fatal. */
function walkToShot(battle: Battle): Action {
  const { player, charges, rules: { goal } } = battle;
  const wish = charges > 0 && hasShot(battle, player) ? "fire" : firstKey(battle, (tank) => {
    if (goal.kind === "flag") return tank.cell === goal.cell;
    return charges === 0 ? tank.cell !== player.cell : hasShot(battle, tank);
  });
  return [wish ?? "wait", ...ACTIONS].find((action) => {
    const turn = takeTurn(battle, action);
    return turn && !isLost(turn.battle);
  }) ?? "wait";
}

/** Of the fewest keys to a place that suits. */
function firstKey(battle: Battle, suits: (tank: Tank) => boolean): Action | undefined {
  const seen = new Set([poseOf(battle.player)]);
  const queue: { tank: Tank; first?: Action }[] = [{ tank: battle.player }];
  for (const { tank, first } of queue) {
    if (suits(tank)) return first;
    for (const direction of DIRECTIONS) {
      const next = steer(battle.field, tank, direction);
      if (seen.has(poseOf(next)) || (next.cell !== tank.cell && !isFree(battle, next.cell))) {
        continue;
      }
      seen.add(poseOf(next));
      queue.push({ tank: next, first: first ?? direction });
    }
  }
  return undefined;
}

function looping(keys: readonly Action[]): Player {
  return ({ turn }) => keys[turn % keys.length]!;
}

/** Whether the gun has a charge, a shot would hit, the tank is under threat, and the way is free. */
const SITUATIONS = 16;
const REACTIONS = ["wait", "fire", "on", "right", "about", "left", "to nearest"] as const;
type Reaction = typeof REACTIONS[number];

function reacting(table: readonly Reaction[]): Player {
  return (battle) => {
    const { field, player, charges } = battle;
    const facts = [
      charges > 0,
      laser(battle, player).hits.length > 0,
      threatToPlayer(battle) !== undefined,
      isFree(battle, field.next(player.cell, player.facing)),
    ];
    const reaction = table[facts.reduce((bits, fact) => 2 * bits + Number(fact), 0)]!;
    if (reaction === "wait" || reaction === "fire") return reaction;
    if (reaction === "to nearest") return wayToNearest(battle);
    const [on, right] = [player.facing, clockwise(player.facing)];
    return { on, right, about: opposite(on), left: opposite(right) }[reaction];
  };
}

/** Rounds cleared, and as a guide toward that, kills. */
function meritOf(starts: readonly Battle[], player: Player): number {
  const ends = starts.map((start) => playRound(start, player));
  return ends.reduce((merit, end) => merit + end.kills + (isCleared(end) ? 20 : 0), 0);
}

export function bestLoop(starts: readonly Battle[], random: Random): Player {
  const merit = (keys: readonly Action[]) => meritOf(starts, looping(keys));
  const loops = [2, 3, 4, 5, 6].map((length) =>
    bestFound(new Array<Action>(length).fill("fire"), ACTIONS, merit, {
      tries: 20 * length,
      random,
    })
  );
  return looping(loops.sort((a, b) => merit(b) - merit(a))[0]!);
}

/** It starts from a table that fires when that would hit, and else makes for the nearest enemy. */
export function bestTable(starts: readonly Battle[], random: Random): Player {
  const first = Array.from(
    { length: SITUATIONS },
    (_, facts) => facts >= 12 ? "fire" : "to nearest",
  );
  const merit = (table: readonly Reaction[]) => meritOf(starts, reacting(table));
  return reacting(bestFound<Reaction>(first, REACTIONS, merit, { tries: 300, random }));
}

/** Hill climbing: it keeps each change of one item that does no worse. */
function bestFound<T>(
  first: readonly T[],
  choices: readonly T[],
  merit: (items: readonly T[]) => number,
  { tries, random }: { tries: number; random: Random },
): readonly T[] {
  let [best, bestMerit] = [first, merit(first)];
  for (let count = 0; count < tries; count++) {
    const other = best.with(random.integer(0, best.length - 1), random.pick(choices));
    const otherMerit = merit(other);
    if (otherMerit >= bestMerit) [best, bestMerit] = [other, otherMerit];
  }
  return best;
}

/** How many positions a thinking player keeps in mind after each turn. */
const WIDTH = 12;
/** In the estimate's units. It keeps a player from repeating a lost attempt key for key. */
const WHIM = 3;
const searches = new WeakMap<Field, Search>();

/** It plays toward the best position that it sees that many turns ahead, and likes gains early. */
export function thinking(depth: number, random: Random): Player {
  const along = (node?: Node): number => node ? node.estimate + along(node.parent) : 0;
  return (battle) => {
    if (!searches.has(battle.field)) searches.set(battle.field, new Search(battle.field));
    const [best] = searches.get(battle.field)!.lookAhead(battle, WIDTH, depth)
      .map((node) => ({
        node,
        cost: node.estimate + along(node) / depth + WHIM * random.fraction(),
      }))
      .sort((a, b) => a.cost - b.cost);
    return actionsTo(best!.node)[0] ?? "wait";
  };
}
