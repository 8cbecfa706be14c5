/**
 * A 4 x 4 board in two 32-bit halves, `top` and `bottom`, of two rows each. A cell is four bits
 * holding its rank, and the first cell has the lowest bits.
 */
import { EDGE, lineCost, MIDDLE } from "./cost.ts";
import type { Ranks } from "./ranks.ts";

export const SIDE = 4;
const LINE_COUNT = 1 << 16;

/** Stands for 32768 and everything above it, so two of these never join. */
const TOP_RANK = 15;

export function pack(ranks: Ranks): [top: number, bottom: number] {
  return [packHalf(ranks, 0), packHalf(ranks, 2 * SIDE)];
}

function packHalf(ranks: Ranks, first: number): number {
  let half = 0;
  for (let cell = 0; cell < 2 * SIDE; cell++) {
    half |= Math.min(TOP_RANK, ranks[first + cell]!) << (4 * cell);
  }
  return half;
}

function mirror(line: number): number {
  return ((line & 15) << 12) | ((line & 0xf0) << 4) | ((line >> 4) & 0xf0) | (line >> 12);
}

function slideLine(ranks: Ranks): number {
  let slid = 0;
  let shift = 0;
  let joinable = 0;
  for (const rank of ranks) {
    if (rank === 0) continue;
    if (rank === joinable && rank < TOP_RANK) {
      slid += 1 << (shift - 4);
      joinable = 0;
    } else {
      slid |= rank << shift;
      shift += 4;
      joinable = rank;
    }
  }
  return slid;
}

const SLID_LEFT = new Uint16Array(LINE_COUNT);
const SLID_RIGHT = new Uint16Array(LINE_COUNT);
const EDGE_COSTS = new Int32Array(LINE_COUNT);
const MIDDLE_COSTS = new Int32Array(LINE_COUNT);

const LINES_A_SLICE = 4096;
let filledLines = 0;

/** Run it out before a slide or a cost. Not done on import, as most games never ask for advice. */
export function* fillTables(): Generator<void> {
  const ranks = new Uint8Array(SIDE);
  while (filledLines < LINE_COUNT) {
    const line = filledLines++;
    for (let cell = 0; cell < SIDE; cell++) ranks[cell] = (line >> (4 * cell)) & 15;
    SLID_LEFT[line] = slideLine(ranks);
    SLID_RIGHT[mirror(line)] = mirror(SLID_LEFT[line]!);
    EDGE_COSTS[line] = lineCost(ranks, 0, 1, SIDE, EDGE);
    MIDDLE_COSTS[line] = lineCost(ranks, 0, 1, SIDE, MIDDLE);
    if (line % LINES_A_SLICE === 0) yield;
  }
}

/** As `boardCost`, by table. */
export function packedCost(top: number, bottom: number): number {
  return rowsCost(top, bottom) +
    rowsCost(transposedTop(top, bottom), transposedBottom(top, bottom));
}

function rowsCost(top: number, bottom: number): number {
  return EDGE_COSTS[top & 0xffff]! + MIDDLE_COSTS[top >>> 16]! +
    MIDDLE_COSTS[bottom & 0xffff]! + EDGE_COSTS[bottom >>> 16]!;
}

export function slideLeft(half: number): number {
  return SLID_LEFT[half & 0xffff]! | (SLID_LEFT[half >>> 16]! << 16);
}

export function slideRight(half: number): number {
  return SLID_RIGHT[half & 0xffff]! | (SLID_RIGHT[half >>> 16]! << 16);
}

/** The first two columns, as rows. */
export function transposedTop(top: number, bottom: number): number {
  return transposeBlocks((top & 0x00ff_00ff) | ((bottom & 0x00ff_00ff) << 8));
}

/** The last two columns, as rows. */
export function transposedBottom(top: number, bottom: number): number {
  return transposeBlocks(((top >>> 8) & 0x00ff_00ff) | (bottom & ~0x00ff_00ff));
}

/** Transposes both 2 x 2 blocks of a half. */
function transposeBlocks(half: number): number {
  const difference = (half ^ (half >>> 12)) & 0xf0f0;
  return half ^ difference ^ (difference << 12);
}

/** The lowest bit of each blank cell. */
export function blankBits(half: number): number {
  const folded = half | (half >>> 2);
  return ~(folded | (folded >>> 1)) & 0x1111_1111;
}

export function countBlanks(top: number, bottom: number): number {
  // The product adds up all eight cells in the highest one.
  return (Math.imul(blankBits(top), 0x1111_1111) >>> 28) +
    (Math.imul(blankBits(bottom), 0x1111_1111) >>> 28);
}
