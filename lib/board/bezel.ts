/** The frame around the cells, which carries the coordinates. */
import type { Point, Size } from "../core/grid.ts";
import { truncate } from "../core/text.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Color, Look, Style } from "../terminal/style.ts";
import { PALETTE } from "./palette.ts";

const MUTED: Style = { fg: PALETTE.frameLine };

/** Where the first cell is. */
export const BOARD_ORIGIN: Point = { x: 3, y: 1 };

export function framedSize(grid: Size, cell: Size): Size {
  return {
    width: BOARD_ORIGIN.x + grid.width * cell.width + 1,
    height: BOARD_ORIGIN.y + grid.height * cell.height + 1,
  };
}

/** In cells. Columns have letters, unless it is `numbered`. */
export interface Grid extends Size {
  readonly numbered?: boolean;
}

export function columnName(x: number, { numbered }: Grid): string {
  return numbered ? String(x + 1) : String.fromCharCode("A".charCodeAt(0) + x);
}

/** The row and the column of `focus` stand out. */
export function drawBezel(screen: Screen, grid: Grid, cell: Size, focus?: Point): void {
  const solid = isSolid(screen.look);
  (solid ? drawSolidFrame : drawLineFrame)(screen, framedSize(grid, cell));
  const plain: Style = solid ? { fg: PALETTE.label, bg: PALETTE.bezel } : MUTED;
  const strong: Style = { ...solid && { fg: PALETTE.white, bg: PALETTE.bezel }, bold: true };
  for (let x = 0; x < grid.width; x++) {
    const column = BOARD_ORIGIN.x + x * cell.width + (cell.width - 1 >> 1);
    screen.write(column, 0, columnName(x, grid), x === focus?.x ? strong : plain);
  }
  for (let y = 0; y < grid.height; y++) {
    const row = BOARD_ORIGIN.y + y * cell.height + (cell.height - 1 >> 1);
    screen.write(0, row, String(y + 1).padStart(2), y === focus?.y ? strong : plain);
  }
}

/** A few words in the middle of the frame's last row. Returns the column where they begin. */
export function drawCaption(screen: Screen, { width, height }: Size, text: string): number {
  const solid = isSolid(screen.look);
  const style = solid ? { fg: PALETTE.label, bg: PALETTE.bezel } : MUTED;
  const caption = ` ${truncate(text, width - BOARD_ORIGIN.x - 3)} `;
  if (solid) screen.fill({ x: 0, y: height - 1, width, height: 1 }, style);
  const x = width + BOARD_ORIGIN.x - 1 - caption.length >> 1;
  screen.write(x, height - 1, caption, style);
  return x + 1;
}

export interface KeyPart {
  /** One column wide. */
  readonly sign: string;
  readonly color: Color;
  readonly text: string;
}

/** A caption that says what signs on the board mean. */
export function drawKey(screen: Screen, size: Size, parts: readonly KeyPart[]): void {
  const texts = parts.map(({ sign, text }) => `${sign} ${text}  `);
  const bg = isSolid(screen.look) ? PALETTE.bezel : undefined;
  let x = drawCaption(screen, size, texts.join("").trimEnd());
  parts.forEach(({ sign, color }, index) => {
    screen.write(x, size.height - 1, sign, { fg: color, bg, bold: true });
    x += texts[index]!.length;
  });
}

/** Sixteen colours have no shade quiet enough for a solid frame. */
function isSolid({ depth, ascii }: Look): boolean {
  return !ascii && (depth === "true" || depth === "256");
}

function drawSolidFrame(screen: Screen, { width, height }: Size): void {
  screen.fill({ x: 0, y: 0, width, height: height - 1 }, { bg: PALETTE.bezel });
  screen.fill({ x: 0, y: height - 1, width, height: 1 }, { fg: PALETTE.bezel }, "▀");
}

function drawLineFrame(screen: Screen, { width, height }: Size): void {
  const left = BOARD_ORIGIN.x - 1;
  const inside = width - left - 2;
  screen.fill({ x: left, y: 1, width: 1, height: height - 2 }, MUTED, "│");
  screen.fill({ x: width - 1, y: 1, width: 1, height: height - 2 }, MUTED, "│");
  screen.write(left, 0, `╭${" ".repeat(inside)}╮`, MUTED);
  screen.write(left, height - 1, `╰${"─".repeat(inside)}╯`, MUTED);
}
