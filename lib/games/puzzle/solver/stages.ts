/** A plan, played out. */
import type { Position } from "../rules/position.ts";
import { type Action, cellOf, type Cost, layoutHash, MOVE, perform, type Plan } from "./actions.ts";
import { Driving } from "./driving.ts";

export interface Stage {
  /** Before the action. */
  readonly position: Position;
  readonly cost: Cost;
  /** The moves to each cell, or `UNREACHED`. */
  readonly distance: Int16Array;
  readonly action: Action;
  /** A hash of what the action changes, which is the same whatever else is on the board. */
  readonly effect: number;
}

/** `known` are the stages of any actions that the plan is known to begin with. */
export function stagesOf(start: Position, plan: Plan, known: readonly Stage[] = []): Stage[] {
  const driving = new Driving();
  const stages = known.slice(0, -1);
  let position = known.at(-1)?.position ?? start;
  let cost = known.at(-1)?.cost ?? 0;
  for (const action of plan.actions.slice(stages.length)) {
    driving.survey(position);
    const distance = driving.distance.slice();
    const next = position.clone();
    const spent = distance[cellOf(action)]! * MOVE + perform(next, action);
    stages.push({ position, cost, distance, action, effect: effectOf(position, next) });
    position = next;
    cost += spent;
  }
  return stages;
}

export function effectOf(before: Position, after: Position): number {
  return layoutHash(before, 0) ^ layoutHash(after, 0);
}
