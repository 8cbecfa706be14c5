/**
 * Where the tank can drive without changing the layout, and in how few moves. At rest no anti-tank
 * has the tank in its sights, so turning changes nothing and only the tank's cell matters. The one
 * exception is the start of a level, where the anti-tanks have yet to look: see `isCalm`.
 */
import { type Cell, CELL_COUNT, type Heading, nextCell, OFF_BOARD } from "../rules/board.ts";
import { pressKey } from "../rules/engine.ts";
import {
  GROUND,
  headingOf,
  ICE,
  isAntiTank,
  isConveyor,
  isObject,
  SOLID,
  WATER,
} from "../rules/pieces.ts";
import { Position } from "../rules/position.ts";
import { type Action, cellOf, keyOf, makeAction, perform } from "./actions.ts";

export const UNREACHED = -1;

const FATAL = -1;
const ASK_ENGINE = -2;
/** A ride can cross a cell in four directions, so a longer one goes in a circle. */
const LONGEST_RIDE = 4 * CELL_COUNT;

/** Whether turning on the spot sets nothing off. */
export function isCalm(position: Position): boolean {
  const turned = position.clone();
  pressKey(turned, ((position.facing + 1) % 4) as Heading);
  turned.facing = position.facing;
  return turned.equals(position) && turned.shooter === position.shooter;
}

export class Driving {
  /** What is seen in each cell. `OFF_BOARD` is solid. */
  readonly pieces = new Uint8Array(CELL_COUNT + 1).fill(SOLID);
  /** How many anti-tanks look at each cell. The object that ends a line of sight counts. */
  readonly watched = new Uint8Array(CELL_COUNT + 1);
  antiTanks = 0;
  waterCells = 0;
  /** Moves to each cell, or `UNREACHED`. */
  readonly distance = new Int16Array(CELL_COUNT + 1);
  /** The first `count` are the cells reached, nearest first. */
  readonly cells = new Uint8Array(CELL_COUNT);
  count = 0;
  /** The first `eventfulCount` are the drives that win or change the layout. */
  readonly eventful = new Uint16Array(4 * CELL_COUNT);
  eventfulCount = 0;

  readonly #arrivedBy = new Uint16Array(CELL_COUNT);
  readonly #trial = new Position();

  /** A breadth-first search from the tank. */
  survey(position: Position): void {
    const { pieces, watched, distance, cells } = this;
    this.#look(position);
    this.#trial.copyFrom(position);
    distance.fill(UNREACHED);
    distance[position.tank] = 0;
    cells[0] = position.tank;
    this.count = 1;
    this.eventfulCount = 0;
    // Any drive makes these two flags agree, and that changes the layout.
    const flagsAgree = position.tankWaiting === position.exitBlocked;
    for (let index = 0; index < this.count; index++) {
      const cell = cells[index]!;
      for (let heading = 0 as Heading; heading < 4; heading++) {
        const next = nextCell(cell, heading);
        const piece = pieces[next]!;
        if (piece === GROUND && flagsAgree) {
          if (distance[next] === UNREACHED && watched[next] === 0) this.#reach(next, cell, heading);
        } else if (piece !== WATER && !isObject(piece)) {
          const end = flagsAgree ? this.#quietRide(next, heading) : ASK_ENGINE;
          if (end === ASK_ENGINE) this.#tryDrive(position, cell, heading);
          else if (end !== FATAL && distance[end] === UNREACHED) this.#reach(end, cell, heading);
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

  #look(position: Position): void {
    const { pieces, watched } = this;
    watched.fill(0);
    this.antiTanks = this.waterCells = 0;
    for (let cell = 0; cell < OFF_BOARD; cell++) {
      const piece = pieces[cell] = position.pieceAt(cell);
      if (piece === WATER) this.waterCells++;
      if (!isAntiTank(piece)) continue;
      this.antiTanks++;
      const heading = headingOf(piece);
      let seen = cell;
      do watched[seen = nextCell(seen, heading)]!++; while (position.isOpen(seen));
    }
  }

  #reach(cell: Cell, from: Cell, heading: Heading): void {
    this.distance[cell] = this.distance[from]! + 1;
    this.#arrivedBy[cell] = makeAction(from, heading, heading);
    this.cells[this.count++] = cell;
  }

  /** Where ice and conveyors leave a tank that enters `first`, if nothing else takes part. */
  #quietRide(first: Cell, entering: Heading): Cell {
    const { pieces, watched } = this;
    let cell = first;
    let heading = entering;
    for (let steps = 0; steps < LONGEST_RIDE; steps++) {
      const piece = pieces[cell]!;
      if (watched[cell] !== 0) return ASK_ENGINE;
      if (piece === GROUND) return cell;
      if (piece === WATER) return FATAL;
      if (isConveyor(piece)) heading = headingOf(piece);
      else if (piece !== ICE) return ASK_ENGINE;
      const next = nextCell(cell, heading);
      if (isObject(pieces[next]!)) return cell;
      cell = next;
    }
    return FATAL;
  }

  #tryDrive(position: Position, from: Cell, heading: Heading): void {
    const trial = this.#trial;
    const drive: Action = makeAction(from, heading, heading);
    perform(trial, drive);
    if (trial.isOver) {
      if (trial.outcome === "won") this.eventful[this.eventfulCount++] = drive;
    } else if (
      trial.boardChanged || trial.tankWaiting !== position.tankWaiting ||
      trial.exitBlocked !== position.exitBlocked
    ) {
      this.eventful[this.eventfulCount++] = drive;
    } else if (this.distance[trial.tank] === UNREACHED) {
      this.#reach(trial.tank, from, heading);
    }
    if (trial.boardChanged) trial.copyFrom(position);
    else trial.copyAllButBoardFrom(position);
  }
}
