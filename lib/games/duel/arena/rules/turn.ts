/** A turn: the player acts, enemies fire and shells land, the others move, and one more arrives. */
import type { Direction } from "../../../../core/grid.ts";
import { opposite, steer } from "../../rules/field.ts";
import { recharged } from "../../rules/gun.ts";
import { isWedge } from "../../rules/laser.ts";
import {
  type Action,
  type Battle,
  type Draft,
  draftOf,
  type Enemy,
  enemyAt,
  enemyOf,
  isFree,
  isGoalMet,
  isLost,
  isOver,
  type Shell,
  withPlayer,
} from "./battle.ts";
import { attacks, plansOf } from "./enemies.ts";
import { volleyOf } from "./gunnery.ts";
import { blow, laser, type Shot } from "./shots.ts";

/** Mortars fire once in this many turns, and a shell is in the air for two. */
const SHELLING = { every: 4, flight: 2 };
/** An arrival's cell is marked for this many turns, which is also the least between two. */
const NOTICE = 2;
/** No reinforcement comes while there are this many enemies. */
const MOST_ENEMIES = 10;
/** The turns by which a jammer's kill puts the next arrival off. */
const JAMMING = 2;

export interface Turn {
  readonly battle: Battle;
  readonly shots: readonly Shot[];
}

/** A blocked drive is no turn, and nor is the trigger of an empty gun. */
export function takeTurn(
  battle: Battle,
  action: Action,
  plans: readonly Enemy[] = plansOf(battle),
): Turn | undefined {
  if (action === "wait") return finishTurn(battle, battle, plans);
  if (action === "fire") return battle.charges > 0 ? fire(battle, plans) : undefined;
  return drive(battle, action, plans);
}

function fire(battle: Battle, plans: readonly Enemy[]): Turn {
  const { traits, capacity } = battle.rules;
  const shots = volleyOf(battle);
  const acted = draftOf(shots.at(-1)!.after);
  if (capacity !== undefined) acted.charges--;
  if (traits.has("salvage") && acted.state !== "destroyed" && shots.some(isTrickShot)) {
    charge(acted, Infinity);
    acted.state = "shielded";
  }
  if (traits.has("recoil") && acted.state !== "destroyed") {
    const { cell, facing } = acted.player;
    const behind = acted.field.next(cell, opposite(facing));
    if (isFree(acted, behind)) {
      acted.player = { cell: behind, facing };
      charge(acted);
    }
  }
  return finishTurn(battle, acted, plans, shots);
}

/** It hurt an enemy otherwise than by a straight shot, or broke a core. */
function isTrickShot({ hits, before, after, beam }: Shot): boolean {
  return hits.some(({ way, result }) =>
    way !== "straight" && (result === "destroyed" || result === "hurt")
  ) ||
    (before.field.at(beam.end) === "core" && after.field.at(beam.end) !== "core");
}

function drive(battle: Battle, way: Direction, plans: readonly Enemy[]): Turn | undefined {
  const { field, player: { cell }, rules: { traits } } = battle;
  const ahead = { cell: field.next(cell, way), facing: way };
  const slides = traits.has("nimble") && isFree(battle, ahead.cell);
  const player = slides ? ahead : steer(field, battle.player, way);
  if (player.cell === cell || isFree(battle, player.cell)) {
    const acted = withPlayer(battle, player);
    if (player.cell !== cell || traits.has("flywheel")) charge(acted);
    return finishTurn(battle, acted, plans);
  }
  const piece = field.at(ahead.cell);
  const isMovable = piece === "floor" || piece === "crate" || isWedge(piece);
  if (!traits.has("ram") || !isMovable) return undefined;
  const shot = blow(battle, "ram", ahead);
  const isStuck = shot.hits.length === 0 && shot.after.field === field;
  return isStuck ? undefined : finishTurn(battle, shot.after, plans, [shot]);
}

export function charge(battle: Draft, charges = battle.charges): void {
  const { capacity } = battle.rules;
  if (capacity !== undefined) battle.charges = recharged(charges, capacity);
}

