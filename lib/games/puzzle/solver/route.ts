/** A guess at the work that is left: the easiest route to a flag, paying for what is in the way. */
import { type Cell, CELL_COUNT, type Heading, nextCell } from "../rules/board.ts";
import * as pieces from "../rules/pieces.ts";
import type { Position } from "../rules/position.ts";
import type { Driving } from "./driving.ts";
import { Heap } from "./heap.ts";
import { P } from "./tuning.ts";

export const NO_ROUTE = 1023;

export class Route {
  /** Non-zero along the route that was last found. */
  readonly cells = new Uint8Array(CELL_COUNT);
  readonly #work = new Int32Array(CELL_COUNT + 1);
  readonly #previous = new Int16Array(CELL_COUNT);
  readonly #queue = new Heap();

  /** Dijkstra's algorithm, from all the cells that the tank can reach. */
  find(position: Position, driving: Driving): number {
    const queue = this.#queue;
    queue.size = 0;
    this.cells.fill(0);
    this.#work.fill(NO_ROUTE);
    for (let index = 0; index < driving.count; index++) this.#work[driving.cells[index]!] = 0;
    for (let index = 0; index < driving.count; index++) {
      this.#previous[driving.cells[index]!] = -1;
      this.#leave(position, driving, driving.cells[index]!);
    }
    while (queue.size > 0) {
      const work = queue.lowestKey;
      const cell = queue.pop();
      if (work > this.#work[cell]!) continue;
      if (position.terrainAt(cell) === pieces.FLAG) {
        for (let at = cell; at >= 0; at = this.#previous[at]!) this.cells[at] = 1;
        return work;
      }
      this.#leave(position, driving, cell);
    }
    return NO_ROUTE;
  }

  #leave(position: Position, driving: Driving, cell: Cell): void {
    const terrain = position.terrainAt(cell);
    const work = this.#work[cell]!;
    for (let heading = 0 as Heading; heading < 4; heading++) {
      let next = nextCell(cell, heading);
      if (this.#work[next]! <= work && !pieces.isTunnel(position.terrainAt(next))) continue;
      let toll = tollOf(position, next);
      if (toll >= NO_ROUTE) continue;
      if (driving.watched[next] !== 0) toll += P.watch;
      if (
        work > 0 && pieces.isConveyor(terrain) && pieces.headingOf(terrain) !== heading &&
        position.isOpen(nextCell(cell, pieces.headingOf(terrain)))
      ) toll += P.against;
      const entered = position.terrainAt(next);
      if (pieces.isTunnel(entered)) {
        for (let exit = 0; exit < CELL_COUNT; exit++) {
          if (exit === next || position.terrainAt(exit) !== entered) continue;
          this.#relax(exit, cell, work + toll + (position.isOpen(exit) ? 0 : P.block));
          toll += P.block;
        }
        toll += P.block;
      }
      this.#relax(next, cell, work + toll);
    }
  }

  #relax(cell: Cell, from: Cell, work: number): void {
    if (work >= this.#work[cell]!) return;
    this.#work[cell] = work;
    this.#previous[cell] = from;
    this.#queue.push(cell, work);
  }
}

function tollOf(position: Position, cell: Cell): number {
  const piece = position.pieceAt(cell);
  if (piece === pieces.SOLID || piece === pieces.CRYSTAL || pieces.isRotaryMirror(piece)) {
    return NO_ROUTE;
  }
  if (piece === pieces.WATER) return P.water;
  if (piece === pieces.BRICKS) return 2;
  return position.isOpen(cell) ? 1 : P.block;
}
