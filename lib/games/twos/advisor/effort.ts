/** How deep the computer searches at each effort. A seed's game depends on these numbers. */
import { SIDE } from "./packed_board.ts";
import { PACKED_REACH } from "./packed_search.ts";
import type { Ranks } from "./ranks.ts";

/** On 4 x 4, by effort: the depth that each large tile adds. */
const DEPTH_PER_LARGE_TILE = [0, 2, 3.5, 5, 6.5];
/** The rank of 128. */
const LARGE_RANK = 7;
/** So many large tiles leave room to spare. */
const HARMLESS_TILES = 2;

/** On other sizes: the depth at effort 1, and what each further effort adds. */
const SMALL_BOARD = { first: 20, step: 5 };
const LARGE_BOARD = { first: 16, step: 3 };

export function depthFor(ranks: Ranks, size: number, effort: number): number {
  if (size !== SIDE) {
    const { first, step } = size < SIDE ? SMALL_BOARD : LARGE_BOARD;
    return first + step * (effort - 1);
  }
  // Games are lost where many different large tiles wait to join, so the time goes there.
  const large = new Set(ranks.filter((rank) => rank >= LARGE_RANK)).size;
  const crowding = Math.max(1, large - HARMLESS_TILES);
  return PACKED_REACH + Math.round(crowding * DEPTH_PER_LARGE_TILE[effort - 1]!);
}
