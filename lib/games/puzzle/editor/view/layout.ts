import type { Point, Rect } from "../../../../core/grid.ts";
import { centered } from "../../../../shell/drawing.ts";
import type { Viewport } from "../../../../shell/scene.ts";
import type { ArtSize } from "../../../../shell/settings.ts";
import { MUTED, TITLE } from "../../../../shell/theme.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { BoardView } from "../../art/board_view.ts";
import type { Cell } from "../../rules/board.ts";

export interface Layout {
  readonly view: BoardView;
  readonly title: Rect;
  readonly board: Rect;
  readonly sidebar: Rect;
  /** The verdict, the warnings, the notice and two rows of keys. */
  readonly foot: Rect;
  cellAt(point: Point): Cell | undefined;
}

const SIDEBAR_WIDTH = 42;
/** Room for the level's details under the tools. */
const SIDEBAR_ROWS = 23;
const GAP = 2;
const FOOT_ROWS = 5;
const LEAST_WIDTH = 80;

/** The largest board that leaves room for the rest, with the whole in the middle of the window. */
export function layOut(window: Viewport, artSize: ArtSize): Layout {
  const space = {
    width: window.width - SIDEBAR_WIDTH - GAP,
    height: window.height - 1 - FOOT_ROWS,
  };
  const view = BoardView.fitting(space, window.look, artSize);
  const rows = Math.max(view.size.height, Math.min(space.height, SIDEBAR_ROWS));
  const { x, y, width } = centered(window, {
    width: Math.max(LEAST_WIDTH, view.size.width + GAP + SIDEBAR_WIDTH),
    height: 1 + rows + FOOT_ROWS,
  });
  return {
    view,
    title: { x, y, width, height: 1 },
    board: { x, y: y + 1, ...view.size },
    sidebar: { x: x + width - SIDEBAR_WIDTH, y: y + 1, width: SIDEBAR_WIDTH, height: rows },
    foot: { x, y: y + 1 + rows, width, height: FOOT_ROWS },
    cellAt: (point) => view.cellAt(point, { x, y: y + 1 }),
  };
}

/** A title with a rule after it, and perhaps a remark at the end of the rule. */
export function drawHeading(screen: Screen, y: number, title: string, remark = ""): void {
  screen.fill({ x: 0, y, width: screen.width, height: 1 }, MUTED, "─");
  screen.write(0, y, `${title} `, TITLE);
  if (remark) screen.write(screen.width - remark.length - 1, y, ` ${remark}`, MUTED);
}