/** The enemies' half of a turn. They made `plans` in `start`, and the player has left `acted`. */
export function finishTurn(
  start: Battle,
  acted: Battle,
  plans: readonly Enemy[],
  shots: Shot[] = [],
): Turn {
  const { traits } = start.rules;
  const hasKilled = acted.kills > start.kills;
  const battle = draftOf(enemyFire(start, acted, shots));
  if (isLost(battle)) return { battle, shots };
  if (shots.some(({ hitsPlayer }) => hitsPlayer)) battle.state = "alive";
  if (!(hasKilled && traits.has("stasis"))) carryOutPlans(start, battle, plans, shots);
  battle.turn++;
  if (battle.turn % SHELLING.every === 0) battle.shells = [];
  if (battle.turn % SHELLING.every === SHELLING.every - SHELLING.flight) lobShells(battle);
  if (hasKilled && traits.has("jammer")) battle.arrivalIn += JAMMING;
  if (battle.rules.arrivals && !isGoalMet(battle)) reinforce(battle);
  return { battle, shots };
}

/** Adds to `shots`. An enemy that was hurt or shoved since `start` has lost its turn. */
export function enemyFire(start: Battle, acted: Battle, shots: Shot[] = []): Battle {
  let battle = acted;
  for (const enemy of start.enemies) {
    if (isLost(battle)) return battle;
    if (!attacks(battle, enemy) || !battle.enemies.includes(enemy)) continue;
    const shot = enemy.kind === "sapper"
      ? blow(battle, "fuse", enemy, enemy)
      : laser(battle, enemy, enemy);
    shots.push(shot);
    battle = shot.after;
  }
  if (turnsToShelling(battle) > 1) return battle;
  for (const { cell, by } of battle.shells) {
    if (isLost(battle)) return battle;
    const shot = blow(battle, "shell", { cell, facing: "down" }, by);
    shots.push(shot);
    battle = shot.after;
  }
  return battle;
}

export function turnsToShelling({ turn }: Battle): number {
  return SHELLING.every - turn % SHELLING.every;
}

function carryOutPlans(
  start: Battle,
  battle: Draft,
  plans: readonly Enemy[],
  shots: readonly Shot[],
): void {
  const { field, player } = battle;
  const enemies = battle.enemies.slice();
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    const plan = plans[start.enemies.indexOf(enemy)] ?? enemy;
    if (plan === enemy || shots.some(({ by, weapon }) => by === enemy && weapon === "laser")) {
      continue;
    }
    const isTaken = plan.cell === player.cell || field.at(plan.cell) !== "floor" ||
      (plan.cell !== enemy.cell && enemyAt(enemies, plan.cell) !== undefined);
    if (!isTaken) enemies[index] = plan;
  }
  battle.enemies = enemies;
}

/** The first aims at the player, and its partner at the cell ahead. */
function lobShells(battle: Draft): void {
  const { field, player } = battle;
  const cells = [player.cell, field.next(player.cell, player.facing)];
  battle.shells = battle.enemies.filter(({ kind }) => kind === "mortar" || kind === "battery")
    .slice(0, cells.length).map((by, index): Shell => ({ cell: cells[index]!, by }))
    .filter(({ cell }) => field.at(cell) === "floor");
}

/** The next reinforcement, once its cell is marked. */
export function nextArrival(
  { rules: { arrivals }, arrived, arrivalIn }: Battle,
): Enemy | undefined {
  if (!arrivals || arrivalIn > NOTICE) return undefined;
  const { kinds, gates } = arrivals;
  return enemyOf(kinds[arrived % kinds.length]!, gates[arrived % gates.length]!);
}

/** One whose cell is taken never comes. Each wait is a turn shorter than the last. */
function reinforce(battle: Draft): void {
  if (--battle.arrivalIn > 0) return;
  const enemy = nextArrival(battle)!;
  if (isFree(battle, enemy.cell) && battle.enemies.length < MOST_ENEMIES) {
    battle.enemies = [...battle.enemies, enemy];
  }
  battle.arrived++;
  const { first } = battle.rules.arrivals!;
  battle.arrivalIn = Math.max(NOTICE, first - battle.arrived);
}

/** The turns that the actions take, without those that are none, up to the end of the battle. */
export function playOut(start: Battle, actions: readonly Action[]): Turn[] {
  const turns: Turn[] = [];
  for (const action of actions) {
    const battle = turns.at(-1)?.battle ?? start;
    if (isOver(battle)) break;
    const turn = takeTurn(battle, action);
    if (turn) turns.push(turn);
  }
  return turns;
}
