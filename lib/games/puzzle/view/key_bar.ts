/** Where one stands among a solution's keys: in words, as a bar to click on, and key by key. */
import { grouped } from "../../../core/text.ts";
import { BLUE, MUTED, SELECTED } from "../../../shell/theme.ts";
import type { Screen } from "../../../terminal/screen.ts";

export interface KeyBar {
  readonly state: string;
  readonly keys: string;
  readonly taken: number;
}

export const KEY_BAR_ROWS = 3;

export function drawKeyBar(screen: Screen, y: number, { state, keys, taken }: KeyBar): void {
  const { width } = screen;
  const place = `${state}: key ${grouped(taken)} of ${grouped(keys.length)}`;
  screen.write(0, y, place, { fg: BLUE, bold: true });
  screen.write(0, y + 1, "·".repeat(width), MUTED);
  screen.write(0, y + 1, "█".repeat(Math.round(width * taken / (keys.length || 1))), { fg: BLUE });
  const first = Math.max(0, Math.min(taken - (width >> 1), keys.length + 1 - width));
  const x = screen.write(0, y + 2, keys.slice(first, taken));
  screen.write(
    screen.write(x, y + 2, "|", SELECTED),
    y + 2,
    keys.slice(taken, taken + width),
    MUTED,
  );
}
