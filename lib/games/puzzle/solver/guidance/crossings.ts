/** The pushes that take a block to the next gaps of a route. */
import { cached } from "../../../../core/cached.ts";
import { BLOCK } from "../../rules/pieces.ts";
import type { Reach } from "../moves/reach.ts";
import { countPushes, NO_PUSHES, possibleBeams, type Pushes } from "./pushes.ts";
import type { Route } from "./route.ts";

const GAPS_IN_VIEW = 3;
const REMEMBERED = 512;

export class Crossings {
  /** Many routes share one. */
  readonly #known = new Map<number, Pushes>();

  pushesFor(route: Route, reach: Reach): Pushes {
    const { pieces, waterCells } = reach.board;
    if (route.gapCount === 0) return NO_PUSHES;
    const count = Math.min(route.gapCount, GAPS_IN_VIEW);
    let key = waterCells;
    for (let index = 0; index < count; index++) key = (key << 8) | route.gaps[index]!;
    if (this.#known.size === REMEMBERED) this.#known.clear();
    return cached(
      this.#known,
      key,
      () =>
        countPushes(pieces, possibleBeams(pieces, reach.rows), BLOCK, [
          ...route.gaps.subarray(0, count),
        ]),
    );
  }
}
