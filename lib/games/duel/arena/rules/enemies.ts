/** What each kind of enemy sees, and what it plans. */
import { type Direction, DIRECTIONS } from "../../../../core/grid.ts";
import { type Cell, clockwise, opposite, steer } from "../../rules/field.ts";
import { traceBeam } from "../../rules/laser.ts";
import {
  type Battle,
  type Enemy,
  type EnemyKind,
  enemyOf,
  hasTank,
  isFree,
  stepsBetween,
} from "./battle.ts";
import { countSteps, cutAt, stepsTo, UNREACHABLE, wayDown } from "./paths.ts";

/** The first of a pair comes along its target's row, and the second along its column. */
const SIDES: readonly (readonly Direction[])[] = [["left", "right"], ["up", "down"]];
/** A flanker that is ready waits for a partner that is at most this many steps from its place. */
const LONGEST_WAIT = 3;
const PARKED: readonly EnemyKind[] = ["sentry", "turret", "sniper", "guard", "mortar", "battery"];

/** For each enemy, itself as it will stand after its next step. */
export function plansOf(battle: Battle): Enemy[] {
  const { field, enemies } = battle;
  const routes = routesOf(battle);
  return enemies.map((enemy, index) => {
    const route = routes[index];
    const slide = route && enemy.kind !== "sapper" && slideOf(battle, index, routes);
    if (slide) return moved(enemy, { cell: field.next(enemy.cell, slide), facing: slide });
    const direction = steeringOf(battle, enemy, route);
    return direction ? moved(enemy, steer(field, enemy, direction)) : enemy;
  });
}

function moved({ kind, scars }: Enemy, to: Pick<Enemy, "cell" | "facing">): Enemy {
  return enemyOf(kind, to, scars);
}

type Route = readonly number[] | undefined;

/** The steering key that it would press, if any. */
function steeringOf(battle: Battle, enemy: Enemy, route: Route): Direction | undefined {
  const { field } = battle;
  const { kind, cell, facing } = enemy;
  switch (kind) {
    case "sentry":
    case "mortar":
      return undefined;
    case "turret":
    case "battery":
      return clockwise(facing);
    case "patrol":
      return isFree(battle, field.next(cell, facing)) ? facing : opposite(facing);
    case "hunter":
    case "dozer": {
      const shot = straightShot(battle, enemy);
      return shot ? turnTo(enemy, shot) : wayDown(battle, enemy, huntOf(battle, cell));
    }
    case "sapper":
      return wayDown(battle, enemy, route!);
    case "sniper":
    case "warden":
    case "guard":
    case "flanker":
      return turnTo(enemy, shotOf(battle, enemy));
  }
}

/** Where enemies stand that never drive off, so that a path must go round them. */
function parkedCells({ enemies }: Battle): Cell[] {
  return enemies.filter(({ kind }) => PARKED.includes(kind)).map(({ cell }) => cell);
}

/** The steps to the player. In a stored round of free shots, hunters queue behind the parked. */
function huntOf(battle: Battle, from: Cell): number[] {
  const { field, player, rules: { capacity } } = battle;
  const steps = stepsTo(field, player.cell, capacity === undefined ? [] : parkedCells(battle));
  return steps[from] === UNREACHABLE ? stepsTo(field, player.cell) : steps;
}

/** For each enemy that goes round the player's gun, the steps from every cell to where it strikes. */
function routesOf(battle: Battle): Route[] {
  const counts = { flanker: 0, sapper: 0, warden: 0 };
  let parked: Cell[] | undefined;
  let barred: Cell[] | undefined;
  return battle.enemies.map(({ kind, cell }) => {
    if (kind !== "flanker" && kind !== "sapper" && kind !== "warden") return undefined;
    parked ??= parkedCells(battle);
    barred ??= [...gunLine(battle), ...parked];
    const routeFrom = (sides: readonly Direction[], around = barred) =>
      countSteps(battle.field, placesOf(battle, kind === "sapper", sides, parked!), around, cell);
    const own = kind === "warden" ? undefined : routeFrom(SIDES[counts[kind]++ % 2]!);
    const route = own && own[cell] !== UNREACHABLE ? own : routeFrom(DIRECTIONS);
    // Where the gun covers every way, it comes up to the line and waits there for its chance.
    return route[cell] === UNREACHABLE ? cutAt(routeFrom(DIRECTIONS, parked), barred, cell) : route;
  });
}

/** The cells that the player's shot would cross, if the gun has a charge. */
function gunLine({ field, player, charges }: Battle): Cell[] {
  return charges > 0 ? traceBeam(field, player, () => false).path.map(({ cell }) => cell) : [];
}

/** Where a gun has a straight shot at the player, or where a sapper is beside its target. */
function placesOf(
  battle: Battle,
  isSapper: boolean,
  sides: readonly Direction[],
  parked: readonly Cell[],
): Cell[] {
  const { field, player, rules: { goal } } = battle;
  const target = isSapper && goal.kind === "defend" ? goal.cell : player.cell;
  const places: Cell[] = [];
  for (const side of sides) {
    for (let cell = field.next(target, side); isOpen(battle, cell); cell = field.next(cell, side)) {
      if (parked.includes(cell)) break;
      if (field.at(cell) === "floor") places.push(cell);
      if (isSapper) break;
    }
  }
  return places;
}

function isOpen({ field }: Battle, cell: Cell): boolean {
  return field.at(cell) === "floor" || field.at(cell) === "water";
}

/** The way that a flanker or the warden slides, unless it has a shot or waits for its partner. */
function slideOf(battle: Battle, index: number, routes: readonly Route[]): Direction | undefined {
  const enemy = battle.enemies[index]!;
  if (shotOf(battle, enemy)) return undefined;
  const isLate = (other: Enemy, place: number) => {
    const steps = other.kind === "flanker" ? routes[place]![other.cell]! : 0;
    return steps > 1 && steps <= LONGEST_WAIT;
  };
  const waits = enemy.kind === "flanker" && routes[index]![enemy.cell] === 1 &&
    battle.enemies.some(isLate);
  return waits ? undefined : wayDown(battle, enemy, routes[index]!);
}

/**
 * Whether it fires on this turn. A gun sees along its line as far as a wall or a crate, and that of
 * a sniper also wherever its laser goes. A sapper blows up beside the player or the base.
 */
export function attacks(battle: Battle, enemy: Enemy): boolean {
  const { field, player, rules: { goal } } = battle;
  const { kind, cell, facing } = enemy;
  if (kind === "mortar") return false;
  if (kind === "sapper") {
    return stepsBetween(field, cell, player.cell) === 1 ||
      (goal.kind === "defend" && stepsBetween(field, cell, goal.cell) === 1);
  }
  if (field.directionTo(cell, player.cell) === facing) {
    let seen = cell;
    while (seen !== player.cell && field.at(seen) !== "wall" && field.at(seen) !== "crate") {
      seen = field.next(seen, facing);
    }
    if (seen === player.cell) return true;
  }
  return usesMirrors(enemy) && wouldHit(battle, cell, facing);
}

function usesMirrors({ kind }: Enemy): boolean {
  return kind === "sniper" || kind === "warden";
}

/** The way that it must face to hit the player. */
function shotOf(battle: Battle, enemy: Enemy): Direction | undefined {
  return usesMirrors(enemy)
    ? DIRECTIONS.find((facing) => wouldHit(battle, enemy.cell, facing))
    : straightShot(battle, enemy);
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
  while (isOpen(battle, cell) && !hasTank(battle, cell)) cell = field.next(cell, direction);
  return cell === player.cell ? direction : undefined;
}
