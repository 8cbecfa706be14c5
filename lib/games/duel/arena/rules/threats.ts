/** Where it is not safe to stand. It is found by playing the turn, so it cannot disagree with it. */
import type { Cell } from "../../rules/field.ts";
import { type Battle, type Enemy, enemyAt, isGoalMet, isLost, withPlayer } from "./battle.ts";
import { plansOf } from "./enemies.ts";
import { enemyFire, finishTurn } from "./turn.ts";

/** Ending this turn on the cell is death, or it will be next turn, once the plans are carried out. */
export type Threat = "now" | "next";

/** When a player who stays on `cell` without a shield meets `fate`. */
function threatAt(
  battle: Battle,
  cell: Cell,
  plans: readonly Enemy[],
  fate: (battle: Battle) => boolean = isDestroyed,
): Threat | undefined {
  const { field, enemies, player } = battle;
  if (field.at(cell) !== "floor" || enemyAt(enemies, cell)) return undefined;
  const there = withPlayer(battle, { cell, facing: player.facing });
  there.state = "alive";
  const after = finishTurn(battle, there, plans).battle;
  if (fate(after)) return "now";
  if (isLost(after) || isGoalMet(after)) return undefined;
  return fate(enemyFire(after, after)) ? "next" : undefined;
}

function isDestroyed({ state }: Battle): boolean {
  return state === "destroyed";
}

export function threatToPlayer(battle: Battle): Threat | undefined {
  return threatAt(battle, battle.player.cell, plansOf(battle));
}

/** When the base falls, if the player does nothing. */
export function threatToBase(battle: Battle): Threat | undefined {
  const { goal } = battle.rules;
  if (goal.kind !== "defend") return undefined;
  const hasFallen = ({ field }: Battle) => field.at(goal.cell) !== "base";
  return threatAt(battle, battle.player.cell, plansOf(battle), hasFallen);
}

/** The threat at each cell of the field. */
export function threatsOf(battle: Battle): (Threat | undefined)[] {
  const plans = plansOf(battle);
  return battle.field.pieces.map((piece, cell) =>
    piece === "base" ? threatToBase(battle) : threatAt(battle, cell, plans)
  );
}
