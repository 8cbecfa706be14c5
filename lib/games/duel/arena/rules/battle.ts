/** The words of the arena: a battle is a field, the tanks on it, and the rules of its round. */
import { DIRECTIONS } from "../../../../core/grid.ts";
import type { Cell, Field, Tank } from "../../rules/field.ts";
import type { Build, Trait } from "./builds.ts";

const BOSSES = ["dozer", "battery", "warden"] as const;
export const ENEMY_KINDS = [
  "sentry",
  "turret",
  "patrol",
  "hunter",
  "sniper",
  "guard",
  "flanker",
  "sapper",
  "mortar",
  ...BOSSES,
] as const;
export type EnemyKind = typeof ENEMY_KINDS[number];

/** The ways to hurt an enemy. A boss is never hurt the same way twice. */
export const WAYS = ["straight", "bank", "blast", "crush", "lure"] as const;
export type Way = typeof WAYS[number];

const BOSS_HITS: Partial<Record<EnemyKind, number>> = { dozer: 3, battery: 3, warden: 4 };

export interface Enemy extends Tank {
  readonly kind: EnemyKind;
  /** The ways in which a boss has been hurt. */
  readonly scars: readonly Way[];
}

const UNHURT: readonly Way[] = [];

export type Goal =
  | { readonly kind: "destroy" | "boss" }
  | { readonly kind: "flag"; readonly cell: Cell }
  | { readonly kind: "defend"; readonly cell: Cell; readonly turns: number }
  | { readonly kind: "cores"; readonly cells: readonly Cell[] };

/** Reinforcements take the gates in turn, and the kinds in turn. */
export interface Arrivals {
  /** Turns until the first. */
  readonly first: number;
  readonly gates: readonly Tank[];
  readonly kinds: readonly EnemyKind[];
}

/** What holds for a whole round. */
export interface Rules {
  readonly goal: Goal;
  readonly arrivals?: Arrivals;
  /** The charges of a full gun. Without it, shots are free. */
  readonly capacity?: number;
  readonly build: Build;
  /** All that the build can do. */
  readonly traits: ReadonlySet<Trait>;
}

export interface Shell {
  readonly cell: Cell;
  readonly by: Enemy;
}

/** It never changes, and shares with the next all that a turn leaves alone. */
export interface Battle {
  readonly rules: Rules;
  readonly field: Field;
  readonly player: Tank;
  /** In the order in which they fire and move. */
  readonly enemies: readonly Enemy[];
  /** A raised shield takes every hit of one turn. */
  readonly state: "alive" | "shielded" | "destroyed";
  readonly charges: number;
  /** The turns that are over. */
  readonly turn: number;
  readonly kills: number;
  /** In the air. */
  readonly shells: readonly Shell[];
  /** How many reinforcements have been due, and the turns until the next. */
  readonly arrived: number;
  readonly arrivalIn: number;
}

/** What the player can do with a turn, gadgets apart. Of equals, a search takes the first. */
export const ACTIONS = ["wait", ...DIRECTIONS, "fire"] as const;
export type Action = typeof ACTIONS[number];

export type Draft = { -readonly [Key in keyof Battle]: Battle[Key] };

/** A copy to change. Spelled out, since a spread is several times slower and searches do this most. */
export function draftOf(battle: Battle): Draft {
  const { rules, field, player, enemies, state, charges, turn, kills } = battle;
  const { shells, arrived, arrivalIn } = battle;
  return { rules, field, player, enemies, state, charges, turn, kills, shells, arrived, arrivalIn };
}

export function withPlayer(battle: Battle, player: Tank): Draft {
  const draft = draftOf(battle);
  draft.player = player;
  return draft;
}

export function enemyOf(kind: EnemyKind, { cell, facing }: Tank, scars = UNHURT): Enemy {
  return { kind, cell, facing, scars };
}

export function isBoss({ kind }: Pick<Enemy, "kind">): boolean {
  return kind === "dozer" || kind === "battery" || kind === "warden";
}

export function hitsLeft({ kind, scars }: Enemy): number {
  return (BOSS_HITS[kind] ?? 1) - scars.length;
}

/** Against a laser from its front. */
export function isArmoured({ kind }: Enemy): boolean {
  return kind === "guard" || kind === "dozer" || kind === "battery";
}

export function isLost({ state, rules: { goal }, field }: Battle): boolean {
  return state === "destroyed" || (goal.kind === "defend" && field.at(goal.cell) !== "base");
}

export function isCleared(battle: Battle): boolean {
  return isGoalMet(battle) && !isLost(battle);
}

export function isOver(battle: Battle): boolean {
  return isGoalMet(battle) || isLost(battle);
}

export function isGoalMet(battle: Battle): boolean {
  const { rules: { goal }, enemies, field, player } = battle;
  switch (goal.kind) {
    case "destroy":
      return enemies.length === 0;
    case "boss":
      return !enemies.some(isBoss);
    case "flag":
      return player.cell === goal.cell;
    case "defend":
      return turnsToHold(battle) === 0;
    case "cores":
      return goal.cells.every((cell) => field.at(cell) !== "core");
  }
}

/** Each enemy that is destroyed shortens a siege by this many turns. */
const TURNS_A_KILL = 2;

export function turnsToHold({ rules: { goal }, turn, kills }: Battle): number {
  return goal.kind === "defend" ? Math.max(0, goal.turns - turn - TURNS_A_KILL * kills) : 0;
}

export function enemyAt(enemies: readonly Enemy[], cell: Cell): Enemy | undefined {
  for (const enemy of enemies) if (enemy.cell === cell) return enemy;
  return undefined;
}

export function hasTank({ player, enemies }: Battle, cell: Cell): boolean {
  return player.cell === cell || enemyAt(enemies, cell) !== undefined;
}

export function isFree(battle: Battle, cell: Cell): boolean {
  return battle.field.at(cell) === "floor" && !hasTank(battle, cell);
}

export function stepsBetween({ width }: Field, a: Cell, b: Cell): number {
  return Math.abs(a % width - b % width) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
}
