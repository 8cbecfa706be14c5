/**
 * Where the tank can drive without changing the layout, and in how few moves. At rest no anti-tank
 * has the tank in its sights, so turning changes nothing and only the tank's cell matters. The one
 * exception is the start of a level, where the anti-tanks have yet to look: see `isCalm`.
 */
import { type Cell, CELL_COUNT, type Heading, nextCell, OFF_BOARD } from "../rules/board.ts";
import { pressKey } from "../rules/engine.ts";
import { GROUND, headingOf, isAntiTank, WATER } from "../rules/pieces.ts";
import { Position } from "../rules/position.ts";
import { type Action, cellOf, keyOf, makeAction, perform } from "./actions.ts";

export const UNREACHED = -1;

/** Whether turning on the spot sets nothing off. */
export function isCalm(position: Position): boolean {
  const turned = position.clone();
  pressKey(turned, ((position.facing + 1) % 4) as Heading);
  turned.facing = position.facing;
  return turned.equals(position) && turned.shooter === position.shooter;
}

export class Driving {
  /** Moves to each cell, or `UNREACHED`. */
  readonly distance = new Int16Array(CELL_COUNT + 1);
  /** The first `count` are the cells reached, nearest first. */
  readonly cells = new Uint8Array(CELL_COUNT);
  count = 0;
  /** The first `eventfulCount` are the drives that win or change the layout. */
  readonly eventful = new Uint16Array(4 * CELL_COUNT);
  eventfulCount = 0;
  /** Non-zero where an anti-tank would see the tank. */
  readonly watched = new Uint8Array(CELL_COUNT + 1);

  readonly #arrivedBy = new Uint16Array(CELL_COUNT);
  readonly #trial = new Position();

  /** A breadth-first search from the tank. Ordinary ground needs no help from the engine. */
  survey(position: Position): void {
    this.#markWatched(position);
    this.#trial.copyFrom(position);
    this.distance.fill(UNREACHED);
    this.distance[position.tank] = 0;
    this.cells[0] = position.tank;
    this.count = 1;
    this.eventfulCount = 0;
    // Any drive makes these two flags agree, and that changes the layout.
    const flagsSettled = position.tankWaiting === position.exitBlocked;
    for (let index = 0; index < this.count; index++) {
      const cell = this.cells[index]!;
      for (let heading = 0 as Heading; heading < 4; heading++) {
        const next = nextCell(cell, heading);
        if (!position.isOpen(next)) continue;
        const terrain = position.terrainAt(next);
        const drive = makeAction(cell, heading, heading);
        if (terrain === GROUND && flagsSettled) {
          if (this.watched[next] === 0) this.#reach(next, drive);
        } else if (terrain !== WATER) {
          this.#tryDrive(position, drive);
        }
      }
    }
  }

  /** The headings of the drives that lead to a cell that was reached. */
  pathTo(cell: Cell): Heading[] {
    const path: Heading[] = [];
    for (let at = cell; this.distance[at]! > 0; at = cellOf(this.#arrivedBy[at]!)) {
      path.push(keyOf(this.#arrivedBy[at]!) as Heading);
    }
    return path.reverse();
  }

  #reach(cell: Cell, drive: Action): void {
    if (this.distance[cell] !== UNREACHED) return;
    this.distance[cell] = this.distance[cellOf(drive)]! + 1;
    this.#arrivedBy[cell] = drive;
    this.cells[this.count++] = cell;
  }

  #tryDrive(position: Position, drive: Action): void {
    const trial = this.#trial;
    perform(trial, drive);
    if (trial.isOver) {
      if (trial.outcome === "won") this.eventful[this.eventfulCount++] = drive;
    } else if (
      trial.boardChanged || trial.tankWaiting !== position.tankWaiting ||
      trial.exitBlocked !== position.exitBlocked
    ) {
      this.eventful[this.eventfulCount++] = drive;
    } else {
      this.#reach(trial.tank, drive);
    }
    if (trial.boardChanged) trial.copyFrom(position);
    else trial.copyAllButBoardFrom(position);
  }

  #markWatched(position: Position): void {
    this.watched.fill(0);
    for (let cell = 0; cell < OFF_BOARD; cell++) {
      const object = position.objectAt(cell);
      if (!isAntiTank(object)) continue;
      const heading = headingOf(object);
      let seen = nextCell(cell, heading);
      for (; position.isOpen(seen); seen = nextCell(seen, heading)) this.watched[seen] = 1;
    }
  }
}
