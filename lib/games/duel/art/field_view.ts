/** A field on the screen, in the largest art that fits. */
import { type Art, painterOf } from "../../../board/art.ts";
import { type ArtSize, BoardLayout } from "../../../board/layout.ts";
import type { Point, Size } from "../../../core/grid.ts";
import type { Screen } from "../../../terminal/screen.ts";
import type { Look } from "../../../terminal/style.ts";
import { FIELD_SIZE } from "../rules/field.ts";
import { BITMAP_ART } from "./bitmap_art.ts";
import { BLOCK_ART } from "./block_art.ts";
import { NARROW_LETTER_ART, WIDE_LETTER_ART } from "./letter_art.ts";
import { type FieldPicture, glidesOf, tilesOf } from "./picture.ts";
import { PixelArt } from "./pixel_art.ts";
import { EIGHT_PIXELS, SIX_PIXELS } from "./sprites.ts";
import type { Tile } from "./tile.ts";

const COLOR_ARTS = [new PixelArt(EIGHT_PIXELS), new PixelArt(SIX_PIXELS), BLOCK_ART];

export class FieldView extends BoardLayout<Tile> {
  /** `field` is its size with the border, for which the frame stands. */
  static fitting(space: Size, look: Look, artSize: ArtSize, field = FIELD_SIZE): FieldView {
    const grid = { width: field.width - 2, height: field.height - 2 };
    return new FieldView({ grid, arts: artsOf, bitmap: () => BITMAP_ART }, space, look, artSize);
  }

  draw(screen: Screen, picture: FieldPicture): void {
    this.drawTiles(screen, tilesOf(picture), { glides: glidesOf(picture) });
  }
}

/** The art of four columns by two rows. */
export function iconArtOf(look: Look): Art<Tile> {
  return FieldView.fitting({ width: Infinity, height: Infinity }, look, "medium").arts[0]!;
}

/** One tile, for a legend. */
export function drawIcon(
  screen: Screen,
  { x, y }: Point,
  tile: Partial<Tile>,
  art = iconArtOf(screen.look),
): void {
  screen.paste(x, y, painterOf(art, screen.look)({ isAlternate: false, piece: "floor", ...tile }));
}

export function isInLetters({ ascii, depth }: Look): boolean {
  return ascii || depth === "none";
}

/** In text, from the largest down. */
export function artsOf(look: Look): Art<Tile>[] {
  return [...isInLetters(look) ? [WIDE_LETTER_ART] : COLOR_ARTS, NARROW_LETTER_ART];
}
