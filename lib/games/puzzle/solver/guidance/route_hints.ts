/** What a node's route says of its children: which changes look like steps along it. */
import {
  BOARD_SIDE,
  type Cell,
  CELL_COUNT,
  type Heading,
  nextCell,
  OFF_BOARD,
} from "../../rules/board.ts";
import { BLOCK, SOLID, WATER } from "../../rules/pieces.ts";
import type { Bitboard } from "../moves/bitboard.ts";
import type { Changes } from "../moves/changes.ts";
import type { Reach } from "../moves/reach.ts";
import { clear, emptyRows, has, include } from "../moves/rows.ts";
import { isFixture } from "../search/lower_bound.ts";
import type { Route } from "./route.ts";

// How far along the route to look.
const OBSTACLES_IN_VIEW = 8;
const WATER_IN_VIEW = 3;

const OUT_OF_REACH = 255;
const NO_PUSHES = new Uint8Array(CELL_COUNT + 1);
const MAX_PUSH_TABLES = 512;

export class RouteHints {
  /** A hash of the surroundings in which the route was found. */
  key = 0;
  work = 0;
  /** The first cell of the route that the tank cannot reach. */
  obstacle: Cell = 0;
  /** The cells in which a change may clear the route. */
  readonly #inTheWay = emptyRows();
  /** For each cell, the pushes that take a block from there to the route's next water. */
  #pushes: Uint8Array = NO_PUSHES;
  /** The route's cells, and its objects among them. */
  readonly #cells = emptyRows();
  readonly #objects = emptyRows();

  take(route: Route, reach: Reach, pushTables: PushTables): void {
    const { board, watched } = reach;
    this.obstacle = route.length > 0 ? route.cells[0]! : board.position.tank;
    this.#pushes = pushTables.toWaterOf(route, board);
    clear(this.#inTheWay);
    clear(this.#cells);
    for (let index = 0, obstacles = 0; index < route.length; index++) {
      const cell = route.cells[index]!;
      include(this.#cells, cell);
      if (obstacles >= OBSTACLES_IN_VIEW) continue;
      include(this.#inTheWay, cell);
      if (has(watched, cell)) this.#markWatchers(board, cell);
      if (has(watched, cell) || board.pieces[cell] === WATER) obstacles++;
    }
    for (let y = 0; y < BOARD_SIDE; y++) this.#objects[y] = board.objects[y]! & this.#cells[y]!;
  }

  /** Whether nothing has been pushed onto the route or off it. */
  holdsFor({ objects }: Bitboard): boolean {
    for (let y = 0; y < BOARD_SIDE; y++) {
      if ((objects[y]! & this.#cells[y]!) !== this.#objects[y]) return false;
    }
    return true;
  }

  clearsRoute({ cells, count }: Changes): boolean {
    for (let index = 0; index < count; index++) {
      if (has(this.#inTheWay, cells[index]!)) return true;
    }
    return false;
  }

  bringsBlockNearer({ from, to }: Changes, { pieces }: Bitboard): boolean {
    return pieces[from] === BLOCK && this.#pushes[to]! < this.#pushes[from]!;
  }

  /** The anti-tanks that look at a cell, and the places where a shield could stand. */
  #markWatchers(board: Bitboard, cell: Cell): void {
    for (let side = 0 as Heading; side < 4; side++) {
      const watcher = board.watcherOf(cell, side);
      for (let at = cell; watcher !== OFF_BOARD && at !== watcher;) {
        at = nextCell(at, side);
        if (board.pieces[at] !== WATER) include(this.#inTheWay, at);
      }
    }
  }
}

/** Tables of the pushes to a route's next water. Many routes share one. */
export class PushTables {
  readonly #tables = new Map<number, Uint8Array>();

  toWaterOf({ cells, length }: Route, { pieces, waterCells }: Bitboard): Uint8Array {
    const water: Cell[] = [];
    let key = waterCells;
    for (let index = 0; index < length && water.length < WATER_IN_VIEW; index++) {
      if (pieces[cells[index]!] !== WATER) continue;
      water.push(cells[index]!);
      key = (key << 8) | cells[index]!;
    }
    if (water.length === 0) return NO_PUSHES;
    if (this.#tables.size === MAX_PUSH_TABLES) this.#tables.clear();
    let table = this.#tables.get(key);
    if (table === undefined) this.#tables.set(key, table = countPushes(pieces, water));
    return table;
  }
}

/** A breadth-first search back from the water, as if no other block were in the way. */
function countPushes(pieces: Uint8Array, queue: Cell[]): Uint8Array {
  const pushes = new Uint8Array(CELL_COUNT + 1).fill(OUT_OF_REACH);
  for (const cell of queue) pushes[cell] = 0;
  for (const cell of queue) {
    for (let side = 0 as Heading; side < 4; side++) {
      const from = nextCell(cell, side);
      const piece = pieces[from]!;
      if (pushes[from] !== OUT_OF_REACH || piece === WATER || isFixture(piece)) continue;
      // No laser comes out of a wall.
      if (pieces[nextCell(from, side)] === SOLID) continue;
      pushes[from] = pushes[cell]! + 1;
      queue.push(from);
    }
  }
  return pushes;
}
