/** The map's 8 x 8 grid in its box, and what a panel shows when it is out of use. */
import type { Point, Rect, Size } from "../../../core/grid.ts";
import { displayWidth, wrap } from "../../../core/text.ts";
import { writeCentered } from "../../../shell/drawing.ts";
import { MUTED, WARNING } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Style } from "../../../terminal/style.ts";
import { onGrid, type Position, SIDE } from "../rules/geometry.ts";
import { OCCUPANT_STYLES } from "./styles.ts";

export interface GridPanel extends Rect {
  readonly cell: Size;
}

/** The box holds the row and column numbers too. */
export function gridSize(cell: Size): Size {
  return { width: SIDE * cell.width + 5, height: SIDE * cell.height + 3 };
}

export function middleOf({ x, y, cell }: GridPanel, { row, column }: Position): Point {
  return {
    x: x + 3 + (column - 1) * cell.width + (cell.width >> 1),
    y: y + 2 + (row - 1) * cell.height + ((cell.height - 1) >> 1),
  };
}

export function positionAt({ x, y, cell }: GridPanel, point: Point): Position | undefined {
  // A cell of even width has its middle to the right, and what follows the middle belongs to it.
  const left = x + 4 - cell.width % 2;
  const column = Math.floor((point.x - left) / cell.width) + 1;
  const position = { row: Math.floor((point.y - y - 2) / cell.height) + 1, column };
  return onGrid(position) ? position : undefined;
}

export function drawAxes(screen: Screen, panel: GridPanel, own: Position): void {
  for (let number = 1; number <= SIDE; number++) {
    const { x, y } = middleOf(panel, { row: number, column: number });
    const style = (mine: number) => mine === number ? OCCUPANT_STYLES.ship : MUTED;
    screen.write(x, panel.y + 1, String(number), style(own.column));
    screen.write(panel.x + 2, y, String(number), style(own.row));
  }
}

export function dot(screen: Screen): string {
  return screen.look.ascii ? "." : "·";
}

export function writeAround(screen: Screen, { x, y }: Point, text: string, style: Style): void {
  screen.write(x - (displayWidth(text) >> 1), y, text, style);
}

export function drawOutage(screen: Screen, headline: string, detail: string): void {
  const top = (screen.height - 4) >> 1;
  writeCentered(screen, top, headline, WARNING);
  wrap(detail, screen.width).forEach((text, row) =>
    writeCentered(screen, top + 2 + row, text, MUTED)
  );
}
