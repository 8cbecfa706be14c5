/** Large numbers, made of dots that are a quarter of a cell: half as wide and half as tall. */
import type { Size } from "../../../core/grid.ts";

const DIGITS = `
  ### ##. ### ### #.# ### ### ### ### ###
  #.# .#. ..# ..# #.# #.. #.. ..# #.# #.#
  #.# .#. ### ### ### ### ### ..# ### ###
  #.# .#. #.. ..# ..# ..# #.# ..# #.# ..#
  ### ### ### ### ..# ### ### ..# ### ###
`.trim().split("\n").map((row) => row.trim().split(" "));

/** Each digit on a grid of three by five, row after row. */
const SHAPES = DIGITS[0]!.map((_, digit) => DIGITS.map((row) => row[digit]!));

/** By the dots that are set: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/** How the grid of a digit is stretched, in dots. */
interface Font {
  /** The width of an upright stroke, and of the hollow between two. */
  readonly stroke: number;
  readonly hollow: number;
  /** Between two digits. */
  readonly space: number;
  readonly rows: readonly number[];
  /** The least that must stay free around the number, on both sides together. */
  readonly margin: Size;
}

// Tiles are an odd number of dots tall, and so is each of these: it stands exactly in the middle.
const TALL = [2, 2, 2, 3, 2];
const MEDIUM = [1, 2, 1, 2, 1];
const LOW = [1, 1, 1, 1, 1];

/** From the largest down. */
const FONTS: readonly Font[] = [
  { stroke: 4, hollow: 4, space: 4, rows: TALL, margin: { width: 8, height: 6 } },
  { stroke: 2, hollow: 4, space: 2, rows: MEDIUM, margin: { width: 6, height: 4 } },
  { stroke: 2, hollow: 2, space: 2, rows: MEDIUM, margin: { width: 4, height: 4 } },
  { stroke: 2, hollow: 2, space: 2, rows: LOW, margin: { width: 4, height: 2 } },
  { stroke: 2, hollow: 1, space: 1, rows: LOW, margin: { width: 2, height: 2 } },
  { stroke: 1, hollow: 2, space: 1, rows: LOW, margin: { width: 2, height: 2 } },
  { stroke: 1, hollow: 1, space: 1, rows: LOW, margin: { width: 2, height: 2 } },
];

/**
 * The rows that fill `cells` with a number in the middle of a tile, which reaches one dot above
 * them; nothing if it does not fit.
 */
export function largeNumeral(value: number, cells: Size): string[] | undefined {
  const room = { width: 2 * cells.width, height: 2 * cells.height + 1 };
  const font = FONTS.find((candidate) => fits(candidate, String(value).length, room));
  if (!font) return undefined;
  const dots = dotsOf(value, font);
  const left = (room.width - dots[0]!.length) >> 1;
  return inCells(dots, cells, left, ((room.height - dots.length) >> 1) - 1);
}

function fits({ stroke, hollow, space, rows, margin }: Font, digits: number, room: Size): boolean {
  const width = digits * (2 * stroke + hollow + space) - space;
  const height = rows.reduce((sum, row) => sum + row);
  return width + margin.width <= room.width && height + margin.height <= room.height;
}

function dotsOf(value: number, { stroke, hollow, space, rows }: Font): string[] {
  const digits = Array.from(String(value), Number);
  const foot = (stroke + hollow) >> 1;
  return rows.flatMap((height, row) => {
    const parts = digits.map((digit) => {
      const widths = digit === 1 ? [foot, stroke, foot] : [stroke, hollow, stroke];
      return widths.map((width, column) => SHAPES[digit]![row]![column]!.repeat(width)).join("");
    });
    return Array<string>(height).fill(parts.join(".".repeat(space)));
  });
}

function inCells(dots: readonly string[], cells: Size, left: number, top: number): string[] {
  function dot(x: number, y: number): number {
    return Number(dots[y - top]?.[x - left] === "#");
  }
  return Array.from({ length: cells.height }, (_, row) => {
    let text = "";
    for (let x = 0, y = 2 * row; x < 2 * cells.width; x += 2) {
      text += QUARTERS[dot(x, y) + 2 * dot(x + 1, y) + 4 * dot(x, y + 1) + 8 * dot(x + 1, y + 1)];
    }
    return text;
  });
}

/** Only the largest boards reach values too long for a tile: 1048576 becomes 1M. */
export function smallNumeral(value: number, width: number): string {
  if (String(value).length <= width) return String(value);
  const thousands = Math.floor(Math.log2(value) / 10);
  return `${value / 1024 ** thousands}${" KMGTP"[thousands]}`;
}
