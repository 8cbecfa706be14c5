/**
 * A 4 x 4 board in two 32-bit halves, `top` and `bottom`, of two rows each. A cell is four bits
 * holding its rank: 0 for a blank, 1 for a 2, 2 for a 4. The first cell has the lowest bits.
 */

export const SIDE = 4;
export const LINE_COUNT = 1 << 16;

/** Stands for 32768 and everything above it, so two of these never join. */
const TOP_RANK = 15;

export function pack(values: readonly (readonly number[])[]): [top: number, bottom: number] {
  const [a, b, c, d] = values.map((row) => packLine(row.map(rankOf)));
  return [a! | (b! << 16), c! | (d! << 16)];
}

function rankOf(value: number): number {
  return value === 0 ? 0 : Math.min(TOP_RANK, 31 - Math.clz32(value));
}

function packLine(ranks: readonly number[]): number {
  return ranks.reduce((line, rank, index) => line | (rank << (4 * index)), 0);
}

export function ranksOf(line: number): [number, number, number, number] {
  return [line & 15, (line >> 4) & 15, (line >> 8) & 15, line >> 12];
}

function mirror(line: number): number {
  return ((line & 15) << 12) | ((line & 0xf0) << 4) | ((line >> 4) & 0xf0) | (line >> 12);
}

function slideLine(line: number): number {
  let slid = 0;
  let shift = 0;
  let joinable = 0;
  for (const rank of ranksOf(line)) {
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

/** Call once before `slideLeft` or `slideRight`. */
export function fillSlideTables(): void {
  for (let line = 0; line < LINE_COUNT; line++) {
    SLID_LEFT[line] = slideLine(line);
    SLID_RIGHT[mirror(line)] = mirror(SLID_LEFT[line]!);
  }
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
