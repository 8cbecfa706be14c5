import { samePoint } from "../../../core/grid.ts";
import type { Frame } from "../../../shell/scene.ts";
import { type Move, slidesOf } from "../rules/moves.ts";
import { type Sprite, spritesOf } from "./board.ts";
import { drawTwos, type TwosPicture } from "./picture.ts";

/** How far the tiles have come in each frame: they start fast and land softly. */
const SLIDE_STEPS = [0.3, 0.6, 0.82, 0.95];
const SLIDE_STEP_MS = 16;
const POP_MS = 36;

/** The tiles slide, and then the joined ones swell while the new one buds. */
export function* moveFrames(picture: TwosPicture, move: Move): Iterable<Frame> {
  function frame(ms: number, sprites: readonly Sprite[]): Frame {
    return { ms, draw: (screen, status) => drawTwos(screen, { ...picture, sprites }, status) };
  }
  const slides = slidesOf(move);
  for (const step of SLIDE_STEPS) {
    yield frame(
      SLIDE_STEP_MS,
      slides.map(({ value, from, to }) => ({
        value,
        x: from.x + (to.x - from.x) * step,
        y: from.y + (to.y - from.y) * step,
      })),
    );
  }
  yield frame(
    POP_MS,
    spritesOf(move.after.board).map((sprite) => {
      if (samePoint(sprite, move.added)) return { ...sprite, phase: "budding" };
      const arrivals = slides.filter(({ to }) => samePoint(to, sprite)).length;
      return arrivals > 1 ? { ...sprite, phase: "swollen" } : sprite;
    }),
  );
}
