/** The words of the arena: a battle is a field, the player and the enemies that are left. */
import { DIRECTIONS } from "../../../../core/grid.ts";
import type { Cell, Field, Tank } from "../../rules/field.ts";

export const ENEMY_KINDS = ["sentry", "turret", "patrol", "hunter", "sniper", "guard"] as const;
export type EnemyKind = typeof ENEMY_KINDS[number];

export interface Enemy extends Tank {
  readonly kind: EnemyKind;
}

export interface Battle {
  readonly field: Field;
  readonly player: Tank;
  /** In the order in which they fire and move. */
  readonly enemies: readonly Enemy[];
  /** A raised shield takes every hit of one turn. */
  readonly state: "alive" | "shielded" | "destroyed";
}

/** What the player can do with a turn, gadgets apart. Of equals, a search takes the first. */
export const ACTIONS = ["wait", ...DIRECTIONS, "fire"] as const;
export type Action = typeof ACTIONS[number];

export function isCleared({ enemies, state }: Battle): boolean {
  return enemies.length === 0 && state !== "destroyed";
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

/** Spelled out, since a spread is several times slower and the search does this most. */
export function withPlayer({ field, enemies, state }: Battle, player: Tank): Battle {
  return { field, player, enemies, state };
}
