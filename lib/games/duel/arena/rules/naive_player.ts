/** A player who never thinks ahead. A round that it wins is an easy one. */
import { DIRECTIONS } from "../../../../core/grid.ts";
import { type Cell, steer, type Tank } from "../../rules/field.ts";
import { type Action, ACTIONS, type Battle, isCleared, isFree, withPlayer } from "./battle.ts";
import { plansOf } from "./enemies.ts";
import { poseOf } from "./firing_range.ts";
import { finishTurn, shoot, type Shot, takeTurn } from "./turn.ts";

/** It gives up after this many turns without destroying anything. */
const PATIENCE = 40;

/** The turns in which the naive player clears a round, if it does. */
export function naiveWin(start: Battle): number | undefined {
  let battle = start;
  let deadline = PATIENCE;
  for (let turns = 1; turns <= deadline; turns++) {
    const next = naiveTurn(battle);
    if (!next) return undefined;
    if (isCleared(next)) return turns;
    if (next.enemies.length < battle.enemies.length) deadline = turns + PATIENCE;
    battle = next;
  }
  return undefined;
}

/**
 * It heads for the nearest straight shot, and avoids only death on this turn. Some enemies are out
 * of the reach of any straight shot, so where there is none it heads for any shot that destroys.
 */
function naiveTurn(battle: Battle): Battle | undefined {
  for (const action of [firstStep(battle) ?? "wait", ...ACTIONS]) {
    const next = takeTurn(battle, action)?.battle;
    if (next && next.state !== "destroyed") return next;
  }
  return undefined;
}

function firstStep(battle: Battle): Action | undefined {
  const plans = plansOf(battle);
  const safety = new Map<Cell, boolean>();
  function isSafe(tank: Tank): boolean {
    if (!safety.has(tank.cell)) {
      const { state } = finishTurn(battle, withPlayer(battle, tank), plans).battle;
      safety.set(tank.cell, state !== "destroyed");
    }
    return safety.get(tank.cell)!;
  }

  let otherwise: Action | undefined;
  const seen = new Set([poseOf(battle.player)]);
  const queue: { tank: Tank; first?: Action }[] = [{ tank: battle.player, first: undefined }];
  for (const { tank, first } of queue) {
    const there = withPlayer(battle, tank);
    const shot = shoot(there);
    if (shot.destroyed.length > 0 && !shot.hitsPlayer) {
      if (isStraight(shot)) return first ?? "fire";
      otherwise ??= first ?? "fire";
    }
    for (const direction of DIRECTIONS) {
      const next = steer(battle.field, tank, direction);
      if (seen.has(poseOf(next))) continue;
      seen.add(poseOf(next));
      const isBlocked = next.cell !== tank.cell && !isFree(there, next.cell);
      if (!isBlocked && isSafe(next)) queue.push({ tank: next, first: first ?? direction });
    }
  }
  return otherwise;
}

function isStraight({ beam, blast, before }: Shot): boolean {
  return blast.length === 0 && beam.path.every(({ heading }) => heading === before.player.facing);
}
