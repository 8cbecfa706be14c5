/** Which changes to a board look like steps along its route to the flag. */
import { type Cell, CELL_COUNT, type Heading, nextCell, opposite } from "../rules/board.ts";
import { ANTI_TANK, BLOCK, SOLID, WATER } from "../rules/pieces.ts";
import type { Changes } from "./changes.ts";
import { isFixture } from "./lower_bound.ts";
import type { Route } from "./route.ts";
import type { Expansion } from "./search.ts";

// How far along the route to look.
const OBSTACLES_IN_VIEW = 8;
const WATER_IN_VIEW = 3;

const OUT_OF_REACH = 255;

export class Relevance {
  /** 1 where a change may clear the route. */
  readonly #inTheWay = new Uint8Array(CELL_COUNT + 1);
  /** For each cell, the pushes that take a block from there to the route's next water. */
  readonly #pushes = new Uint8Array(CELL_COUNT + 1);
  readonly #queue = new Uint8Array(CELL_COUNT);

  /** `route` is that of the node being expanded. */
  enter(expansion: Expansion, route: Route): void {
    this.#markRoute(expansion, route);
    this.#countPushes(expansion.driving.pieces, route);
  }

  clearsRoute({ cells, count }: Changes): boolean {
    for (let index = 0; index < count; index++) {
      if (this.#inTheWay[cells[index]!] === 1) return true;
    }
    return false;
  }

  bringsBlockNearer({ cells, pieces, count }: Changes): boolean {
    if (count !== 2) return false;
    const to = pieces[0] === BLOCK ? 0 : 1;
    return pieces[to] === BLOCK && this.#pushes[cells[to]!]! < this.#pushes[cells[1 - to]!]!;
  }

  #markRoute(expansion: Expansion, { cells, length }: Route): void {
    const { pieces, watched } = expansion.driving;
    this.#inTheWay.fill(0);
    for (let index = 0, obstacles = 0; index < length && obstacles < OBSTACLES_IN_VIEW; index++) {
      const cell = cells[index]!;
      this.#inTheWay[cell] = 1;
      if (watched[cell] !== 0) this.#markWatchers(expansion, cell);
      if (watched[cell] !== 0 || pieces[cell] === WATER) obstacles++;
    }
  }

  /** The anti-tanks that look at a cell, and the places where a shield could stand. */
  #markWatchers({ position, driving: { pieces } }: Expansion, cell: Cell): void {
    for (let heading = 0 as Heading; heading < 4; heading++) {
      const end = position.obstacleFrom(cell, heading);
      if (pieces[end] !== ANTI_TANK + opposite(heading)) continue;
      for (let at = cell; at !== end;) {
        at = nextCell(at, heading);
        if (pieces[at] !== WATER) this.#inTheWay[at] = 1;
      }
    }
  }

  /** A breadth-first search back from the water, which ends at each block that it meets. */
  #countPushes(pieces: Uint8Array, { cells, length }: Route): void {
    const pushes = this.#pushes.fill(OUT_OF_REACH);
    const queue = this.#queue;
    let queued = 0;
    for (let index = 0; index < length && queued < WATER_IN_VIEW; index++) {
      if (pieces[cells[index]!] === WATER) pushes[queue[queued++] = cells[index]!] = 0;
    }
    for (let index = 0; index < queued; index++) {
      const cell = queue[index]!;
      for (let side = 0 as Heading; side < 4; side++) {
        const from = nextCell(cell, side);
        const piece = pieces[from]!;
        if (pushes[from] !== OUT_OF_REACH || piece === WATER || isFixture(piece)) continue;
        // No laser comes out of a wall.
        if (pieces[nextCell(from, side)] === SOLID) continue;
        pushes[from] = pushes[cell]! + 1;
        if (piece !== BLOCK) queue[queued++] = from;
      }
    }
  }
}
