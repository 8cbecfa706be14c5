/** Acting out the stages of a plan in another order, or without some of them. */
import { type Cell, type Heading, nextCell, opposite } from "../rules/board.ts";
import { FIRE } from "../rules/keys.ts";
import { Position } from "../rules/position.ts";
import {
  type Action,
  cellOf,
  type Cost,
  facingOf,
  keyOf,
  makeAction,
  MOVE,
  perform,
} from "./actions.ts";
import type { Budget } from "./budget.ts";
import { Driving, UNREACHED } from "./driving.ts";
import { effectOf, type Stage } from "./stages.ts";

export class Rehearsal {
  readonly position = new Position();
  cost: Cost = 0;
  /** Those since `begin`. */
  actions: Action[] = [];
  readonly #budget: Budget;
  readonly #driving = new Driving();
  readonly #trial = new Position();
  #surveyed = false;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  begin({ position, cost }: Stage): void {
    this.position.copyFrom(position);
    this.cost = cost;
    this.actions = [];
    this.#surveyed = false;
  }

  /** A quick test: like `repeat`, but it takes for granted that the tank can get there. */
  skim(stage: Stage): boolean {
    this.#budget.tick();
    if (this.#attempt(stage.action, stage) === undefined) return false;
    this.position.copyFrom(this.#trial);
    return true;
  }

  /** Does what the stage did, if it still can. A shot is fired from the nearest cell that serves. */
  repeat(stage: Stage): boolean {
    const { action } = stage;
    if (keyOf(action) !== FIRE) return this.repeatExactly(stage);
    if (this.#attempt(action, stage) === undefined) return false;
    const nearest = this.#nearestInLine(cellOf(action), facingOf(action));
    return this.#commit(makeAction(nearest, facingOf(action), FIRE), stage) ||
      this.repeatExactly(stage);
  }

  repeatExactly(stage: Stage): boolean {
    return this.#commit(stage.action, stage);
  }

  /** The cost of the key, if it wins or has the stage's effect. `#trial` holds the outcome. */
  #attempt(action: Action, { effect }: Stage): Cost | undefined {
    const trial = this.#trial;
    trial.copyFrom(this.position);
    const cost = perform(trial, action);
    if (trial.isOver) return trial.outcome === "won" ? cost : undefined;
    return effectOf(this.position, trial) === effect ? cost : undefined;
  }

  #commit(action: Action, stage: Stage): boolean {
    const cost = this.position.isOver ? undefined : this.#attempt(action, stage);
    if (cost === undefined) return false;
    const distance = this.#distances()[cellOf(action)]!;
    if (distance === UNREACHED) return false;
    this.position.copyFrom(this.#trial);
    this.cost += distance * MOVE + cost;
    this.actions.push(action);
    this.#surveyed = false;
    return true;
  }

  #distances(): Int16Array {
    if (!this.#surveyed) {
      this.#budget.spend();
      this.#driving.survey(this.position);
      this.#surveyed = true;
    }
    return this.#driving.distance;
  }

  #nearestInLine(cell: Cell, facing: Heading): Cell {
    const distance = this.#distances();
    let nearest = cell;
    for (const heading of [facing, opposite(facing)]) {
      for (let at = nextCell(cell, heading); this.position.isOpen(at); at = nextCell(at, heading)) {
        if (distance[at] === UNREACHED) continue;
        if (distance[nearest] === UNREACHED || distance[at]! < distance[nearest]!) nearest = at;
      }
    }
    return nearest;
  }
}
