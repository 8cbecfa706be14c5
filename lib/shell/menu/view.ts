import type { Size } from "../../core/grid.ts";
import { truncate } from "../../core/text.ts";
import { centered, drawHints, drawNotice } from "../drawing.ts";
import type { Card, Overview } from "../definition.ts";
import { ListCursor } from "../list_cursor.ts";
import type { Status } from "../scene.ts";
import { BLUE, GREEN, KEY, MUTED, RED, SELECTED, TITLE } from "../theme.ts";
import type { Screen } from "../../terminal/screen.ts";

export interface MenuEntry extends Card, Overview {
  readonly wasLast: boolean;
}

const LIST_WIDTH = 39;
const GAP = 1;
const ENTRY_ROWS = 3;
const LIST_TOP = 5;
/** Room for the puzzle's board in glyphs, and in the smallest pixel art. */
const PREVIEWS = [{ width: 70, height: 35 }, { width: 38, height: 21 }];

const LOGO = [
  ["█  ▄▀▄ ▄▀▀ █▀▀ █▀▄ ", "▀█▀ ▄▀▄ █▄ █ █ ▄▀"],
  ["█  █▀█  ▀▄ █▀  █▀▄ ", " █  █▀█ █ ▀█ █▀▄ "],
  ["▀▀ ▀ ▀ ▀▀  ▀▀▀ ▀ ▀ ", " ▀  ▀ ▀ ▀  ▀ ▀  ▀"],
] as const;

/** Entries lose the gap between them if they must, and then scroll. */
export function layOut(window: Size, count: number, selected: number) {
  const size =
    PREVIEWS.find(({ width, height }) =>
      LIST_WIDTH + GAP + width <= window.width && height < window.height
    ) ?? PREVIEWS.at(-1)!;
  const whole = centered(window, { width: LIST_WIDTH + GAP + size.width, height: size.height + 1 });
  const room = size.height - LIST_TOP;
  const step = count * (ENTRY_ROWS + 1) <= room ? ENTRY_ROWS + 1 : ENTRY_ROWS;
  const shown = new ListCursor(count, selected).visible(Math.floor(room / step));
  const top = whole.y + ((room - shown.length * step) >> 1);
  const list = { x: whole.x, width: LIST_WIDTH - 1, height: ENTRY_ROWS };
  return {
    logo: { x: whole.x + 1, y: top, width: LIST_WIDTH, height: LIST_TOP },
    preview: { x: whole.x + LIST_WIDTH + GAP, y: whole.y, ...size },
    hints: { x: whole.x + 1, y: whole.y + size.height },
    entries: shown.map((index, i) => ({ index, area: { ...list, y: top + LIST_TOP + i * step } })),
  };
}

export function drawMenu(
  screen: Screen,
  tagline: string,
  entries: readonly MenuEntry[],
  selected: number,
  { table, notice }: Status,
): void {
  const { logo, preview, hints, entries: shown } = layOut(screen, entries.length, selected);
  drawLogo(screen.region(logo), tagline);
  entries[selected]!.drawPreview(screen.region(preview));
  drawHints(screen, hints.x, hints.y, table.hints());
  const hidden = entries.length - 1 - shown.at(-1)!.index;
  if (hidden > 0) screen.write(hints.x + 2, hints.y - 1, `↓ ${hidden} more`, MUTED);
  drawNotice(screen.region({ ...screen, x: hints.x, y: hints.y + 1 }), notice);
  for (const { index, area } of shown) {
    drawEntry(screen.region(area), entries[index]!, index + 1, index === selected);
  }
}

function drawLogo(screen: Screen, tagline: string): void {
  if (screen.look.ascii) {
    screen.write(screen.write(0, 2, "L A S E R ", { fg: RED, bold: true }), 2, " T A N K", {
      fg: GREEN,
      bold: true,
    });
  } else {
    LOGO.forEach(([laser, tank], y) => {
      screen.write(screen.write(0, y, laser, { fg: RED }), y, tank, { fg: GREEN });
    });
  }
  screen.write(0, 3, tagline, MUTED);
}

function drawEntry(screen: Screen, entry: MenuEntry, number: number, isSelected: boolean): void {
  const bar = isSelected ? { ...SELECTED, fg: BLUE } : undefined;
  screen.fill({ x: 0, y: 0, width: screen.width, height: 1 }, bar);
  screen.write(number > 9 ? 0 : 1, 0, String(number), bar ?? KEY);
  screen.write(3, 0, entry.title, bar ?? TITLE);
  const remark = entry.wasLast ? "played last " : "";
  screen.write(screen.width - remark.length, 0, remark, bar ?? MUTED);
  screen.write(3, 1, entry.blurb);
  const progress = truncate(
    entry.progress || (entry.wasLast ? "" : "Not played yet"),
    screen.width - 3,
  );
  screen.write(3, 2, progress, entry.progress ? { fg: GREEN } : MUTED);
}
