/** Every size and look of the board, and what a cell of it shows. */
import { type BoardPicture, BoardView } from "../../../../lib/games/puzzle/art/board_view.ts";
import { BOARD_ORIGIN } from "../../../../lib/board/bezel.ts";
import { type Cell, pointOf } from "../../../../lib/games/puzzle/rules/board.ts";
import { Screen } from "../../../../lib/terminal/screen.ts";
import { COLOR_DEPTHS, type Look, nearestOf256 } from "../../../../lib/terminal/style.ts";
import { cellOf } from "../../../support/scenes.ts";

export interface Setting {
  readonly name: string;
  readonly look: Look;
  readonly view: BoardView;
}

export const LOOKS: readonly Look[] = COLOR_DEPTHS
  .flatMap((depth) => [{ depth, ascii: false }, { depth, ascii: true }]);

export const SETTINGS: readonly Setting[] = LOOKS.flatMap((look) => {
  const views = [36, 68, 100, 132].map((width) =>
    BoardView.fitting({ width, height: 99 }, look, "auto")
  );
  return views
    .filter((view, i) => view.size.width !== views[i - 1]?.size.width)
    .map((view) => ({ name: `${JSON.stringify(look)} at ${view.size.width}`, look, view }));
});

export function drawn({ view, look }: Omit<Setting, "name">, picture: BoardPicture): Screen {
  const screen = Screen.blank(view.size, look);
  view.draw(screen, picture);
  return screen;
}

/**
 * A cell with its colours numbered in the order that they appear, so that two sights which differ
 * in colour alone come out the same.
 */
export function shapeOf(setting: Setting, picture: BoardPicture, cell: Cell): string {
  const screen = drawn(setting, picture);
  const { width, height } = setting.view.arts[0]!.cell;
  const left = BOARD_ORIGIN.x + pointOf(cell).x * width;
  const top = BOARD_ORIGIN.y + pointOf(cell).y * height;
  const seen: number[] = [];
  const numberOf = (color = 0) => {
    const shades = {
      true: color,
      256: color && nearestOf256(color & 0xffffff),
      16: color >> 24,
      none: 0,
    };
    const code = shades[setting.look.depth];
    return seen.includes(code) ? seen.indexOf(code) : seen.push(code) - 1;
  };
  return Array.from({ length: width * height }, (_, i) => {
    const { glyph, fg, bg, effects } = cellOf(
      screen,
      left + i % width,
      top + Math.floor(i / width),
    );
    if (width > 2 && (glyph === " " || glyph === "▄")) {
      return `${numberOf(bg)}/${numberOf(glyph === " " ? bg : fg)} ${effects}`;
    }
    return `${glyph} ${effects}`;
  }).join();
}
