/** The frame around the cells, which carries the coordinates. */
import type { Point, Size } from "../../../core/grid.ts";
import { MUTED, TITLE } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look, Style } from "../../../terminal/style.ts";
import { BOARD_SIDE, type Cell, cellAt, cellName, pointOf } from "../rules/board.ts";
import { PALETTE } from "./palette.ts";

/** Where the first cell is. */
export const BOARD_ORIGIN: Point = { x: 3, y: 1 };

export function framedSize(cell: Size): Size {
  return {
    width: BOARD_ORIGIN.x + BOARD_SIDE * cell.width + 1,
    height: BOARD_ORIGIN.y + BOARD_SIDE * cell.height + 1,
  };
}

/** The row and the column of `focus` stand out. */
export function drawBezel(screen: Screen, cell: Size, focus: Cell): void {
  const solid = isSolid(screen.look);
  (solid ? drawSolidFrame : drawLineFrame)(screen, framedSize(cell));
  const plain: Style = solid ? { fg: PALETTE.label, bg: PALETTE.bezel } : MUTED;
  const strong: Style = solid ? { fg: PALETTE.white, bg: PALETTE.bezel, bold: true } : TITLE;
  const { x, y } = pointOf(focus);
  for (let i = 0; i < BOARD_SIDE; i++) {
    const column = BOARD_ORIGIN.x + i * cell.width + (cell.width - 1 >> 1);
    const row = BOARD_ORIGIN.y + i * cell.height + (cell.height - 1 >> 1);
    screen.write(column, 0, cellName(cellAt(i, 0))[0]!, i === x ? strong : plain);
    screen.write(0, row, String(i + 1).padStart(2), i === y ? strong : plain);
  }
}

/** Sixteen colours have no shade quiet enough for a solid frame. */
function isSolid({ depth, ascii }: Look): boolean {
  return !ascii && (depth === "true" || depth === "256");
}

function drawSolidFrame(screen: Screen, { width, height }: Size): void {
  const style = { bg: PALETTE.bezel };
  screen.fill({ x: 0, y: 0, width, height: 1 }, style);
  screen.fill({ x: 0, y: 1, width: BOARD_ORIGIN.x, height: height - 2 }, style);
  screen.fill({ x: width - 1, y: 1, width: 1, height: height - 2 }, style);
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
