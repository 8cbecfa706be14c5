/** The pushes that take a block to the water that a route crosses next. */
import { cached } from "../../../../core/cached.ts";
import type { Cell } from "../../rules/board.ts";
import { BLOCK, WATER } from "../../rules/pieces.ts";
import type { Reach } from "../moves/reach.ts";
import { countPushes, NO_PUSHES, possibleBeams, type Pushes } from "./pushes.ts";
import type { Route } from "./route.ts";

const WATER_IN_VIEW = 3;
const REMEMBERED = 512;

export class Crossings {
  /** Many routes share one. */
  readonly #known = new Map<number, Pushes>();

  pushesFor(route: Route, reach: Reach): Pushes {
    const { pieces, waterCells } = reach.board;
    const next: Cell[] = [];
    let key = waterCells;
    for (let index = 0; index < route.length && next.length < WATER_IN_VIEW; index++) {
      const cell = route.cells[index]!;
      if (pieces[cell] !== WATER) continue;
      next.push(cell);
      key = (key << 8) | cell;
    }
    if (next.length === 0) return NO_PUSHES;
    if (this.#known.size === REMEMBERED) this.#known.clear();
    return cached(
      this.#known,
      key,
      () => countPushes(pieces, possibleBeams(pieces, reach.rows), BLOCK, next),
    );
  }
}
