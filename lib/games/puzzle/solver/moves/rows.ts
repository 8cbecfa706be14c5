/** Sets of cells as 16 masks, one for each row, in which bit x stands for column x. */
import { BOARD_SIDE, type Cell, DOWN, type Heading, RIGHT, UP } from "../../rules/board.ts";

export type Rows = Int32Array;
export const FULL_ROW = (1 << BOARD_SIDE) - 1;
export const LAST_ROW = BOARD_SIDE - 1;

export function emptyRows(): Rows {
  return new Int32Array(BOARD_SIDE);
}

/** Quicker than `fill`, which is a call into the runtime. */
export function clear(rows: Rows): void {
  for (let y = 0; y < BOARD_SIDE; y++) rows[y] = 0;
}

/** `cell` is on the board. */
export function has(rows: Rows, cell: Cell): boolean {
  return ((rows[cell >> 4]! >> (cell & 15)) & 1) !== 0;
}

export function include(rows: Rows, cell: Cell): void {
  rows[cell >> 4]! |= 1 << (cell & 15);
}

export function toggle(rows: Rows, cell: Cell): void {
  rows[cell >> 4]! ^= 1 << (cell & 15);
}

/** With `mask &= mask - 1`, which drops that bit, this walks through a mask. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

/** Of a row. Neighbouring bits are summed in pairs, then in fours, eights and all sixteen. */
export function bitCount(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}

export function cellCount(rows: Rows): number {
  let count = 0;
  for (let y = 0; y < BOARD_SIDE; y++) count += bitCount(rows[y]!);
  return count;
}

/** The seeds, and the bits of `open` that join them on the right. The sum's carry finds them. */
export function spreadRight(seeds: number, open: number): number {
  const next = (seeds << 1) & open;
  return seeds | next | (((open + next) ^ open) & open);
}

/** The same to the left, in strides of 1, 2, 4 and 8. */
export function spreadLeft(seeds: number, open: number): number {
  const open2 = open & (open >> 1);
  const open4 = open2 & (open2 >> 2);
  const open8 = open4 & (open4 >> 4);
  let spread = seeds | (open & (seeds >> 1));
  spread |= open2 & (spread >> 2);
  spread |= open4 & (spread >> 4);
  return spread | (open8 & (spread >> 8));
}

/** The cells of a row that have an object or the edge next to them, going `heading`. */
export function backedRow(objects: Rows, y: number, heading: Heading): number {
  if (heading === UP) return y === 0 ? FULL_ROW : objects[y - 1]!;
  if (heading === DOWN) return y === LAST_ROW ? FULL_ROW : objects[y + 1]!;
  return heading === RIGHT ? (objects[y]! >> 1) | (1 << LAST_ROW) : (objects[y]! << 1) | 1;
}

/** Fills `lit` with the cells that lasers from `sources` enter, up to and with the first object. */
export function shine(sources: Rows, heading: Heading, objects: Rows, lit: Rows): void {
  if (heading === UP || heading === DOWN) {
    const step = heading === DOWN ? 1 : -1;
    let beams = 0;
    for (let y = heading === DOWN ? 0 : LAST_ROW; y >= 0 && y < BOARD_SIDE; y += step) {
      lit[y] = beams;
      beams = (beams & ~objects[y]!) | sources[y]!;
    }
    return;
  }
  for (let y = 0; y < BOARD_SIDE; y++) {
    const seeds = sources[y]!;
    const open = FULL_ROW & ~objects[y]!;
    if (seeds === 0) lit[y] = 0;
    else if (heading === RIGHT) lit[y] = (spreadRight(seeds, open) << 1) & FULL_ROW;
    else lit[y] = spreadLeft(seeds, open) >> 1;
  }
}
