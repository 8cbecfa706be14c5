/** How the blocks stand to the next gaps of the route. */
import {
  BOARD_SIDE,
  type Cell,
  type Heading,
  nextCell,
  OFF_BOARD,
  opposite,
} from "../../rules/board.ts";
import { BLOCK } from "../../rules/pieces.ts";
import type { Bitboard } from "../moves/bitboard.ts";
import { bitCount, clear, emptyRows, include, lowestBit } from "../moves/rows.ts";
import { isFixture } from "../search/lower_bound.ts";
import { NO_PUSHES, OUT_OF_REACH, type Pushes, UNLIT_TOLL } from "./pushes.ts";

export class Supply {
  /** The pushes that the nearest block needs, and the blocks that need no new laser. */
  nearest = 0;
  handy = 0;
  /** The cells that the nearest must cross, or be pushed from, and the objects in them. */
  readonly lane = emptyRows();
  inLane = 0;

  measure(board: Bitboard, pushes: Pushes): void {
    this.nearest =
      this.handy =
      this.inLane =
        0;
    clear(this.lane);
    if (pushes === NO_PUSHES) return;
    const blocks = board.rowsOf(BLOCK);
    let nearest = OFF_BOARD;
    for (let y = 0; y < BOARD_SIDE; y++) {
      for (let rest = blocks[y]!; rest !== 0; rest &= rest - 1) {
        const cell = y * BOARD_SIDE + lowestBit(rest);
        if (pushes[cell]! < pushes[nearest]!) nearest = cell;
        if (pushes[cell]! < UNLIT_TOLL) this.handy++;
      }
    }
    this.nearest = pushes[nearest]!;
    if (this.nearest < OUT_OF_REACH) this.#markLane(board, pushes, nearest);
  }

  #markLane({ pieces, objects }: Bitboard, pushes: Pushes, block: Cell): void {
    const { lane } = this;
    for (
      let cell = block, way = bestPush(pushes, cell);
      way !== undefined;
      way = bestPush(pushes, cell)
    ) {
      const behind = nextCell(cell, opposite(way));
      if (!isFixture(pieces[behind]!) && behind !== block) include(lane, behind);
      include(lane, cell = nextCell(cell, way));
    }
    for (let y = 0; y < BOARD_SIDE; y++) this.inLane += bitCount(lane[y]! & objects[y]!);
  }
}

/** A push that leaves one fewer to make, if there is one. Slides and tunnels are not followed. */
export function bestPush(pushes: Pushes, cell: Cell): Heading | undefined {
  for (let heading = 0 as Heading; heading < 4; heading++) {
    if (pushes[nextCell(cell, heading)] === pushes[cell]! - 1) return heading;
  }
  return undefined;
}
