/** What a node's route says of its children: which changes look like steps along it. */
import { BOARD_SIDE, type Cell, type Heading, nextCell, OFF_BOARD } from "../../rules/board.ts";
import { WATER } from "../../rules/pieces.ts";
import type { Bitboard } from "../moves/bitboard.ts";
import type { Reach } from "../moves/reach.ts";
import { clear, emptyRows, has, include } from "../moves/rows.ts";
import type { Crossings } from "./crossings.ts";
import { NO_PUSHES, type Pushes } from "./pushes.ts";
import type { Route } from "./route.ts";

// How far along the route to look.
const OBSTACLES_IN_VIEW = 8;

export class RouteHints {
  /** A hash of the surroundings in which the route was found. */
  key = 0;
  work = 0;
  /** The first cell of the route that the tank cannot reach. */
  obstacle: Cell = 0;
  /** The cells of water on the route, and all its gaps. */
  water = 0;
  gaps = 0;
  /** The cells in which a change may clear the route. */
  readonly inTheWay = emptyRows();
  /** Those that take a block to the route's next gaps. */
  pushes: Pushes = NO_PUSHES;
  readonly cells = emptyRows();
  /** Those cells and the gaps, and the objects among them. */
  readonly #concerned = emptyRows();
  readonly #objects = emptyRows();

  take(route: Route, reach: Reach, crossings: Crossings): void {
    const { board, watched } = reach;
    this.obstacle = route.length > 0 ? route.cells[0]! : board.position.tank;
    this.pushes = crossings.pushesFor(route, reach);
    this.water = 0;
    this.gaps = route.gapCount;
    clear(this.inTheWay);
    clear(this.cells);
    for (let index = 0, obstacles = 0; index < route.length; index++) {
      const cell = route.cells[index]!;
      include(this.cells, cell);
      if (board.pieces[cell] === WATER) this.water++;
      if (obstacles >= OBSTACLES_IN_VIEW) continue;
      include(this.inTheWay, cell);
      if (has(watched, cell)) this.#markWatchers(board, cell);
      if (has(watched, cell) || board.pieces[cell] === WATER) obstacles++;
    }
    for (let index = 0; index < route.gapCount && index < OBSTACLES_IN_VIEW; index++) {
      include(this.inTheWay, route.gaps[index]!);
    }
    for (let y = 0; y < BOARD_SIDE; y++) {
      this.#concerned[y] = this.cells[y]! | route.gapRows[y]!;
      this.#objects[y] = board.objects[y]! & this.#concerned[y]!;
    }
  }

  /** Whether nothing has been pushed onto the route, off it, or into a gap. */
  holdsFor({ objects }: Bitboard): boolean {
    for (let y = 0; y < BOARD_SIDE; y++) {
      if ((objects[y]! & this.#concerned[y]!) !== this.#objects[y]) return false;
    }
    return true;
  }

  /** The anti-tanks that look at a cell, and the places where a shield could stand. */
  #markWatchers(board: Bitboard, cell: Cell): void {
    for (let side = 0 as Heading; side < 4; side++) {
      const watcher = board.watcherOf(cell, side);
      for (let at = cell; watcher !== OFF_BOARD && at !== watcher;) {
        at = nextCell(at, side);
        if (board.pieces[at] !== WATER) include(this.inTheWay, at);
      }
    }
  }
}
