/** Where it is not safe to stand. It is found by playing the turn, so it cannot disagree with it. */
import type { Cell } from "../../rules/field.ts";
import { type Battle, type Enemy, enemyAt } from "./battle.ts";
import { plansOf } from "./enemies.ts";
import { finishTurn } from "./turn.ts";

/** Ending this turn on the cell is death, or it will be next turn, once the plans are carried out. */
export type Threat = "now" | "next";

function threatAt(battle: Battle, cell: Cell, plans: readonly Enemy[]): Threat | undefined {
  const { field, enemies, player } = battle;
  if (field.at(cell) !== "floor" || enemyAt(enemies, cell)) return undefined;
  const there: Battle = { field, player: { cell, facing: player.facing }, enemies, state: "alive" };
  const after = finishTurn(battle, there, plans).battle;
  if (after.state === "destroyed") return "now";
  return finishTurn(after, after, after.enemies).battle.state === "destroyed" ? "next" : undefined;
}

export function threatToPlayer(battle: Battle): Threat | undefined {
  return threatAt(battle, battle.player.cell, plansOf(battle));
}

/** The threat at each cell of the field. */
export function threatsOf(battle: Battle): (Threat | undefined)[] {
  const plans = plansOf(battle);
  return battle.field.cells().map((cell) => threatAt(battle, cell, plans));
}
