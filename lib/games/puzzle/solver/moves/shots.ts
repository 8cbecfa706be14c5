/** The shots that are worth trying. Leaving out the others loses no best solution. */
import {
  BOARD_SIDE,
  type Cell,
  CELL_COUNT,
  edgeCell,
  type Heading,
  OFF_BOARD,
  opposite,
  stepOf,
} from "../../rules/board.ts";
import { FIRE } from "../../rules/keys.ts";
import { BLOCK, GROUND, ICE, SOLID } from "../../rules/pieces.ts";
import { makeAction } from "./actions.ts";
import { placeOnLine, Trajectory } from "./trajectory.ts";
import { type Bitboard, cellsApart } from "./bitboard.ts";
import { Changes } from "./changes.ts";
import type { Distances } from "./distances.ts";
import type { Reach } from "./reach.ts";
import { backedRow, emptyRows, has, lowestBit, shine } from "./rows.ts";

/** In place of a target: only the engine can tell what the shot does. */
export const UNPREDICTED = -1;

export class Shots {
  /** The first `count` are the shots found, with what `Changes` needs to know of each. */
  readonly actions = new Uint16Array(4 * CELL_COUNT);
  readonly targets = new Int16Array(4 * CELL_COUNT);
  readonly landings = new Uint8Array(4 * CELL_COUNT);
  readonly headings = new Uint8Array(4 * CELL_COUNT);
  readonly mirrors = new Uint16Array(4 * CELL_COUNT);
  count = 0;

  readonly #board: Bitboard;
  readonly #reach: Reach;
  readonly #distances: Distances | undefined;
  readonly #beam: Trajectory;
  readonly #changes: Changes;
  readonly #lit = emptyRows();
  /** The first `#lineLength` are the cells that can fire the beam, from its first object back. */
  readonly #line = new Uint8Array(BOARD_SIDE);
  #lineLength = 0;

  /** Without `distances`, the shots are enough to win with, but not for the best score. */
  constructor(reach: Reach, distances?: Distances) {
    this.#board = reach.board;
    this.#reach = reach;
    this.#distances = distances;
    this.#beam = new Trajectory(reach);
    this.#changes = new Changes(reach.board);
  }

  /** After a survey. Traces one beam for each object and direction that the tank can fire at. */
  find(): void {
    const { objects } = this.#board;
    const solid = this.#board.rowsOf(SOLID);
    const blocks = this.#board.rowsOf(BLOCK);
    const lit = this.#lit;
    this.count = 0;
    for (let facing = 0 as Heading; facing < 4; facing++) {
      shine(this.#reach.rows, facing, objects, lit);
      for (let y = 0; y < BOARD_SIDE; y++) {
        const met = lit[y]! & objects[y]! & ~solid[y]!;
        if (met === 0) continue;
        const jammed = blocks[y]! & backedRow(objects, y, facing);
        for (let rest = met & ~jammed; rest !== 0; rest &= rest - 1) {
          this.#fireAt(y * BOARD_SIDE + lowestBit(rest), facing);
        }
      }
    }
  }

  #fireAt(first: Cell, facing: Heading): void {
    const beam = this.#beam;
    if (!beam.trace(first, facing)) return;
    this.#findLine(first, facing);
    if (beam.isSimple && beam.shiftsSights) this.#dropExposed();
    const { pieces } = this.#board;
    const line = this.#line;
    const length = this.#lineLength;
    const step = stepOf(facing);
    for (let start = 0, end = 1; start < length; start = end++) {
      // Along unbroken ground, the tank could as well fire from one cell and then drive to another.
      if (!beam.placeMatters && pieces[line[start]!] === GROUND) {
        while (
          end < length && line[end]! + step === line[end - 1] && pieces[line[end]!] === GROUND
        ) end++;
      }
      this.#listRun(start, end, facing);
    }
  }

  /** The object that ends the line counts, since the tank may be under it. */
  #findLine(first: Cell, facing: Heading): void {
    const { rows } = this.#reach;
    const { crossings } = this.#beam;
    const back = opposite(facing);
    const step = stepOf(back);
    const obstacle = this.#board.obstacleFrom(first, back);
    const last = obstacle === OFF_BOARD ? edgeCell(first, back) : obstacle;
    let length = 0;
    for (let cell = first; cell !== last;) {
      if (!has(rows, cell += step)) continue;
      if (crossings === 0 || (crossings & placeOnLine(cell, facing)) === 0) {
        this.#line[length++] = cell;
      }
    }
    this.#lineLength = length;
  }

  /** Tries the shot on the board, to drop the cells where an anti-tank would then see the tank. */
  #dropExposed(): void {
    const board = this.#board;
    const changes = this.#changes;
    const line = this.#line;
    const { target, landing } = this.#beam;
    const object = board.pieces[target]!;
    const floor = board.pieces[landing]!;
    changes.predict(target, landing);
    for (let index = 0; index < changes.count; index++) {
      board.show(changes.cells[index]!, changes.pieces[index]!);
    }
    let length = 0;
    for (let index = 0; index < this.#lineLength; index++) {
      const cell = line[index]!;
      if (!this.#standsStill(cell) || board.watcherCount(cell) === 0) line[length++] = cell;
    }
    this.#lineLength = length;
    board.show(landing, floor);
    board.show(target, object);
  }

  #standsStill(cell: Cell): boolean {
    const floor = this.#board.pieces[cell];
    return cell !== this.#beam.target && (floor === GROUND || floor === ICE);
  }

  /** Of a run of such cells, any one will do. For a score, those nearest in moves. */
  #listRun(start: number, end: number, facing: Heading): void {
    const line = this.#line;
    const moves = this.#distances?.moves;
    if (moves === undefined) {
      const first = line[start]!;
      const last = line[end - 1]!;
      const { tank } = this.#board.position;
      const nearest = (cellsApart(tank, first) - cellsApart(tank, last) + end - 1 - start) >> 1;
      return this.#list(line[start + nearest]!, facing);
    }
    for (let index = start; index < end; index++) {
      const here = moves[line[index]!]!;
      if (index > start && moves[line[index - 1]!]! < here) continue;
      if (index + 1 < end && moves[line[index + 1]!]! < here) continue;
      this.#list(line[index]!, facing);
    }
  }

  #list(cell: Cell, facing: Heading): void {
    const { isSimple, target, landing, heading, mirror } = this.#beam;
    this.targets[this.count] = isSimple && this.#standsStill(cell) ? target : UNPREDICTED;
    this.landings[this.count] = landing;
    this.headings[this.count] = heading;
    this.mirrors[this.count] = mirror;
    this.actions[this.count++] = makeAction(cell, facing, FIRE);
  }
}
