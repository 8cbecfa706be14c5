/**
 * How bad a board looks: the sum over its rows and columns. A line is read as a landscape, in
 * which the height of a tile is its rank squared.
 */
import type { Ranks } from "./ranks.ts";

interface Weights {
  /** For each tile: room is life. */
  readonly tile: number;
  /** For the sum of the heights, which most joins lower. */
  readonly height: number;
  /** For the differences between neighbours. */
  readonly step: number;
  /** For the depth of a cell shut in between higher ones. */
  readonly pit: number;
  /** For how far the middle rises above both ends. */
  readonly ridge: number;
  /** Taken off for each rank of two tiles that are ready to join. */
  readonly pair: number;
}

// Found by the cross-entropy method, on the length of 4 x 4 games played with a two-move search.
export const EDGE: Weights = { tile: 40, height: 11, step: 17, pit: 6, ridge: 8, pair: 80 };
export const MIDDLE: Weights = { tile: 40, height: 13, step: 12, pit: 6, ridge: 24, pair: 80 };

export function boardCost(ranks: Ranks, size: number): number {
  let cost = 0;
  for (let line = 0; line < size; line++) {
    const weights = line === 0 || line === size - 1 ? EDGE : MIDDLE;
    cost += lineCost(ranks, line * size, 1, size, weights) +
      lineCost(ranks, line, size, size, weights);
  }
  return cost;
}

/** The cost of `size` cells that lie `stride` apart, from `first` on. */
export function lineCost(
  ranks: Ranks,
  first: number,
  stride: number,
  size: number,
  weights: Weights,
): number {
  const last = first + (size - 1) * stride;
  let cost = 0;
  let joinable = 0;
  let previous = heightOf(ranks[first]!);
  let peak = 0;
  let peakFromEnd = 0;
  // Each cell's wall on either side is the highest so far, and one of the two is the peak.
  let walls = 0;
  let heights = 0;
  for (let cell = first; cell <= last; cell += stride) {
    const rank = ranks[cell]!;
    const height = heightOf(rank);
    cost += weights.step * Math.abs(height - previous);
    previous = height;
    heights += height;
    peak = Math.max(peak, height);
    peakFromEnd = Math.max(peakFromEnd, heightOf(ranks[first + last - cell]!));
    walls += peak + peakFromEnd;
    if (rank === 0) continue;
    cost += weights.tile - (rank === joinable ? weights.pair * rank : 0);
    joinable = rank === joinable ? 0 : rank;
  }
  const pits = walls - size * peak - heights;
  const ridge = peak - heightOf(Math.max(ranks[first]!, ranks[last]!));
  return cost + weights.height * heights + weights.pit * pits + weights.ridge * ridge;
}

function heightOf(rank: number): number {
  return rank * rank;
}
