/**
 * How bad a board looks: the sum over its four rows and four columns. A line is read as a
 * landscape, in which the height of a tile is its rank squared.
 */
import { LINE_COUNT, ranksOf, transposedBottom, transposedTop } from "./packed_board.ts";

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

// Found by the cross-entropy method, on the length of games played with a two-move search.
const EDGE: Weights = { tile: 40, height: 11, step: 17, pit: 6, ridge: 8, pair: 80 };
const MIDDLE: Weights = { tile: 40, height: 13, step: 12, pit: 6, ridge: 24, pair: 80 };

const EDGE_COSTS = new Int32Array(LINE_COUNT);
const MIDDLE_COSTS = new Int32Array(LINE_COUNT);

/** Call once before `boardCost`. It is not done on import, as most games never ask for advice. */
export function fillCostTables(): void {
  for (let line = 0; line < LINE_COUNT; line++) {
    const features = featuresOf(line);
    EDGE_COSTS[line] = weigh(features, EDGE);
    MIDDLE_COSTS[line] = weigh(features, MIDDLE);
  }
}

export function boardCost(top: number, bottom: number): number {
  return rowsCost(top, bottom) +
    rowsCost(transposedTop(top, bottom), transposedBottom(top, bottom));
}

function rowsCost(top: number, bottom: number): number {
  return EDGE_COSTS[top & 0xffff]! + MIDDLE_COSTS[top >>> 16]! +
    MIDDLE_COSTS[bottom & 0xffff]! + EDGE_COSTS[bottom >>> 16]!;
}

function featuresOf(line: number): Weights {
  const ranks = ranksOf(line);
  const tiles = ranks.filter((rank) => rank > 0);
  const [a, b, c, d] = ranks.map((rank) => rank * rank) as typeof ranks;
  return {
    tile: tiles.length,
    height: a + b + c + d,
    step: Math.abs(a - b) + Math.abs(b - c) + Math.abs(c - d),
    pit: depth(b, a, Math.max(c, d)) + depth(c, Math.max(a, b), d),
    ridge: Math.max(0, Math.max(b, c) - Math.max(a, d)),
    pair: pairedRanks(tiles),
  };
}

function depth(floor: number, leftWall: number, rightWall: number): number {
  return Math.max(0, Math.min(leftWall, rightWall) - floor);
}

function pairedRanks(tiles: readonly number[]): number {
  let sum = 0;
  for (let index = 1; index < tiles.length; index++) {
    if (tiles[index] === tiles[index - 1]) sum += tiles[index++]!;
  }
  return sum;
}

function weigh(features: Weights, weights: Weights): number {
  return features.tile * weights.tile + features.height * weights.height +
    features.step * weights.step + features.pit * weights.pit +
    features.ridge * weights.ridge - features.pair * weights.pair;
}
