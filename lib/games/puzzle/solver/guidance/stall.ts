/** How long an exploration has gone without less work, and at which obstacles. */
import { CELL_COUNT } from "../../rules/board.ts";
import type { RouteHints } from "./route_hints.ts";
import type { ExtraTolls } from "./route.ts";

/** In work: about three cells of water. */
const TOLL_OF_A_STALL = 30;

export class Stall {
  nodes = 0;
  #leastWork = Infinity;
  readonly #nodesAt = new Int32Array(CELL_COUNT);

  count({ work, obstacle }: RouteHints): void {
    if (work < this.#leastWork) {
      this.#leastWork = work;
      this.#nodesAt.fill(this.nodes = 0);
    }
    this.#nodesAt[obstacle]!++;
    this.nodes++;
  }

  /** The route that looks easiest is often a decoy, so the next search pays more for this one. */
  raise(tolls: ExtraTolls): ExtraTolls {
    return tolls.map((toll, cell) =>
      toll + Math.round(TOLL_OF_A_STALL * this.#nodesAt[cell]! / Math.max(1, this.nodes))
    );
  }
}
