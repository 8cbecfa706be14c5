/** Puts one frame together: the scene or its animation, then any dialog, then any warnings. */
import type { Size } from "../core/grid.ts";
import { wrap } from "../core/text.ts";
import type { Screen } from "../terminal/screen.ts";
import { writeCentered } from "./drawing.ts";
import type { Dialog, Frame, Notice, Scene } from "./game.ts";
import { WARNING } from "./theme.ts";

const USUAL_MINIMUM: Size = { width: 80, height: 24 };

export interface Layers {
  readonly scene: Scene;
  readonly frame?: Frame;
  readonly notice?: Notice;
  readonly dialog?: Dialog;
  readonly warnings: readonly string[];
}

export function compose(screen: Screen, { scene, frame, notice, dialog, warnings }: Layers): void {
  const minimum = scene.minimumSize ?? USUAL_MINIMUM;
  if (screen.width < minimum.width || screen.height < minimum.height) {
    return drawTooSmall(screen, minimum);
  }
  if (frame) {
    frame.draw(screen);
  } else {
    scene.draw(screen, notice);
    dialog?.draw(screen);
  }
  drawWarnings(screen, warnings);
}

function drawTooSmall(screen: Screen, minimum: Size): void {
  const lines = wrap(
    `The window is too small.\nIt is ${screen.width} x ${screen.height}, and this needs ` +
      `${minimum.width} x ${minimum.height}.\nEnlarge it, or press Ctrl-C to leave.`,
    screen.width,
  );
  const top = Math.max(0, (screen.height - lines.length) >> 1);
  lines.forEach((line, row) => writeCentered(screen, top + row, line, row === 0 ? WARNING : {}));
}

function drawWarnings(screen: Screen, warnings: readonly string[]): void {
  const lines = warnings.flatMap((warning) => wrap(`Warning: ${warning}`, screen.width - 2))
    .slice(0, screen.height >> 2);
  lines.forEach((line, row) => {
    const y = screen.height - lines.length + row;
    screen.write(0, y, ` ${line}`.padEnd(screen.width), { ...WARNING, inverse: true });
  });
}
