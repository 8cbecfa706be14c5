/** The things that can be drawn: the pieces, and the few sights that the rules do not tell apart. */
import * as pieces from "../rules/pieces.ts";
import type { Piece } from "../rules/pieces.ts";

const KINDS = [
  "ground",
  "bridge",
  "flag",
  "water",
  "ice",
  "thinIce",
  "conveyor",
  "tunnel",
  "solid",
  "wreck",
  "block",
  "bricks",
  "crystal",
  "antiTank",
  "mirror",
  "rotaryMirror",
  "tank",
  "deadTank",
  "victor",
] as const;
export type Kind = typeof KINDS[number];

const MOST_VARIANTS = pieces.TUNNEL_COLOURS;

/** A kind and a variant (a heading, a face or a tunnel's colour) in one number. */
export type Figure = number;
export const FIGURE_COUNT = KINDS.length * MOST_VARIANTS;

export function figure(kind: Kind, variant = 0): Figure {
  return KINDS.indexOf(kind) * MOST_VARIANTS + variant;
}

export function kindOf(shown: Figure): Kind {
  return KINDS[Math.floor(shown / MOST_VARIANTS)]!;
}

export function variantOf(shown: Figure): number {
  return shown % MOST_VARIANTS;
}

const FIGURES_OF_PIECES: Readonly<Record<Piece, Figure>> = {
  [pieces.GROUND]: figure("ground"),
  [pieces.TANK_START]: figure("tank"),
  [pieces.FLAG]: figure("flag"),
  [pieces.WATER]: figure("water"),
  [pieces.SOLID]: figure("solid"),
  [pieces.BLOCK]: figure("block"),
  [pieces.BRICKS]: figure("bricks"),
  [pieces.CRYSTAL]: figure("crystal"),
  [pieces.ICE]: figure("ice"),
  [pieces.THIN_ICE]: figure("thinIce"),
};

export function figureOfPiece(piece: Piece): Figure {
  if (pieces.isTunnel(piece)) return figure("tunnel", pieces.tunnelColour(piece));
  if (pieces.isAntiTank(piece)) return figure("antiTank", pieces.headingOf(piece));
  if (pieces.isConveyor(piece)) return figure("conveyor", pieces.headingOf(piece));
  if (pieces.isMirror(piece)) return figure("mirror", pieces.faceOf(piece));
  if (pieces.isRotaryMirror(piece)) return figure("rotaryMirror", pieces.faceOf(piece));
  return FIGURES_OF_PIECES[piece]!;
}
