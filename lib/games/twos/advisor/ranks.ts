/** A board of any size as the advisor sees it: the rank of each cell, row after row. */
import type { Direction } from "../../../core/grid.ts";
import { type Board, rankOf } from "../rules/moves.ts";

export type Ranks = Uint8Array;

export function ranksOf(board: Board): Ranks {
  return Uint8Array.from(board.flat(), ({ val }) => rankOf(val));
}

/** The board after a move, before its new tile; nothing if no tile can move that way. */
export function slide(ranks: Ranks, size: number, direction: Direction): Ranks | undefined {
  const along = direction === "left" || direction === "right" ? 1 : size;
  const across = size / along;
  const step = direction === "left" || direction === "up" ? along : -along;
  const slid = new Uint8Array(ranks.length);
  let moved = false;
  for (let line = 0; line < size; line++) {
    const first = line * across + (step > 0 ? 0 : (size - 1) * along);
    let free = first;
    let joinable = 0;
    for (let count = 0, cell = first; count < size; count++, cell += step) {
      const rank = ranks[cell]!;
      if (rank === 0) continue;
      const joins = rank === joinable;
      if (joins) free -= step;
      slid[free] = joins ? rank + 1 : rank;
      joinable = joins ? 0 : rank;
      moved ||= free !== cell;
      free += step;
    }
  }
  return moved ? slid : undefined;
}
