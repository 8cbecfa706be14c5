import type { Rect } from "../../../../core/grid.ts";
import { centered } from "../../../../shell/drawing.ts";
import type { ArtSize } from "../../../../shell/settings.ts";
import type { Screen } from "../../../../terminal/screen.ts";
import { BoardView } from "../../art/board_view.ts";

export interface Layout {
  readonly view: BoardView;
  readonly title: Rect;
  readonly board: Rect;
  readonly panel: Rect;
  /** The verdict, the warnings, the notice and two rows of keys. */
  readonly foot: Rect;
}

const PANEL_WIDTH = 42;
/** Room for the level's details under the tools. */
const PANEL_ROWS = 23;
const GAP = 2;
const FOOT_ROWS = 5;
const LEAST_WIDTH = 80;

/** The largest board that leaves room for the rest, with the whole in the middle of the window. */
export function layOut(screen: Screen, artSize: ArtSize): Layout {
  const space = { width: screen.width - PANEL_WIDTH - GAP, height: screen.height - 1 - FOOT_ROWS };
  const view = BoardView.fitting(space, screen.look, artSize);
  const rows = Math.max(view.size.height, Math.min(space.height, PANEL_ROWS));
  const { x, y, width } = centered(screen, {
    width: Math.max(LEAST_WIDTH, view.size.width + GAP + PANEL_WIDTH),
    height: 1 + rows + FOOT_ROWS,
  });
  return {
    view,
    title: { x, y, width, height: 1 },
    board: { x, y: y + 1, ...view.size },
    panel: { x: x + width - PANEL_WIDTH, y: y + 1, width: PANEL_WIDTH, height: rows },
    foot: { x, y: y + 1 + rows, width, height: FOOT_ROWS },
  };
}
