/**
 * The policy sees each action turned so that it points up, and perhaps in a mirror, so that what it
 * learns of one direction holds for all. A frame is a heading, plus 4 if it is mirrored.
 */
import { type Heading, HEADINGS } from "../../rules/board.ts";
import {
  faceOf,
  headingOf,
  isAntiTank,
  isConveyor,
  isMirror,
  isRotaryMirror,
  type Piece,
} from "../../rules/pieces.ts";

export type Frame = number;
export const FRAMES = 8;
export const MIRRORED = 4;

const MASKS = Uint8Array.from(
  { length: FRAMES * 16 },
  (_, index) =>
    HEADINGS.reduce<number>(
      (mask, heading) => mask | (((index >> heading) & 1) << headingIn(index >> 4, heading)),
      0,
    ),
);

/** A heading as it looks in a frame. */
export function headingIn(frame: Frame, heading: Heading): Heading {
  return ((frame < MIRRORED ? heading - frame : frame - heading) & 3) as Heading;
}

/** The heading that looks like `seen` in a frame. */
export function headingSeenAs(frame: Frame, seen: Heading): Heading {
  return ((frame < MIRRORED ? frame + seen : frame - seen) & 3) as Heading;
}

/** The same for a mask with a bit for each heading. */
export function headingsIn(frame: Frame, headings: number): number {
  return MASKS[frame * 16 + headings]!;
}

export function pieceIn(frame: Frame, piece: Piece): Piece {
  if (isAntiTank(piece) || isConveyor(piece)) {
    return piece - headingOf(piece) + headingIn(frame, headingOf(piece));
  }
  if (!isMirror(piece) && !isRotaryMirror(piece)) return piece;
  const turned = (faceOf(piece) - frame) & 3;
  return piece - faceOf(piece) + (frame < MIRRORED ? turned : turned ^ 1);
}

/** How far a step of (x, y) on the board goes along a heading. */
export function along(heading: Heading, x: number, y: number): number {
  return heading === 0 ? -y : heading === 1 ? x : heading === 2 ? y : -x;
}
