/** What the shell itself puts on the screen. */
import type { Size } from "../core/grid.ts";
import { padded, wrap } from "../core/text.ts";
import type { Screen } from "../terminal/screen.ts";
import { writeCentered } from "./drawing.ts";
import { WARNING } from "./theme.ts";

export function drawTooSmall(screen: Screen, minimum: Size): void {
  const lines = wrap(
    `The window is too small.\nIt is ${screen.width} x ${screen.height}, and this needs ` +
      `${minimum.width} x ${minimum.height}.\nEnlarge it, or press Ctrl-C to leave.`,
    screen.width,
  );
  const top = Math.max(0, (screen.height - lines.length) >> 1);
  lines.forEach((line, row) => writeCentered(screen, top + row, line, row === 0 ? WARNING : {}));
}

export function drawWarnings(screen: Screen, warnings: readonly string[]): void {
  const lines = warnings.flatMap((warning) => wrap(`Warning: ${warning}`, screen.width - 2))
    .slice(0, screen.height >> 2);
  lines.forEach((line, row) => {
    const y = screen.height - lines.length + row;
    screen.write(0, y, padded(` ${line}`, screen.width), { ...WARNING, inverse: true });
  });
}
