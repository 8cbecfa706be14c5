/** Playing the stages of a plan: as they are, in another order, or without some of them. */
import { type Cell, type Heading, nextCell, opposite } from "../../rules/board.ts";
import { FIRE } from "../../rules/keys.ts";
import { Position } from "../../rules/position.ts";
import {
  type Action,
  cellOf,
  type Cost,
  facingOf,
  keyOf,
  layoutHash,
  makeAction,
  MOVE,
} from "../moves/actions.ts";
import { Bitboard } from "../moves/bitboard.ts";
import { Distances, UNREACHED } from "../moves/distances.ts";
import { Reach } from "../moves/reach.ts";
import type { KeyPlayer } from "../moves/key_player.ts";

export interface StartingPoint {
  readonly position: Position;
  readonly cost: Cost;
}

export interface KnownAction {
  readonly action: Action;
  /** A hash of what the action changes, which is the same whatever else is on the board. */
  readonly effect: number;
}

/** An action of a plan, and how things stand before it. */
export interface PlanStage extends StartingPoint, KnownAction {
  /** To each cell, or `UNREACHED`. */
  readonly moves: Uint8Array;
}

export class PlanPlayer {
  readonly position: Position;
  cost: Cost = 0;
  /** Those since `begin`. */
  played: KnownAction[] = [];
  readonly #reach: Reach;
  readonly #distances: Distances;
  readonly #trial = new Position();
  #isSurveyed = false;
  #isMeasured = false;

  constructor(start: Position, readonly keyPlayer: KeyPlayer) {
    const board = new Bitboard(start);
    this.position = board.position;
    this.#reach = new Reach(board, keyPlayer);
    this.#distances = new Distances(this.#reach);
  }

  get actions(): Action[] {
    return this.played.map(({ action }) => action);
  }

  /** Where the tank can drive, after what has been played. */
  survey(): Reach {
    if (!this.#isSurveyed) this.#reach.survey();
    this.#isSurveyed = true;
    return this.#reach;
  }

  begin({ position, cost }: StartingPoint): void {
    this.#moveTo(position);
    this.cost = cost;
    this.played = [];
  }

  /** The headings of the shortest drive to a cell, if there is one. */
  pathFrom(position: Position, cell: Cell): Heading[] | undefined {
    this.#moveTo(position);
    return this.#moves()[cell] === UNREACHED ? undefined : this.#distances.pathTo(cell);
  }

  /** Plays actions that are known to be possible. */
  stagesOf(origin: StartingPoint, actions: readonly Action[]): PlanStage[] {
    this.begin(origin);
    return actions.map((action) => {
      const stage = {
        position: this.position.clone(),
        cost: this.cost,
        moves: this.#moves().slice(),
      };
      this.cost += stage.moves[cellOf(action)]! * MOVE + this.#try(action);
      const effect = this.#effectOfTrial();
      this.#moveTo(this.#trial);
      return { ...stage, action, effect };
    });
  }

  /** A quick test: like `repeat`, but it takes for granted that the tank can get there. */
  skim(known: KnownAction): boolean {
    if (this.#attempt(known.action, known) === undefined) return false;
    this.#moveTo(this.#trial);
    return true;
  }

  /** Does the action again, if it can be. A shot is fired from the nearest cell that serves. */
  repeat(known: KnownAction): boolean {
    const { action } = known;
    if (keyOf(action) !== FIRE) return this.repeatExactly(known);
    if (this.#attempt(action, known) === undefined) return false;
    const nearest = this.#nearestInLine(cellOf(action), facingOf(action));
    return this.#commit(makeAction(nearest, facingOf(action), FIRE), known) ||
      this.repeatExactly(known);
  }

  repeatExactly(known: KnownAction): boolean {
    return this.#commit(known.action, known);
  }

  #moveTo(position: Position): void {
    this.position.copyFrom(position);
    this.#isSurveyed = this.#isMeasured = false;
  }

  #try(action: Action): Cost {
    this.#trial.copyFrom(this.position);
    return this.keyPlayer.perform(this.#trial, action);
  }

  #effectOfTrial(): number {
    return layoutHash(this.position, 0) ^ layoutHash(this.#trial, 0);
  }

  /** The cost of the key, if it wins or has the action's effect. `#trial` holds the outcome. */
  #attempt(action: Action, { effect }: KnownAction): Cost | undefined {
    if (this.position.isOver) return undefined;
    const cost = this.#try(action);
    if (this.#trial.isOver) return this.#trial.outcome === "won" ? cost : undefined;
    return this.#effectOfTrial() === effect ? cost : undefined;
  }

  #commit(action: Action, known: KnownAction): boolean {
    const cost = this.#attempt(action, known);
    if (cost === undefined) return false;
    const moves = this.#moves()[cellOf(action)]!;
    if (moves === UNREACHED) return false;
    this.#moveTo(this.#trial);
    this.cost += moves * MOVE + cost;
    this.played.push({ action, effect: known.effect });
    return true;
  }

  #moves(): Uint8Array {
    this.survey();
    if (!this.#isMeasured) this.#distances.measure();
    this.#isMeasured = true;
    return this.#distances.moves;
  }

  #nearestInLine(cell: Cell, facing: Heading): Cell {
    const moves = this.#moves();
    let nearest = cell;
    for (const heading of [facing, opposite(facing)]) {
      for (let at = nextCell(cell, heading); this.position.isOpen(at); at = nextCell(at, heading)) {
        if (moves[at]! < moves[nearest]!) nearest = at;
      }
    }
    return nearest;
  }
}
