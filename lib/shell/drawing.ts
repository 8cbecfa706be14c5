/** The few things that every screen draws. */
import type { Rect, Size } from "../core/grid.ts";
import { displayWidth, truncate, wrap } from "../core/text.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Style } from "../terminal/style.ts";
import type { KeyHint, Notice } from "./scene.ts";
import { KEY, MUTED, TITLE, WARNING } from "./theme.ts";

/** An area of that size in the middle of `outer`, shrunk to fit. */
export function centered(outer: Size, size: Size): Rect {
  const width = Math.min(size.width, outer.width);
  const height = Math.min(size.height, outer.height);
  return { x: (outer.width - width) >> 1, y: (outer.height - height) >> 1, width, height };
}

export function writeCentered(screen: Screen, y: number, text: string, style?: Style): void {
  screen.write(Math.max(0, (screen.width - displayWidth(text)) >> 1), y, text, style);
}

/** Writes wrapped text from row `y` down, as far as there is room, and returns the row after it. */
export function writeWrapped(screen: Screen, y: number, text: string, style?: Style): number {
  const rows = Math.max(1, screen.height - y);
  for (const line of wrap(text, screen.width, rows)) screen.write(0, y++, line, style);
  return y;
}

/** Clears an area, frames it, and returns the inside, less a column of margin on each side. */
export function drawBox(screen: Screen, area: Rect, title = "", border: Style = MUTED): Screen {
  const { x, y, width, height } = area;
  const rule = "─".repeat(Math.max(0, width - 2));
  screen.fill(area, border, "│");
  screen.fill({ x: x + 1, y, width: width - 2, height });
  screen.write(x, y, `╭${rule}╮`, border);
  screen.write(x, y + height - 1, `╰${rule}╯`, border);
  if (title) screen.write(x + 2, y, ` ${truncate(title, width - 6)} `, TITLE);
  return screen.region({ x: x + 2, y: y + 1, width: width - 4, height: height - 2 });
}

const HINT_GAP = 2;

export function hintsWidth(hints: readonly KeyHint[]): number {
  const widths = hints.map(([key, action]) => displayWidth(`${key} ${action}`) + HINT_GAP);
  return widths.reduce((sum, width) => sum + width, -HINT_GAP);
}

/** Where hints do not fit, the first ones give way to the last two. */
function hintsThatFit(hints: readonly KeyHint[], width: number): KeyHint[] {
  const shown = [...hints];
  while (shown.length > 2 && hintsWidth(shown) > width) shown.splice(-3, 1);
  return shown;
}

/** Draws hints in the bottom edge of a box. */
export function drawFoot(screen: Screen, box: Rect, hints: readonly KeyHint[]): void {
  const width = Math.min(hintsWidth(hintsThatFit(hints, box.width - 6)) + 2, box.width - 4);
  const foot = { x: box.x + 2, y: box.y + box.height - 1, width, height: 1 };
  screen.fill(foot);
  drawHints(screen.region(foot), 1, 0, hints);
}

export function drawHints(screen: Screen, x: number, y: number, hints: readonly KeyHint[]): void {
  for (const [key, action] of hintsThatFit(hints, screen.width - x)) {
    x = screen.write(screen.write(x, y, key, KEY) + 1, y, action) + HINT_GAP;
  }
}

/** Draws the notice, wrapped, from the top of `screen`, which is usually a region. */
export function drawNotice(screen: Screen, notice: Notice | undefined): void {
  if (notice) writeWrapped(screen, 0, notice.text, notice.isError ? WARNING : {});
}
