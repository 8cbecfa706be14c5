/** Finds the hints for a node. A route is slow to find, and most pushes leave it as it was. */
import { BOARD_SIDE } from "../../rules/board.ts";
import { SOLID, WATER } from "../../rules/pieces.ts";
import type { Position } from "../../rules/position.ts";
import type { Reach } from "../moves/reach.ts";
import { LAST_ROW } from "../moves/rows.ts";
import { Crossings } from "./crossings.ts";
import { RouteHints } from "./route_hints.ts";
import { type ExtraTolls, Route } from "./route.ts";
import { SpareBlocks } from "./spare_blocks.ts";

const REMEMBERED = 2048;

export class RouteCache {
  readonly spareBlocks: SpareBlocks;
  /** Of the board last asked about. */
  spare = 0;
  readonly #route: Route;
  readonly #crossings = new Crossings();
  readonly #slots = new Array<RouteHints | undefined>(REMEMBERED).fill(undefined);

  constructor(start: Position, extraTolls: ExtraTolls) {
    this.spareBlocks = new SpareBlocks(start);
    this.#route = new Route(start, extraTolls);
  }

  /** It holds until the next call. */
  hintsFor(reach: Reach): RouteHints {
    const { board } = reach;
    const spare = this.spare = board.waterCells > 0 ? this.spareBlocks.count(board) : 0;
    const key = hashOfSurroundings(reach, spare);
    const hints = this.#slots[key & (REMEMBERED - 1)] ??= new RouteHints();
    if (hints.key === key && hints.holdsFor(board)) return hints;
    hints.key = key;
    hints.work = this.#route.find(reach, spare);
    hints.take(this.#route, reach, this.#crossings);
    return hints;
  }
}

/** Of all that a route depends on, except where the objects within the tank's reach stand. */
function hashOfSurroundings({ board, rows, watched }: Reach, spareBlocks: number): number {
  const { objects } = board;
  const solid = board.rowsOf(SOLID);
  const water = board.rowsOf(WATER);
  let hash = spareBlocks + 1;
  for (let y = 0; y < BOARD_SIDE; y++) {
    const row = rows[y]!;
    const beside = (row << 1) | (row >> 1) | (y > 0 ? rows[y - 1]! : 0) |
      (y < LAST_ROW ? rows[y + 1]! : 0);
    const home = row | (beside & objects[y]! & ~solid[y]!);
    hash = Math.imul(hash ^ home ^ ((objects[y]! & ~home) << 16), 0x21f0_aaad);
    hash = Math.imul(hash ^ (hash >>> 15) ^ watched[y]! ^ (water[y]! << 16), 0x735a_2d97);
    hash ^= hash >>> 15;
  }
  return hash;
}
