import type { Rect } from "../../core/grid.ts";
import { truncate } from "../../core/text.ts";
import { centered, drawHints, type KeyHint } from "../../shell/drawing.ts";
import type { GameCard, Glance } from "../../shell/game_card.ts";
import { BLUE, GREEN, KEY, MUTED, RED, SELECTED, TITLE } from "../../shell/theme.ts";
import type { Screen } from "../../terminal/screen.ts";

export interface MenuEntry extends GameCard, Glance {
  readonly wasLast: boolean;
}

const LIST_WIDTH = 39;
const GAP = 1;
const ENTRY_ROWS = 4;
const LIST_TOP = 5;
/** Room for the puzzle's board in glyphs, and in the smallest pixel art. */
const PREVIEWS = [{ width: 70, height: 35 }, { width: 38, height: 21 }];

const LOGO = [
  ["█  ▄▀▄ ▄▀▀ █▀▀ █▀▄ ", "▀█▀ ▄▀▄ █▄ █ █ ▄▀"],
  ["█  █▀█  ▀▄ █▀  █▀▄ ", " █  █▀█ █ ▀█ █▀▄ "],
  ["▀▀ ▀ ▀ ▀▀  ▀▀▀ ▀ ▀ ", " ▀  ▀ ▀ ▀  ▀ ▀  ▀"],
] as const;

const HINTS: readonly KeyHint[] = [
  ["↑↓", "choose"],
  ["Enter", "play"],
  ["o", "settings"],
  ["?", "help"],
  ["Esc", "leave"],
];

/** Returns where each entry is, for clicks. */
export function drawMenu(screen: Screen, entries: readonly MenuEntry[], selected: number): Rect[] {
  const preview =
    PREVIEWS.find(({ width, height }) =>
      LIST_WIDTH + GAP + width <= screen.width && height < screen.height
    ) ?? PREVIEWS.at(-1)!;
  const whole = centered(screen, {
    width: LIST_WIDTH + GAP + preview.width,
    height: preview.height + 1,
  });
  const listHeight = LIST_TOP + entries.length * ENTRY_ROWS;
  const top = whole.y + ((preview.height - listHeight) >> 1);
  drawLogo(screen.region({ x: whole.x + 1, y: top, width: LIST_WIDTH, height: LIST_TOP }));
  entries[selected]!.drawPreview(
    screen.region({ ...whole, x: whole.x + LIST_WIDTH + GAP, ...preview }),
  );
  drawHints(screen, whole.x + 1, whole.y + whole.height - 1, HINTS);
  return entries.map((entry, index) => {
    const y = top + LIST_TOP + index * ENTRY_ROWS;
    const area = { x: whole.x, y, width: LIST_WIDTH - 1, height: ENTRY_ROWS - 1 };
    drawEntry(screen.region(area), entry, index + 1, index === selected);
    return area;
  });
}

function drawLogo(screen: Screen): void {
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
  screen.write(0, 3, "four classic games", MUTED);
}

function drawEntry(screen: Screen, entry: MenuEntry, number: number, isSelected: boolean): void {
  const bar = isSelected ? { ...SELECTED, fg: BLUE } : undefined;
  screen.fill({ x: 0, y: 0, width: screen.width, height: 1 }, bar);
  screen.write(1, 0, String(number), bar ?? KEY);
  screen.write(3, 0, entry.title, bar ?? TITLE);
  const remark = entry.wasLast ? "played last " : "";
  screen.write(screen.width - remark.length, 0, remark, bar ?? MUTED);
  screen.write(3, 1, entry.blurb);
  const progress = truncate(entry.progress || "Not played yet", screen.width - 3);
  screen.write(3, 2, progress, entry.progress ? { fg: GREEN } : MUTED);
}
